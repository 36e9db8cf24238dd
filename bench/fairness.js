// One tenant's latency while another tenant's dense scans occupy every OCR process.
// usage: node bin/run.js bench/fairness.js [SCAN_COUNT] [NUMBERS_PER_SCAN]
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject } from '../bin/setup/folders.js';
import { makeDenseScan } from '../test/ocr/dense-scan.js';
import { lines, scan } from '../test/ocr/paper.js';
import { makePdf } from '../test/support/files.js';
import { childrenOf, memoryMb, runBenchmarks, timed } from './measure.js';

const [scanCount = availableParallelism(), numberCount = 3000] = process.argv.slice(2).map(Number);
process.env.CLOUDPAPER_MODELS ||= String(
  execFileSync(process.execPath, [inProject('test/ocr/provide-models.js')]),
).trim();

const inbox = { ocrMode: 'text+tables+recognize' };
const formatSeconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

async function makeShortScan() {
  const content = lines(['請求書', '合計 126,720 円', `No. ${Date.now()}`], 40, 40);
  return (await scan({ content })).png().toBuffer();
}

async function uploadAndWait(tenant, file) {
  const id = await tenant.newItem(file);
  let result;
  do result = await tenant.ocr(id);
  while (result.status === 'queued' || result.status === 'running');
  if (result.status !== 'done') throw new Error(`OCR ended as ${result.status} (${result.code})`);
}

async function measureLatencies(pdfTenant, scanTenant) {
  const shortScan = await makeShortScan();
  const pdfMs = await timed(() => uploadAndWait(pdfTenant, makePdf()));
  const scanMs = await timed(() => uploadAndWait(scanTenant, shortScan));
  return `text PDF ${formatSeconds(pdfMs)}, one-page scan ${formatSeconds(scanMs)}`;
}

await runBenchmarks({
  async fairness(stack) {
    const [dense, ...others] = await Promise.all([1, 2, 3].map(() => stack.tenant({ inbox })));
    const scans = [];
    while (scans.length < scanCount) scans.push(await makeDenseScan(numberCount));
    await measureLatencies(...others);
    console.log(`idle: ${await measureLatencies(...others)}`);

    const denseMs = timed(() => Promise.all(scans.map((file) => uploadAndWait(dense, file))));
    await sleep(5000);
    for (let round = 0; round < 2; round++) {
      console.log(`behind the dense scans: ${await measureLatencies(...others)}`);
    }
    const childMb = childrenOf(stack.instance.pids().worker).map(memoryMb);
    console.log(`the worker's children: ${childMb.join(' + ')} MB`);
    console.log(`${scanCount} scans of ${numberCount} numbers: ${formatSeconds(await denseMs)}`);
  },
});
