// How one instance behaves at its edges. Linux only.
// Usage: node bin/run.js bench/capacity.js [overload|waiting|reading|restart]
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePdf, makePng, makeScannedPdf } from '../test/support/files.js';
import { cloudpaper } from '../test/support/instance.js';
import { Stack } from '../test/support/stack.js';
import { until } from '../test/support/wait.js';
import {
  cpuPer,
  idle,
  inParallel,
  memoryMb,
  runBenchmarks,
  spread,
  timed,
  timesOf,
} from './measure.js';

const SCAN = readFileSync(new URL('../samples/invoice.jpg', import.meta.url));

const memoryOf = ({ instance }) =>
  Object.fromEntries(
    ['api', 'worker', 'temporal'].map((name) => [name, memoryMb(instance.pids()[name])]),
  );

/** Uploads at five times the rate that the instance has just shown that it can carry, for 30 s. */
async function overload(stack) {
  const tenant = await stack.tenant({ plan: 'bulk' });
  const receiver = await tenant.connect();
  const carry = (count) => inParallel(count, 16, () => tenant.newItem()).then(() => idle(stack));
  await carry(400);
  const rate = (1000 * 400) / (await timed(() => carry(400)));
  console.log(`carries ${rate.toFixed(0)} a second; memory in MB`, memoryOf(stack));

  const [times, requests, peak] = [{}, [], {}];
  const started = performance.now();
  for (let elapsed = 0; elapsed < 30_000; elapsed = performance.now() - started) {
    while (requests.length < (5 * rate * elapsed) / 1000) {
      const sent = performance.now();
      const answer = tenant.upload().catch((error) => ({ status: error.cause?.code }));
      requests.push(
        answer.then(({ status }) => (times[status] ??= []).push(performance.now() - sent)),
      );
    }
    for (const [name, mb] of Object.entries(memoryOf(stack)))
      peak[name] = Math.max(mb, peak[name] ?? 0);
    await sleep(50);
  }
  const recovery = await timed(() => Promise.all(requests).then(() => idle(stack)));
  for (const [status, list] of Object.entries(times))
    console.log(`${list.length} × ${status}: ${spread(list)}`);
  console.log('peak memory in MB', peak);
  console.log(
    `caught up ${(recovery / 1000).toFixed(0)} s after the load, with ${receiver.requests.length - 800} delivered`,
  );
  console.log(`uploads afterwards: ${spread(await timesOf(30, () => tenant.newItem()))}`);
}

/** Real uploads, each with its workflow asleep until an ack that never comes. */
async function fill(stack, tenant, count) {
  // Small pictures, ten at a time, are the cheapest way in.
  await inParallel(count / 10, 4, async (n) => {
    await tenant.newItem(Array.from({ length: 10 }, () => uniquePicture()));
    if (n % 40 === 39) await idle(stack);
  });
  await idle(stack);
}

/** Two instances that differ only in how many items wait, and that take uploads in turn. */
async function waiting(crowded) {
  const quiet = await new Stack().start({ CLOUDPAPER_LOG_LEVEL: 'warn' });
  try {
    const sites = [];
    for (const [stack, count] of [
      [crowded, 20_000],
      [quiet, 200],
    ]) {
      // Heaps grow with use, so both take as many items, and only the number that wait differs.
      const passing = await stack.tenant({ plan: 'bulk', limits: { unacked_seconds: 0.05 } });
      for (let left = 21_000 - count; left > 0; left -= 4000) {
        await fill(stack, passing, Math.min(4000, left));
        console.log(
          `${Math.max(0, left - 4000)} yet to pass through; memory in MB`,
          memoryOf(stack),
        );
      }
      const tenant = await stack.tenant({ plan: 'bulk' });
      for (let held = 0; held < count; held += 4000) {
        const more = Math.min(4000, count - held);
        const cpu = await cpuPer(stack, more, () => fill(stack, tenant, more));
        console.log(`${held + more} waiting (CPU ms each: ${cpu}); memory in MB`, memoryOf(stack));
      }
      sites.push({ stack, tenant, count, times: [] });
    }
    for (let i = 0; i < 400; i++) {
      const { stack, tenant, times } = sites[i % 2];
      const ms = await timed(() => tenant.newItem());
      if (i >= 200) times.push(ms);
      await idle(stack);
    }
    for (const { stack, count, times } of sites)
      console.log(`${count} waiting: upload ${spread(times)}; memory in MB`, memoryOf(stack));
  } finally {
    await quiet.stop();
  }
}

const PICTURE = await makePng({ width: 8, height: 8 });
// Bytes after a PNG's end are ignored, and keep it from being a duplicate.
const uniquePicture = () => Buffer.concat([PICTURE, randomBytes(12)]);

/** OCR through the API beside `cloudpaper read`, and what the API's other users feel of it. */
async function reading(stack) {
  const PAGES = 60;
  const inbox = { ocrMode: 'text+tables+recognize' };
  const [tenant, other] = [await stack.tenant({ inbox }), await stack.tenant({ inbox })];
  await tenant.ocr(await tenant.newItem(await makeScannedPdf(SCAN, 4)));
  const pdf = await makeScannedPdf(SCAN, PAGES);
  const path = join(stack.data, 'scan.pdf');
  writeFileSync(path, pdf);
  const byCommand = await timed(() => cloudpaper(['read', '--json', path]));
  const byApi = await timed(async () => tenant.ocr(await tenant.newItem(pdf)));
  const rate = (ms) => ((1000 * PAGES) / ms).toFixed(2);
  console.log(
    `pages a second: read ${rate(byCommand)}, API ${rate(byApi)} (${((100 * byCommand) / byApi).toFixed(0)}%)`,
  );

  const id = await tenant.newItem(await makeScannedPdf(SCAN, 500));
  await until(async () => (await tenant.get(`/items/${id}`)).ocr.pages_done > 0);
  const reads = await timesOf(500, () => tenant.get(`/items/${id}`));
  console.log(`GET /items/{id} while OCR fills every core: ${spread(reads)}`);
  const single = await timesOf(5, async () =>
    other.ocr(await other.newItem(await makeScannedPdf(SCAN, 1))),
  );
  console.log(`another tenant's one page beside those 500: ${spread(single)}`);
}

/** The longest that a stream of deliveries stands still after `kill -9` of each part. */
async function restart(stack) {
  for (const part of ['api', 'worker', 'temporal', 'postgres', 'everything']) {
    const tenant = await stack.tenant({ plan: 'bulk' });
    const receiver = await tenant.connect();
    const upload = () =>
      until(async () => (await tenant.upload(makePdf()).catch(() => ({}))).status === 201);
    const sending = inParallel(60, 2, upload);
    await until(() => receiver.requests.length >= 20, { everyMs: 5 });
    if (part === 'everything') await stack.instance.kill().then(() => stack.restart());
    else stack.instance.killPart(part);
    await sending;
    await idle(stack);
    const gaps = receiver.requests.slice(1).map(({ at }, i) => at - receiver.requests[i].at);
    console.log(`${part}: ${(Math.max(...gaps) / 1000).toFixed(1)} s`);
  }
}

await runBenchmarks({ overload, waiting, reading, restart });
