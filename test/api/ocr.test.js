import { readFile } from 'node:fs/promises';
import test from 'ava';
import sharp from 'sharp';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);
const EVENTS = [
  'item.received',
  'item.ocr.started',
  'item.ocr.done',
  'item.ocr.failed',
  'item.ocr.skipped',
];
const invoice = () => readFile(new URL('../../samples/invoice.jpg', import.meta.url));
const blankPage = () =>
  sharp({ create: { width: 400, height: 500, channels: 3, background: 'white' } })
    .png()
    .toBuffer();

async function reading({ inbox, ...options } = {}) {
  const tenant = await stack.tenant({ inbox: { ocrMode: 'text', ...inbox }, ...options });
  return { tenant, receiver: await tenant.connect({ events: EVENTS }) };
}
const namesOf = (receiver) => receiver.events().map(({ event }) => event);

test("a scanned Japanese invoice is read, and each step reaches the webhook in the reference's shape", async (t) => {
  const { tenant, receiver } = await reading();
  const { body } = await tenant.upload(await invoice());
  t.deepEqual(body.ocr, { status: 'queued' });
  const done = await receiver.event('item.ocr.done');
  const result = await tenant.get(`/items/${body.item_id}/ocr`);
  t.like(result, {
    status: 'done',
    pages_total: 1,
    pages_done: 1,
    engine: 'pp-ocrv6-small',
    tables: [],
    pages: [{ page: 1, source: 'ocr' }],
  });
  t.regex(result.text, /株式会社サンプル商事[^]*126,720/);
  t.regex(result.ocr_id, /^ocr_\w{26}$/);

  const { ocr_id } = result;
  const url = `${tenant.url}/api/v1/items/${body.item_id}/ocr`;
  t.deepEqual(namesOf(receiver), ['item.received', 'item.ocr.started', 'item.ocr.done']);
  t.deepEqual(receiver.events()[0].ocr, {
    ocr_id,
    status: 'queued',
    pages_total: 0,
    pages_done: 0,
    tables: 0,
    url,
  });
  t.like(receiver.events()[1], { ocr_status: 'running', pages_total: 1, pages_done: 0 });
  t.deepEqual(done, {
    event: 'item.ocr.done',
    tenant: tenant.ref,
    delivery_id: done.delivery_id,
    inbox: 'inbox',
    item_id: body.item_id,
    ocr_id,
    ocr_status: 'done',
    pages_total: 1,
    pages_done: 1,
    tables: 0,
    at: done.at,
    ocr_url: url,
  });
});

test('an upload can wait for its text, unless its key may not read', async (t) => {
  const { tenant } = await reading();
  const bytes = makePdf({ pages: 20, text: 'Delivery note 4711' });
  const query = '?wait=120';
  t.is((await tenant.upload(bytes, { query, key: await tenant.newKey('upload') })).status, 403);
  const { status, body } = await tenant.upload(bytes, { query });
  t.deepEqual([status, body.ocr.status], [201, 'done']);
  t.is(body.items[0].ocr.text.match(/Delivery note 4711/g).length, 20);
  const { pages } = await tenant.ocr(body.item_id);
  t.deepEqual(
    pages.map(({ page, source }) => `${page} ${source}`),
    pages.map((_, i) => `${i + 1} text_layer`),
  );
});

test('after_ocr holds item.received until the reading has ended, however it ends', async (t) => {
  const { tenant, receiver } = await reading({
    inbox: { ocrDeliver: 'after_ocr' },
    language: 'ja',
  });
  await tenant.newItem(await blankPage());
  const ending = { code: 'unreadable', message: '読めませんでした', pages_total: 1, pages_done: 0 };
  t.like((await receiver.event('item.received')).ocr, { status: 'unreadable', ...ending });
  t.deepEqual(namesOf(receiver), ['item.ocr.started', 'item.ocr.failed', 'item.received']);
  t.like(receiver.events()[1], { ocr_status: 'unreadable', ...ending });
});

test('a plan without OCR skips it at the door', async (t) => {
  const { tenant, receiver } = await reading({
    limits: { ocr: false },
    inbox: { ocrDeliver: 'after_ocr' },
  });
  t.deepEqual((await tenant.upload()).body.ocr, { status: 'skipped' });
  t.like((await receiver.event('item.received')).ocr, { status: 'skipped', code: 'plan_disabled' });
  t.like(receiver.events(), [
    { event: 'item.ocr.skipped', ocr_status: 'skipped', code: 'plan_disabled' },
  ]);
});

test('a document that starts within the quota is finished, and the next is skipped', async (t) => {
  const { tenant, receiver } = await reading({ limits: { ocr_pages_per_month: 2 } });
  t.like(await tenant.ocr(await tenant.newItem(makePdf({ pages: 3 }))), {
    status: 'done',
    pages_done: 3,
  });
  t.like(await tenant.ocr(await tenant.newItem()), { status: 'skipped', code: 'quota_exceeded' });
  t.like(await receiver.event('item.ocr.skipped'), { code: 'quota_exceeded' });
  t.like((await tenant.get('/history')).usage, { ocr_pages_this_month: 3, ocr_pages_per_month: 2 });
});

test('a document past the page limit is delivered and can be fetched, but is not read', async (t) => {
  const { tenant, receiver } = await reading();
  const id = await tenant.newItem(makePdf({ pages: 1001 }));
  t.like(await receiver.event('item.ocr.failed'), {
    ocr_status: 'failed',
    code: 'unsupported_document',
  });
  t.deepEqual(namesOf(receiver), ['item.received', 'item.ocr.failed']);
  t.is((await tenant.api('GET', `/items/${id}/file`)).status, 200);
});

test('OCR waits for an engine, and gives up only after its time', async (t) => {
  const { tenant } = await reading({
    inbox: { ocrLang: 'zzz' },
    limits: { ocr_unavailable_seconds: 3600 },
  });
  const id = await tenant.newItem(await blankPage());
  await until(
    async () =>
      (
        await stack.hub
          .sql`select from items where id = ${id} and ocr_unavailable_since is not null`
      ).length,
  );
  t.is((await tenant.get(`/items/${id}/ocr`)).status, 'running');

  await tenant.setLimits({ acked_seconds: 0.05 });
  await tenant.ack(id);
  t.is(
    (await tenant.get(`/items/${id}`)).state,
    'acked',
    'an ack neither stops OCR nor ends the item',
  );
  await tenant.setLimits({ ocr_unavailable_seconds: 0.01 });
  t.like((await tenant.itemIn(id, 'archived')).ocr, { status: 'failed', code: 'ocr_unavailable' });
});

test('an inbox refuses a language that no engine could have', async (t) => {
  const tenant = await stack.tenant();
  for (const ocrLang of ['jp', 'japanese', 'ja+', 'de+en']) {
    await t.throwsAsync(tenant.setInbox('inbox', { ocrLang }), { message: /must be ja\+en/ });
  }
  t.like(await tenant.setInbox('inbox', { ocrLang: 'chi_sim+en' }), { ocrLang: 'chi_sim+en' });
});
