import { existsSync } from 'node:fs';
import { mkdir, readdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { mock } from 'node:test';
import test from 'ava';
import { getItem } from '../../core/items/items.ts';
import { storeThumbnail } from '../../core/items/preparation.ts';
import { Member } from '../panel/member.js';
import { createHistoryLink } from '../../core/items/history.ts';
import { makeJpeg, makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);
const SOON = { acked_seconds: 0.05 };
const folderOf = (tenant, id) => join(stack.hub.settings.documentsFolder, tenant.id, id);
const idsIn = async (tenant, query = '') =>
  (await tenant.get(`/history${query}`)).items.map(({ id }) => id);
const runSchedule = (id) => stack.temporal.schedule.getHandle(id).trigger('ALLOW_ALL');

test('an acked item stays for its hour, and an unacked one for 7 days', async (t) => {
  const tenant = await stack.tenant();
  const id = await tenant.newItem();
  const hoursLeft = async () => {
    const [{ dueAt }] = await stack.hub.sql`select due_at from items where id = ${id}`;
    return Math.round((dueAt - Date.now()) / 3_600_000);
  };
  t.is(await hoursLeft(), 7 * 24);
  const ack = { by: '経理', result: 'rejected' };
  t.deepEqual((await tenant.post(`/items/${id}/ack`, ack)).body, { ok: true });
  t.is(await hoursLeft(), 1);

  t.like(await tenant.get(`/items/${id}`), {
    state: 'acked',
    ack_by: '経理',
    ack_result: 'rejected',
  });
  t.is((await tenant.post(`/items/${id}/ack`, ack)).status, 200);
  t.is((await tenant.ack(id)).status, 404);
  for (const path of [`/items/${id}/file`, `/history/${id}`, `/history/${id}/link`]) {
    t.is((await tenant.api('GET', path)).status, 404);
  }
  t.deepEqual((await tenant.get('/inboxes/inbox/items')).items, []);
  t.like(await tenant.get('/inboxes/inbox/items?state=all'), { items: [{ id, state: 'acked' }] });
});

test('an item that nobody acks is archived, but only while the tenant has full access', async (t) => {
  const tenant = await stack.tenant({ limits: { unacked_seconds: 3 } });
  const id = await tenant.newItem();
  await tenant.setAccess('read_only');
  await until(async () => {
    const { events } = await stack.temporal.workflow
      .getHandle(id)
      .fetchHistory()
      .catch(() => ({ events: [] }));
    return events.some(
      (event) => event.timerStartedEventAttributes?.startToFireTimeout.seconds > 3600,
    );
  });
  t.is((await tenant.get(`/items/${id}`)).state, 'received');
  await tenant.setAccess('full');
  t.like(await tenant.itemIn(id, 'archived'), { ack_by: '', ack_result: '' });
});

test('a document that is not read gets its preview when the panel first asks', async (t) => {
  const tenant = await stack.tenant({ limits: SOON });
  const id = await tenant.newArchivedItem();
  t.deepEqual(await readdir(folderOf(tenant, id)), ['original']);

  const owner = await Member.owner(tenant);
  const drawn = await owner.call('GET', `/items/${id}/thumbnail`);
  t.is(drawn.headers.get('content-type'), 'image/jpeg');
  t.deepEqual((await readdir(folderOf(tenant, id))).sort(), ['original', 'thumbnail.jpg']);
  t.deepEqual((await owner.call('GET', `/items/${id}/thumbnail`)).bytes, drawn.bytes);
});

test('a preview that is drawn while its item is deleted is not kept', async (t) => {
  const tenant = await stack.tenant({ limits: SOON });
  const id = await tenant.newArchivedItem();
  const { inspector } = stack.hub;
  async function preview(...args) {
    const image = await inspector.preview(...args);
    await tenant.api('DELETE', `/history/${id}`);
    return image;
  }
  const item = await getItem(stack.hub.sql, tenant.id, id);
  t.truthy(await storeThumbnail({ ...stack.hub, inspector: { preview } }, item));
  t.false(existsSync(folderOf(tenant, id)));
});

test('with no history, an item is deleted with its bytes, preview, text and event bodies', async (t) => {
  const tenant = await stack.tenant({
    limits: { ...SOON, history_days: 0 },
    inbox: { ocrMode: 'text' },
  });
  const receiver = await tenant.connect();
  const file = { name: 'private.pdf', bytes: makePdf({ text: 'Confidential figures' }) };
  const id = await tenant.newItem(file);
  await Promise.all([tenant.ocr(id), receiver.event('item.received')]);
  t.deepEqual((await readdir(folderOf(tenant, id))).sort(), ['original', 'thumbnail.jpg']);

  await tenant.ack(id);
  await tenant.itemIn(id, 'deleted');
  await until(() => !existsSync(folderOf(tenant, id)));
  t.is((await tenant.api('GET', `/items/${id}/ocr`)).status, 404);
  t.like(await tenant.get('/inboxes/inbox/items?state=all'), {
    items: [{ state: 'deleted', filename: '' }],
  });
  t.is((await stack.hub.sql`select from ocr_pages where item_id = ${id}`).length, 0);
  t.like(await stack.hub.sql`select body from deliveries where subject_id = ${id}`, [
    { body: null },
  ]);
  t.not(await tenant.newItem(file), id, 'a document whose copy is gone is stored again');
});

test('history is listed newest first, filtered and paged, with its usage', async (t) => {
  const tenant = await stack.tenant({
    limits: { ...SOON, history_days: 30, history_max_items: 3 },
  });
  await tenant.setInbox('other');
  const a = await tenant.newArchivedItem();
  const b = await tenant.newArchivedItem(await makeJpeg());
  const c = await tenant.newArchivedItem(makePdf(), { inbox: 'other' });
  await tenant.newItem(makePdf({ padToBytes: 5000 }));
  await stack.hub
    .sql`update items set created_at = to_timestamp(1000), archived_at = now() - interval '29.5 days' where id = ${a}`;

  t.deepEqual(await idsIn(tenant, '?inbox=&kind=&since=&until=&limit=&cursor='), [c, b, a]);
  t.deepEqual(await idsIn(tenant, '?inbox=other'), [c]);
  t.deepEqual(await idsIn(tenant, '?kind=photo'), [b]);
  t.deepEqual(await idsIn(tenant, '?since=1000&until=1001'), [a]);
  t.deepEqual(await idsIn(tenant, '?until=1000'), []);
  const { next_cursor } = await tenant.get('/history?limit=2');
  t.like(await tenant.get(`/history?limit=2&cursor=${next_cursor}`), {
    items: [{ id: a }],
    next_cursor: '',
  });

  const { items, usage } = await tenant.get('/history');
  t.deepEqual(await tenant.get(`/history/${c}`), items[0]);
  const fields =
    'id inbox device_id source filename mime kind caller size sha256 uploaded_by ack_by ack_result created_at archived_at ocr';
  t.deepEqual(Object.keys(items[0]).sort(), fields.split(' ').sort());
  const bytes = items.reduce((sum, { size }) => sum + size, 0);
  t.like(usage, {
    used_bytes: bytes + 5000,
    history_bytes: bytes,
    history_items: 3,
    capacity_bytes: 100 * 2 ** 30,
    history_days: 30,
    history_max_items: 3,
    expiring_24h: 1,
    near_capacity: false,
    near_max_items: true,
  });
});

test.serial('a history link works without a key for 5 minutes, and is on record', async (t) => {
  const tenant = await stack.tenant({ limits: SOON });
  const bytes = makePdf();
  const id = await tenant.newArchivedItem(bytes);
  const { url, expires_at } = await tenant.get(`/history/${id}/link`, {
    headers: { 'X-Actor': 'auditor' },
  });
  t.regex(url, new RegExp(`^${tenant.url}/hdl/${id}\\?a=key:\\w{8}&exp=${expires_at}&sig=\\w+$`));
  t.is(Math.round((expires_at - Date.now() / 1000) / 60), 5);

  const download = await http('GET', url);
  t.deepEqual(download.bytes, bytes);
  t.is(download.headers.get('x-content-type-options'), 'nosniff');
  t.regex(download.headers.get('content-disposition'), /^attachment/);
  t.like(await tenant.auditLog(), [
    { kind: 'history.downloaded' },
    { kind: 'history.link', actor: 'auditor' },
  ]);

  mock.timers.enable({ apis: ['Date'], now: Date.now() - 301_000 });
  const expired = await createHistoryLink(stack.hub, tenant.caller, id).finally(() =>
    mock.timers.reset(),
  );
  const other = await stack.tenant();
  const wrong = [
    expired.url,
    url.replace('exp=1', 'exp=2'),
    url.replace('a=key', 'a=kez'),
    `${url}0`,
  ];
  for (const link of [...wrong, url.replace('/hdl/', '/dl/'), url.replace(tenant.ref, other.ref)]) {
    t.is((await http('GET', link)).status, 404);
  }

  t.deepEqual((await tenant.api('DELETE', `/history/${id}`)).body, { ok: true });
  t.false(existsSync(folderOf(tenant, id)));
  t.is((await http('GET', url)).status, 404);
  t.is((await tenant.api('DELETE', `/history/${id}`)).status, 404);
  t.like(await tenant.auditLog('history.deleted'), [{ detail: { item_id: id } }]);
});

test('uploads and new history evict the oldest, and never an item that waits', async (t) => {
  const tenant = await stack.tenant({
    limits: { ...SOON, capacity_bytes: 8000, history_max_items: 2 },
  });
  const pdf = (padToBytes = 2000) => makePdf({ padToBytes });
  const waiting = await tenant.newItem(pdf());
  const archived = [];
  for (let i = 0; i < 3; i++) archived.push(await tenant.newArchivedItem(pdf()));
  t.deepEqual(await idsIn(tenant), [archived[2], archived[1]]);

  await tenant.newItem(pdf(4000));
  t.deepEqual(await idsIn(tenant), [archived[2]]);
  t.false(existsSync(folderOf(tenant, archived[1])));
  t.is((await tenant.upload(pdf(2001))).status, 507);
  t.deepEqual(await idsIn(tenant), [archived[2]], 'a refused upload evicts nothing');
  t.is((await tenant.get(`/items/${waiting}`)).state, 'received');
});

test('the schedule deletes history that has had its days', async (t) => {
  const tenant = await stack.tenant({ limits: { ...SOON, history_days: 1 } });
  const [old, recent] = [await tenant.newArchivedItem(), await tenant.newArchivedItem()];
  await stack.hub.sql`update items set archived_at = now() - interval '25 hours' where id = ${old}`;
  await runSchedule('clean-up');
  await until(() => !existsSync(folderOf(tenant, old)));
  t.deepEqual(await idsIn(tenant), [recent]);
});

test('the schedule removes files that have had no row for a day, and no others', async (t) => {
  const tenant = await stack.tenant();
  const owned = await tenant.newItem();
  const longAgo = new Date(Date.now() - 25 * 3_600_000);
  for (const id of ['itm_young', 'itm_old']) await mkdir(folderOf(tenant, id));
  for (const id of [owned, 'itm_old']) await utimes(folderOf(tenant, id), longAgo, longAgo);
  await runSchedule('sweep-storage');
  await until(() => !existsSync(folderOf(tenant, 'itm_old')));
  t.deepEqual((await readdir(folderOf(tenant, ''))).sort(), [owned, 'itm_young']);
});
