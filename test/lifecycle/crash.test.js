import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { makePdf, makeScannedPdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test, { CLOUDPAPER_MAX_UPLOADS: '2' });
const SCAN = readFileSync(new URL('../../samples/invoice.jpg', import.meta.url));

const isRunning = (pid) => {
  try {
    return !/^Z/.test(execFileSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }));
  } catch {
    return false;
  }
};

test.serial('the first start shows a key and a curl line that yields the text of a scan', (t) => {
  const [curl] = /curl .*/.exec(stack.instance.log);
  const { items } = JSON.parse(execFileSync('sh', ['-c', curl], { encoding: 'utf8' }));
  t.regex(items[0].ocr.text, /請求書[^]*株式会社サンプル商事/);
});

test.serial('a second `up` on the same folder, or on the same port, is refused', async (t) => {
  const sameFolder = await cloudpaper(['up', '--data', stack.data, '--port', '0']);
  t.regex(sameFolder.stderr, /already running/);
  const samePort = await cloudpaper([
    'up',
    '--data',
    join(stack.data, 'b'),
    '--port',
    stack.instance.port,
  ]);
  t.regex(samePort.stderr, /Cannot listen .*--port/);
  t.deepEqual([sameFolder.code, samePort.code], [1, 1]);
});

/** Fills both places with uploads that send `bytes` ten times a second, until `release`. */
async function holdPlaces(tenant, bytes) {
  let released = false;
  const body = async function* () {
    yield Buffer.from('--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n');
    for (; !released; await sleep(100)) yield Buffer.alloc(bytes);
  };
  const headers = { 'Content-Type': 'multipart/form-data; boundary=b' };
  const held = Promise.allSettled(
    [1, 2].map(() => tenant.api('POST', '/inboxes/inbox/items', { headers, body: body() })),
  );
  await until(() => readdirSync(stack.hub.settings.scratchFolder).length === 2);
  return () => {
    released = true;
    return held;
  };
}

test.serial('past its places for uploads it answers 503, and recovers', async (t) => {
  const tenant = await stack.tenant();
  const release = await holdPlaces(tenant, 10_000);
  // Long enough for a stalled upload to lose its place. These are only slow.
  await sleep(9000);
  t.like(await tenant.upload(), { status: 503, body: { code: 'busy', retry_after: 2 } });
  await release();
  t.is((await tenant.upload()).status, 201);
});

test.serial('an upload that only trickles gives up its place to a new one', async (t) => {
  const tenant = await stack.tenant();
  const release = await holdPlaces(tenant, 1);
  await until(async () => (await tenant.upload()).status === 201, { everyMs: 500 });
  t.deepEqual((await release()).map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
});

test.serial(
  'after kill -9 of everything in the middle of OCR, the next start finishes and delivers',
  async (t) => {
    const tenant = await stack.tenant({ inbox: { ocrMode: 'text', ocrDeliver: 'after_ocr' } });
    const receiver = await tenant.connect();
    const id = await tenant.newItem(await makeScannedPdf(SCAN, 6));
    const pagesRead = () =>
      stack.hub.sql`select page, xmin::text from ocr_pages where item_id = ${id} order by page`;
    const before = await until(
      async () => {
        const rows = await pagesRead();
        return rows.length > 0 && rows;
      },
      { everyMs: 10 },
    );
    await stack.instance.kill();
    t.true(before.length < 6 && receiver.requests.length === 0);

    stack.instance.log = '';
    await stack.restart();
    t.like((await receiver.event('item.received')).ocr, { status: 'done', pages_done: 6 });
    t.is((await tenant.ocr(id)).text.match(/126,720/g).length, 12);
    t.deepEqual(
      (await pagesRead()).filter(({ page }) => page === before[0].page),
      [before[0]],
    );
    t.notRegex(stack.instance.log, /cpk_/, 'the key is shown only once');
  },
);

test.serial("with Temporal's database deleted, open work carries on from PostgreSQL", async (t) => {
  const tenant = await stack.tenant({
    limits: { retry_seconds: Array(100).fill(1), acked_seconds: 0.05 },
  });
  const receiver = await tenant.connect();
  receiver.failWith(500);
  const id = await tenant.newItem(makePdf());
  const { delivery_id } = await receiver.event('item.received');

  const pids = Object.values(stack.instance.pids());
  t.is(await stack.instance.stop(), 0);
  t.deepEqual(pids.filter(isRunning), [], 'Ctrl-C leaves nothing running');
  for (const name of readdirSync(stack.data))
    if (name.startsWith('temporal.db')) rmSync(join(stack.data, name));

  receiver.failWith(200);
  await stack.restart();
  await until(async () => (await tenant.get(`/deliveries/${delivery_id}`)).state === 'delivered');
  await tenant.ack(id);
  await tenant.itemIn(id, 'archived');
});

test.serial('when only `up` is killed, its parts stop by themselves', async (t) => {
  const pids = Object.values(stack.instance.pids());
  stack.instance.killPart('up');
  await until(() => !pids.some(isRunning));
  t.false(pids.some(isRunning));
});
