import { hash, randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import sharp from 'sharp';
import { resumeInbox } from '../../core/items/inboxes.ts';
import * as files from '../support/files.js';
import { form } from '../support/http.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);
const { makePdf } = files;
const MIB = 1024 * 1024;
const pdfs = (count) => Array.from({ length: count }, () => makePdf());

const storedFolders = (tenant) =>
  readdir(join(stack.hub.settings.documentsFolder, tenant.id)).catch(() => []);

/** A multipart body written by hand, from `[headers, content]` parts. */
function raw(parts, end = '--b--\r\n') {
  const pieces = parts.flatMap(([headers, content]) => [
    '--b\r\n',
    headers,
    '\r\n\r\n',
    content,
    '\r\n',
  ]);
  const body = Buffer.concat([...pieces, end].map((piece) => Buffer.from(piece)));
  return { body, headers: { 'Content-Type': 'multipart/form-data; boundary=b' } };
}
const FILE = 'Content-Disposition: form-data; name="file"; filename="a.pdf"';
const post = (tenant, request) => tenant.api('POST', '/inboxes/inbox/items', request);

test("a PDF is stored byte for byte, and answered in the reference's shape", async (t) => {
  const tenant = await stack.tenant();
  await tenant.setInbox('受付');
  const bytes = makePdf();
  const { status, body } = await tenant.upload({ name: '請求書.pdf', bytes }, { inbox: '受付' });
  const id = body.item_id;
  t.is(status, 201);
  t.regex(id, /^itm_[0-9A-HJKMNP-TV-Z]{26}$/);
  const file = {
    filename: '請求書.pdf',
    mime: 'application/pdf',
    kind: 'file',
    size: bytes.length,
  };
  const ocr = { status: 'none' };
  t.deepEqual(body, {
    item_id: id,
    inbox: '受付',
    ocr,
    items: [{ item_id: id, ...file, duplicate: false, ocr }],
  });

  const { items } = await tenant.get('/inboxes/受付/items');
  const { uploaded_by, created_at } = items[0];
  const sha256 = hash('sha256', bytes);
  const listed = {
    id,
    device_id: '',
    source: 'api',
    ...file,
    caller: '',
    sha256,
    state: 'received',
    uploaded_by,
    created_at,
    ocr,
  };
  t.deepEqual(items, [listed]);
  t.regex(uploaded_by, /^key:\w{8}$/);
  t.like(await tenant.get(`/items/${id}`), {
    ...listed,
    inbox: '受付',
    ack_by: '',
    ack_result: '',
  });
  t.deepEqual(await tenant.get(`/items/${id}/ocr`), ocr);

  const download = await tenant.api('GET', `/items/${id}/file`);
  t.deepEqual(download.bytes, bytes);
  t.is(download.headers.get('x-content-sha256'), sha256);
  t.regex(download.headers.get('content-disposition'), /^attachment;.*UTF-8''%E8%AB%8B/);
});

test('a photo is stored upright and without its metadata, whatever it is called', async (t) => {
  const tenant = await stack.tenant();
  const bytes = await sharp(await files.makeJpeg({ width: 80, height: 40 }))
    .withMetadata({ orientation: 6 })
    .toBuffer();
  const { body } = await tenant.upload({ name: 'really.pdf', bytes });
  const stored = await tenant.api('GET', `/items/${body.item_id}/file`);
  t.like(body.items[0], { mime: 'image/jpeg', kind: 'photo', size: stored.bytes.length });
  t.like(await sharp(stored.bytes).metadata(), { width: 40, height: 80, exif: undefined });
  t.is(stored.headers.get('x-content-sha256'), hash('sha256', stored.bytes));
  t.true((await tenant.upload(bytes)).body.items[0].duplicate, 'found by the bytes as sent');
});

const blank = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'white' } })
    .jpeg()
    .toBuffer();
const sending = (make) => async () => ({ body: form(await make()) });
const keyed = (key) => () => ({ body: form(makePdf()), headers: { 'Idempotency-Key': key } });

