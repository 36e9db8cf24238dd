import test from 'ava';
import { sha256 } from '../../protocol/keys.ts';
import { heicHeader, makeJpeg, makePdf, makeTiff } from '../support/files.js';
import { http } from '../support/http.js';
import { newToken, refusal, tenantWithPc, TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

const statusOf = async (pc) => (await pc.call('GET', '/status')).body;

test('a fax from a PC becomes an item, with its source and caller', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const receiver = await tenant.connect();
  const fields = { kind: 'fax', caller: '0312345678', source: 'FAX 受信' };
  const filename = 'C:\\scans\\ガイド.tif'.normalize('NFD');
  const { status, body } = await pc.sendFile(await makeTiff(), { ...fields, filename });
  t.like({ status, ...body }, { status: 201, duplicate: false, allowance: { files: 19 } });
  const told = { ...fields, filename: 'ガイド.tif', mime: 'image/tiff' };
  t.like(await tenant.get(`/items/${body.item_id}`), {
    ...told,
    device_id: pc.id,
    uploaded_by: '',
  });
  t.like(await receiver.event('item.received'), told);
});

test('files are kept byte for byte, even those that an upload would refuse', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const files = [await makeJpeg(), makePdf().subarray(0, 300), makePdf({ pages: 1001 })];
  for (const bytes of files) {
    const { item_id } = (await pc.sendFile(bytes)).body;
    t.true((await tenant.api('GET', `/items/${item_id}/file`)).bytes.equals(bytes));
  }
});

test('the same key or the same bytes arrive once, and use no allowance', async (t) => {
  const { pc } = await tenantWithPc(stack);
  const [bytes, key] = [makePdf(), newToken()];
  const answers = await Promise.all([{ key }, { key }, {}].map((how) => pc.sendFile(bytes, how)));
  t.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);
  t.is(new Set(answers.map(({ body }) => body.item_id)).size, 1);
  t.is((await statusOf(pc)).allowance.files, 19);
  t.deepEqual(refusal(await pc.sendFile(makePdf(), { key })), [409, 'idempotency_key_reused']);
});

test('a bad file gets its code, and nothing is kept', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  for (const [sent, ...expected] of [
    [[Buffer.alloc(0)], 422, 'file'],
    [[Buffer.from('plain text')], 415, 'unsupported'],
    [[heicHeader()], 415, 'heic'],
    [[makePdf(), { kind: 'photo' }], 422, 'invalid'],
    [[makePdf({ padToBytes: 3e6 }), { inbox: 'none' }], 403, 'not_accepted'],
    [[makePdf(), {}, { bodySha256: sha256('other bytes') }], 401, 'unauthorized'],
  ]) {
    t.deepEqual(refusal(await pc.sendFile(...sent)), expected);
  }
  t.deepEqual((await tenant.get('/inboxes/inbox/items')).items, []);
});

test('a file over 200 MiB is refused before it is read', async (t) => {
  const { pc } = await tenantWithPc(stack);
  const query = `key=${newToken()}&inbox=inbox&filename=a&source=a&kind=scan`;
  const [method, url, { headers }] = pc.signed('POST', `/items?${query}`);
  const stop = Promise.withResolvers();
  t.teardown(stop.resolve);
  const body = (async function* () {
    yield Buffer.from('%PDF-');
    await stop.promise;
  })();
  headers['Content-Length'] = `${200 * 2 ** 20 + 1}`;
  t.deepEqual(refusal(await http(method, url, { headers, body })), [413, 'too_large']);
});

test("an inbox takes files from the PCs that it names, which must be the tenant's", async (t) => {
  const [{ tenant, pc }, other] = await Promise.all([tenantWithPc(stack), tenantWithPc(stack)]);
  const second = await new TestPc(tenant).pair();
  const allow = (device_ids) => tenant.api('PUT', '/inboxes/inbox', { json: { device_ids } });
  t.is((await allow([second.id, other.pc.id])).status, 422);
  t.deepEqual(refusal(await second.sendFile()), [403, 'not_accepted']);
  t.deepEqual((await statusOf(second)).inboxes, []);
  await allow([second.id]);
  t.deepEqual([(await second.sendFile()).status, (await pc.sendFile()).status], [201, 403]);
});

test('a paused tenant, PC or inbox answers 423, and says so in the status', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  for (const path of ['', `/devices/${pc.id}`, '/inboxes/inbox']) {
    await tenant.post(`${path}/pause`, {});
    t.deepEqual(refusal(await pc.sendFile()), [423, 'paused']);
    const paused = path === '/inboxes/inbox';
    t.like(await statusOf(pc), { paused: !paused, inboxes: [{ name: 'inbox', paused }] });
    await tenant.post(`${path}/resume`, {});
  }
  t.is((await pc.sendFile()).status, 201);
});

test('each PC has its own allowance, and passing it stops the inbox even if that is made anew', async (t) => {
  const limits = { intake_items: [5, 2, 9], capacity_bytes: 10_000 };
  const { tenant, pc } = await tenantWithPc(stack, limits);
  t.like((await statusOf(pc)).allowance, { files: 2, bytes: 10_000 });
  await pc.sendFile(makePdf({ padToBytes: 1000 }));
  const last = await pc.sendFile(makePdf({ padToBytes: 1000 }));
  t.like(last.body.allowance, { files: 0, bytes: 8000 });
  t.is((await statusOf(await new TestPc(tenant).pair())).allowance.files, 2);
  t.deepEqual(refusal(await pc.sendFile()), [429, 'limit']);
  await tenant.api('DELETE', '/inboxes/inbox');
  await tenant.api('PUT', '/inboxes/inbox', { json: { device_ids: [pc.id] } });
  t.deepEqual(refusal(await pc.sendFile()), [423, 'paused']);
});
