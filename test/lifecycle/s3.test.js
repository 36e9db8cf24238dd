import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import test from 'ava';
import { S3Storage } from '../../storage/s3.ts';
import { makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { startRelay } from '../support/relay.js';
import { S3Server } from '../support/s3.js';
import { Stack } from '../support/stack.js';

const s3 = new S3Server();
const stack = new Stack();
test.before(async () => {
  Object.assign(process.env, (await s3.start()).env);
  await stack.start({});
});
test.after.always(async () => {
  await stack.stop();
  await s3.remove();
});

test.serial('on S3 a document is stored, read, fetched, archived and deleted', async (t) => {
  const tenant = await stack.tenant({
    limits: { acked_seconds: 0.05 },
    inbox: { ocrMode: 'text' },
  });
  const receiver = await tenant.connect();
  const bytes = makePdf({ pages: 12, text: 'Kept in a bucket', padToBytes: 6_000_000 });
  const id = await tenant.newItem(bytes);
  t.like(await tenant.ocr(id), { status: 'done', pages_done: 12 });
  t.deepEqual(
    await s3.keys(tenant.id),
    ['original', 'thumbnail.jpg'].map((name) => `${tenant.id}/${id}/${name}`),
  );
  t.false(existsSync(stack.hub.settings.documentsFolder));

  const { download_url, ack_url } = await receiver.event('item.received');
  t.true((await http('GET', download_url)).bytes.equals(bytes));
  await http('POST', ack_url);
  await tenant.itemIn(id, 'archived');
  t.true((await http('GET', (await tenant.get(`/history/${id}/link`)).url)).bytes.equals(bytes));
  await tenant.api('DELETE', `/history/${id}`);
  t.deepEqual(await s3.keys(tenant.id), []);
});

test.serial("a tenant's owners are listed once each, by age", async (t) => {
  for (const key of ['ten_a/itm_1/x', 'ten_a/itm_1/y', 'ten_a/itm_2/x', 'ten_ab/itm_3/x'])
    await s3.put(key);
  const before = (ms) =>
    Array.fromAsync(stack.hub.storage.ownersBefore('ten_a', new Date(Date.now() + ms)));
  t.deepEqual(await before(60_000), ['itm_1', 'itm_2']);
  t.deepEqual(await before(-3_600_000), []);
  t.is(await stack.hub.storage.read({ tenantId: 'ten_a', id: 'itm_9' }, 'x'), null);
});

const owner = { tenantId: 'ten_b', id: 'itm_1' };

async function put(storage, name, bytes) {
  const path = join(stack.hub.settings.scratchFolder, name);
  await writeFile(path, bytes);
  await storage.put(owner, name, path);
}

/** The storage, by way of a network on which `mishap` befalls the first request. */
async function storageWith(t, mishap) {
  const { s3: settings, scratchFolder } = stack.hub.settings;
  const mishaps = [mishap];
  const relay = await startRelay(t, settings.endpoint, (call, forward) => {
    const pass = (changes) => forward({ ...call, host: call.headers.host, ...changes });
    return mishaps.length > 0 ? mishaps.pop()(pass) : pass();
  });
  return new S3Storage({ ...settings, endpoint: `http://${relay.host}` }, scratchFolder);
}

const slowDown = Buffer.from('<Error><Code>SlowDown</Code></Error>');
const MISHAPS = {
  'is told to slow down': () => ({ status: 503, body: slowDown }),
  'loses its connection': () => undefined,
  'is damaged on the way': (pass) => pass({ body: randomBytes(1000) }),
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  test.serial(`a file that ${name} is sent again`, async (t) => {
    const bytes = randomBytes(1000);
    await put(await storageWith(t, mishap), 'small', bytes);
    t.true(bytes.equals(await buffer(await stack.hub.storage.read(owner, 'small'))));
  });
}

test.serial('downloads that nobody reads hold up no upload', async (t) => {
  const { storage } = stack.hub;
  await put(storage, 'large', randomBytes(1_000_000));
  const stalled = await Promise.all(Array.from({ length: 60 }, () => storage.read(owner, 'large')));
  t.teardown(() => stalled.forEach((download) => download.destroy()));
  await put(storage, 'next', 'x');
  t.is(String(await buffer(await storage.read(owner, 'next'))), 'x');
});

test.serial('a local copy that is still in use does not look abandoned to the sweep', async (t) => {
  const lend = (use) => stack.hub.storage.withFile(owner, 'next', use);
  await lend((path) => utimes(path, 0, 0));
  t.true((await lend(stat)).mtimeMs > 0);
});

test.serial('while S3 is away, an upload is refused and leaves no item', async (t) => {
  const tenant = await stack.tenant();
  await s3.kill();
  t.like(await tenant.upload(), { status: 500, body: { code: 'storage' } });
  t.deepEqual(await tenant.get('/inboxes/inbox/items?state=all'), { items: [] });
});