// prettier-ignore
const REFUSALS = [
  ['a file one byte over 20 MiB', 413, 'too_large', sending(() => makePdf({ padToBytes: 20 * MIB + 1 }))],
  ['a body over 100 MiB', 413, 'too_large', sending(() => Array(6).fill(Buffer.alloc(17 * MIB)))],
  ['text fields without end', 413, 'too_large', () => ({ body: form(makePdf(), { note: 'x'.repeat(3 * MIB) }) })],
  ['eleven files', 413, 'too_many_files', sending(() => pdfs(11))],
  ['a body cut short', 413, undefined, () => raw([[FILE, makePdf()]], '')],
  ['a body with no boundary in it', 413, undefined, () => ({ ...raw([]), body: 'nothing of the kind' })],
  ['a body that claims to be compressed', 413, undefined, () => {
    const { body, headers } = raw([[FILE, makePdf()]]);
    return { body, headers: { ...headers, 'Content-Encoding': 'gzip' } };
  }],
  ['HEIC', 415, 'heic', sending(files.heicHeader)],
  ['TIFF', 415, 'unsupported', sending(files.makeTiff)],
  ['text', 415, 'unsupported', sending(() => Buffer.from('hello'))],
  ['no file', 422, 'file', () => ({ body: form([], { note: 'x' }) })],
  ['JSON', 422, 'file', () => ({ json: { file: 'a.pdf' } })],
  ['an empty file', 422, 'file', sending(() => Buffer.alloc(0))],
  ['a file under another name', 422, 'file', () => raw([[FILE, makePdf()], [FILE.replace('"file"', '"scan"'), makePdf()]])],
  ['a name in Windows-31J', 422, 'file', () => raw([[Buffer.from(FILE.replace('a.pdf', '\x90\xbf\x8b\x81.pdf'), 'latin1'), makePdf()]])],
  ['a truncated JPEG', 422, 'image', sending(files.truncatedJpeg)],
  ['a decompression bomb', 422, 'image', sending(files.pngBomb)],
  ['one row over 60 megapixels', 422, 'image', sending(() => blank(10_000, 6001))],
  ['a PDF cut short', 422, 'pdf', sending(() => makePdf().subarray(0, 300))],
  ['good files around a bad one', 415, 'heic', sending(() => [makePdf(), files.heicHeader(), makePdf()])],
  ['an empty Idempotency-Key', 422, 'idempotency_key', keyed('')],
  ['an Idempotency-Key of 256 characters', 422, 'idempotency_key', keyed('k'.repeat(256))],
  ['an Idempotency-Key beyond ASCII', 422, 'idempotency_key', keyed('clé')],
];

for (const [what, status, code, request] of REFUSALS) {
  test.serial(
    `${what} gets ${status} ${code ?? ''}, keeps nothing, and the server carries on`,
    async (t) => {
      const tenant = await stack.tenant();
      const answer = await post(tenant, await request());
      t.deepEqual([answer.status, answer.body.code], [status, code]);
      t.regex(answer.body.error, /\w+ \w+/);
      t.deepEqual(await tenant.get('/inboxes/inbox/items?state=all'), { items: [] });
      t.deepEqual(await storedFolders(tenant), []);
      t.is((await tenant.upload()).status, 201);
    },
  );
}

test('exactly 20 MiB, 60 megapixels and ten files are taken, in the order sent', async (t) => {
  const tenant = await stack.tenant();
  const contents = [makePdf({ padToBytes: 20 * MIB }), await blank(10_000, 6000), ...pdfs(8)];
  const { status, body } = await tenant.upload(
    contents.map((bytes, i) => ({ name: `${i}`, bytes })),
  );
  t.is(status, 201);
  t.is(body.items.map((item) => item.filename).join(''), '0123456789');
  t.like(body.items[0], { item_id: body.item_id, size: 20 * MIB });
  const { items } = await tenant.get('/inboxes/inbox/items');
  t.deepEqual(
    items.map((item) => item.id),
    body.items.map((item) => item.item_id),
  );
});

test('forms from Java, .NET and macOS clients give the same names', async (t) => {
  const tenant = await stack.tenant();
  const { body, headers } = raw([
    [
      'Content-Disposition: form-data; name="note"\r\nContent-Type: text/plain\r\nContent-Transfer-Encoding: 8bit',
      'メモ',
    ],
    [
      `Content-Disposition: form-data; name=file; filename*=utf-8''${encodeURIComponent('がぎ.pdf')}`,
      makePdf(),
    ],
    [FILE.replace('a.pdf', 'がぎ.pdf'.normalize('NFD')), makePdf()],
    [FILE.replace('a.pdf', 'C:\\scans\\がぎ.pdf'), makePdf()],
    [FILE.replace('a.pdf', '../../が\u202eぎ.pdf'), makePdf()],
  ]);
  // Seven bytes at a time, so that characters and boundaries span chunks.
  const trickle = async function* () {
    for (let at = 0; at < body.length; at += 7) yield body.subarray(at, at + 7);
  };
  const answer = await post(tenant, { body: trickle(), headers });
  t.deepEqual(
    answer.body.items.map((item) => item.filename),
    Array(4).fill('がぎ.pdf'),
  );
});

test('a missing inbox and a closed one get the same 403, and a paused one 423', async (t) => {
  const tenant = await stack.tenant();
  await tenant.setInbox('closed', { acceptApi: false });
  const closed = await tenant.upload(makePdf(), { inbox: 'closed' });
  t.like(closed, { status: 403, body: { code: 'not_accepted' } });
  t.deepEqual((await tenant.upload(makePdf(), { inbox: 'missing' })).body, closed.body);

  for (const what of ['/inboxes/inbox', '']) {
    await tenant.post(`${what}/pause`);
    t.like(await tenant.upload(), { status: 423, body: { code: 'paused' } });
    await tenant.post(`${what}/resume`);
    t.is((await tenant.upload()).status, 201);
  }
});

