import { availableParallelism } from 'node:os';
import test from 'ava';
import sharp from 'sharp';
import { makePdf, makeScannedPdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { makeDenseScan } from './dense-scan.js';
import { scan, text } from './paper.js';

// An instance of its own, so that the dense pages end with it and need not be read to the end.
const stack = useStack(test, {});
const inbox = { ocrMode: 'text+tables+recognize' };

test("other tenants' documents end while dense pages fill every reader and activity slot", async (t) => {
  const [dense, pdfTenant, scanTenant] = await Promise.all(
    [1, 2, 3].map(() => stack.tenant({ inbox })),
  );
  const denseJpeg = await sharp(await makeDenseScan(3000))
    .jpeg({ quality: 90 })
    .toBuffer();
  const shortScan = await (
    await scan({ content: text('請求書です', 20, 20), height: 80 })
  )
    .png()
    .toBuffer();
  // Eight lanes each.
  const denseIds = [];
  while (8 * denseIds.length < availableParallelism() + 6) {
    denseIds.push(await dense.newItem(await makeScannedPdf(denseJpeg, 8)));
  }
  const getDenseResults = () => Promise.all(denseIds.map((id) => dense.get(`/items/${id}/ocr`)));
  await until(async () => (await getDenseResults()).every(({ status }) => status === 'running'));

  const pdfId = await pdfTenant.newItem(makePdf({ pages: 3 }));
  t.like(await pdfTenant.ocr(pdfId), { status: 'done', pages_done: 3 });
  const scanId = await scanTenant.newItem(shortScan);
  t.like(await scanTenant.ocr(scanId), { status: 'done', text: '請求書です' });
  for (const result of await getDenseResults())
    t.like(result, { status: 'running', pages_done: 0 });
  t.notRegex(stack.instance.log, /"level":"(warn|error)"/, 'a deferral is not an error');
});