test('the same bytes within 24 hours return the earlier item, in that inbox only', async (t) => {
  const tenant = await stack.tenant();
  await tenant.setInbox('other');
  const [bytes, fresh] = pdfs(2);
  const id = await tenant.newItem(bytes);
  t.like(await tenant.upload(bytes), {
    status: 200,
    body: { items: [{ item_id: id, duplicate: true }] },
  });

  const mixed = await tenant.upload([bytes, fresh, fresh]);
  t.like(mixed, {
    status: 201,
    body: { items: [{ duplicate: true }, { duplicate: false }, { duplicate: true }] },
  });
  t.is(mixed.body.items[1].item_id, mixed.body.items[2].item_id);
  t.is((await storedFolders(tenant)).length, 2);
  t.is((await tenant.upload(bytes, { inbox: 'other' })).status, 201);

  await stack.hub
    .sql`update items set created_at = now() - interval '24 hours 1 second' where id = ${id}`;
  t.not(await tenant.newItem(bytes), id);
});

test('an Idempotency-Key replays for its sender, and refuses other content', async (t) => {
  const tenant = await stack.tenant();
  await tenant.setInbox('other');
  const bytes = makePdf();
  const headers = { 'Idempotency-Key': 'order 1' };
  const first = await tenant.upload(bytes, { headers });
  const again = await tenant.upload(bytes, { headers });
  t.deepEqual([first.status, first.headers.get('idempotent-replayed')], [201, null]);
  t.deepEqual([again.status, again.headers.get('idempotent-replayed')], [200, 'true']);
  t.deepEqual(again.body, first.body);

  const reused = { status: 409, body: { code: 'idempotency_key_reused' } };
  t.like(await tenant.upload(makePdf(), { headers }), reused);
  t.like(await tenant.upload(bytes, { headers, inbox: 'other' }), reused);
  t.is(
    (await tenant.upload(makePdf(), { headers, key: await tenant.newKey('upload') })).status,
    201,
  );

  await stack.hub.sql`
    update idempotent_uploads set created_at = now() - interval '25 hours' where tenant_id = ${tenant.id}`;
  t.is((await tenant.upload(makePdf(), { headers })).status, 201);
});

test.serial('50 simultaneous uploads with one Idempotency-Key store one item', async (t) => {
  const tenant = await stack.tenant();
  const bytes = makePdf();
  const headers = { 'Idempotency-Key': randomBytes(8).toString('hex') };
  const answers = await Promise.all(
    Array.from({ length: 50 }, () => tenant.upload(bytes, { headers })),
  );
  t.deepEqual(answers.map(({ status }) => status).sort(), [...Array(49).fill(200), 201]);
  t.is(new Set(answers.map(({ body }) => body.item_id)).size, 1);
  t.deepEqual(await storedFolders(tenant), [answers[0].body.item_id]);
});

const SIZE = 2000;
const LIMITS = [
  ['the standard 20 a minute', {}, 20, 429, 'limit', 60],
  ['a limit per hour', { intake_items: [99, 5, 99] }, 5, 429, 'limit', 3600],
  ['a limit per day', { intake_items: [99, 99, 5] }, 5, 429, 'limit', 86_400],
  ['a daily volume', { intake_bytes_per_day: 5.5 * SIZE }, 5, 429, 'limit_bytes', 86_400],
  ['the capacity', { capacity_bytes: 5 * SIZE }, 5, 507, 'storage_full', undefined],
];

for (const [what, limits, fits, status, code, retryAfter] of LIMITS) {
  test.serial(
    `simultaneous uploads never pass ${what}, and passing it stops the inbox`,
    async (t) => {
      const tenant = await stack.tenant({ limits });
      const answers = await Promise.all(
        Array.from({ length: fits + 8 }, () => tenant.upload(makePdf({ padToBytes: SIZE }))),
      );
      const statuses = [...Array(fits).fill(201), ...Array(7).fill(423), status];
      t.deepEqual(answers.map((answer) => answer.status).sort(), statuses);
      t.like(answers.find((answer) => answer.status === status).body, {
        code,
        retry_after: retryAfter,
      });
      t.is((await storedFolders(tenant)).length, fits);
      t.like(await tenant.auditLog('inbox.auto_paused'), [
        { detail: { inbox: 'inbox', reason: code } },
      ]);
    },
  );
}

test('only the operator lifts an automatic stop, and each key has its own count', async (t) => {
  const tenant = await stack.tenant({ limits: { intake_items: [2, 99, 99] } });
  t.is((await tenant.upload(pdfs(3))).status, 429, 'a request is counted whole');
  await tenant.post('/inboxes/inbox/pause');
  await tenant.api('PUT', '/inboxes/inbox', { json: { device_ids: [] } });
  t.is((await tenant.post('/inboxes/inbox/resume')).status, 404);
  t.true((await tenant.get('/inboxes')).inboxes[0].paused);

  await resumeInbox(stack.hub, tenant.caller, 'inbox', { lift: true });
  const two = pdfs(2);
  t.is((await tenant.upload(two)).status, 201);
  t.is((await tenant.upload(two)).status, 200, 'duplicates cost nothing');
  t.is((await tenant.upload(pdfs(2), { key: await tenant.newKey('upload') })).status, 201);

  await stack.hub
    .sql`update meter_entries set at = at - interval '61 seconds' where tenant_id = ${tenant.id}`;
  t.is((await tenant.upload(pdfs(2))).status, 201, 'the window slides');
});
