import test from 'ava';
import { http } from '../support/http.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

test('the kill switch shows in the tenant, and the audit log says who threw it', async (t) => {
  const tenant = await stack.tenant();
  const running = {
    ref: tenant.ref,
    name: tenant.ref,
    paused: false,
    pause_reason: '',
    access: 'full',
  };
  t.deepEqual(await tenant.get('/tenant'), running);
  t.deepEqual((await tenant.post('/pause', { by: '総務', reason: '点検' })).body, { ok: true });
  t.deepEqual(await tenant.get('/tenant'), { ...running, paused: true, pause_reason: '点検' });
  await tenant.post('/resume', undefined, {
    headers: { 'X-Actor': Buffer.from('経理').toString('latin1') },
  });
  await tenant.post('/resume');
  t.deepEqual(await tenant.get('/tenant'), running);

  const [byKey, byHeader, byBody] = await tenant.auditLog();
  t.like(byBody, {
    kind: 'tenant.paused',
    actor: '総務',
    detail: { reason: '点検', via: byKey.actor },
  });
  t.like(byHeader, { kind: 'tenant.resumed', actor: '経理' });
  t.regex(byKey.actor, /^key:\w{8}$/);
  t.regex(byKey.id, /^evt_\w{26}$/);
  t.deepEqual(Object.keys(byKey), ['id', 'at', 'kind', 'actor', 'detail']);
});

test('the audit log gives 200 events, and a cursor reaches the rest', async (t) => {
  const tenant = await stack.tenant();
  await stack.hub.sql`
    insert into audit_events (id, tenant_id, kind, actor, detail, created_at)
    select ${tenant.id} || n, ${tenant.id}, 'filler', n, '{}', now() from generate_series(1, 250) n`;
  const first = await tenant.get('/events');
  const second = await tenant.get(`/events?cursor=${first.next_cursor}`);
  const fillers = [...first.events, ...second.events].filter(({ kind }) => kind === 'filler');
  t.is(first.events.length, 200);
  t.is(second.next_cursor, undefined);
  t.deepEqual(
    fillers.map(({ actor }) => Number(actor)),
    Array.from({ length: 250 }, (_, i) => 250 - i),
  );
});

test('PUT creates an inbox and ignores what only the panel may set', async (t) => {
  const tenant = await stack.tenant({ language: 'ja' });
  const path = `/inboxes/${encodeURIComponent('受付 1/が'.normalize('NFD'))}`;
  const json = { device_ids: [], accept_api: true, ocr: { mode: 'text' } };
  t.deepEqual((await tenant.api('PUT', path, { json })).body, { ok: true });
  await tenant.post(`${path}/pause`);
  t.deepEqual((await tenant.get('/inboxes')).inboxes[1], {
    name: '受付 1/が',
    paused: true,
    pause_reason: '手動で停止',
    accept_api: false,
    device_ids: [],
    ocr: { mode: 'off', lang: 'ja+en', deliver: 'immediate', capture: 'auto' },
  });
});

test('a deleted inbox takes no more, and loses none of its items', async (t) => {
  const tenant = await stack.tenant();
  const id = await tenant.newItem();
  t.deepEqual((await tenant.api('DELETE', '/inboxes/inbox')).body, { ok: true });
  t.is((await tenant.upload()).status, 403);
  t.like(await tenant.get('/inboxes/inbox/items'), { items: [{ id }] });
  t.is((await tenant.api('GET', `/items/${id}/file`)).status, 200);
});

// 経理, as Windows PowerShell sends it.
const SHIFT_JIS = '\x8c\x6f\x97\x9d';

// prettier-ignore
const BAD_REQUESTS = [
  ['POST', '/pause', { body: '{"by":' }, 400, /JSON/],
  ['POST', '/pause', { body: Buffer.from(`{"by":"${SHIFT_JIS}"}`, 'latin1') }, 400, /UTF-8/],
  ['POST', '/pause', { headers: { 'X-Actor': SHIFT_JIS } }, 422, /^X-Actor: .*UTF-8/],
  ['POST', '/pause', { json: { reason: 'x'.repeat(1024 * 1024) } }, 413, /1 MiB/],
  ['POST', '/pause', { json: { by: 'a\u0000b' } }, 422, /^by: .*control/],
  ['POST', '/pause', { json: [] }, 422, /^body:/],
  ['POST', '/pause', { headers: { 'X-Actor': 'x'.repeat(129) } }, 422, /^X-Actor: .*128/],
  ['PUT', `/inboxes/${'x'.repeat(65)}`, {}, 422, /^name: .*64/],
  ['PUT', '/inboxes/*', {}, 422, /^name:/],
  ['PUT', '/inboxes/a', { json: { device_ids: Array(101).fill('d') } }, 422, /^device_ids:/],
  ['POST', '/items/x/ack', { json: { result: 'ok' } }, 422, /^by:/],
  ['POST', '/items/x/ack', { json: { by: 'a', result: 'fine' } }, 422, /^result:/],
  ['GET', '/history?limit=201', {}, 422, /^limit:/],
  ['GET', '/history?limit=0', {}, 422, /^limit:/],
  ['GET', '/history?kind=letter', {}, 422, /^kind:/],
  ['GET', '/history?since=yesterday', {}, 422, /^since:/],
  ['GET', '/history?cursor=abc', {}, 422, /^cursor:/],
  ['GET', '/items/a%00b', {}, 404, /No such/],
  ['GET', '/items/%E0%A4%A', {}, 404, /No such/],
  ['GET', '/connections', {}, 404, /No such/],
  ['DELETE', '/tenant', {}, 405, /method/],
];

for (const [method, path, request, status, message] of BAD_REQUESTS) {
  test.serial(`${method} ${path.slice(0, 30)} gets ${status} ${message}`, async (t) => {
    const answer = await (await stack.tenant()).api(method, path, request);
    t.is(answer.status, status);
    t.deepEqual(Object.keys(answer.body), ['error']);
    t.regex(answer.body.error, message);
  });
}

test('JSON is read with a BOM, and under the Content-Type of `curl -d`', async (t) => {
  const tenant = await stack.tenant();
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  await tenant.api('POST', '/pause', { body: '\ufeff{"reason":"停電"}\r\n', headers });
  t.is((await tenant.get('/tenant')).pause_reason, '停電');
});

test("sentences follow Accept-Language, else the tenant's language", async (t) => {
  const tenant = await stack.tenant({ language: 'ja' });
  const said = async (language) =>
    (await tenant.get('/items/none', { headers: language && { 'Accept-Language': language } }))
      .error;
  t.regex(await said(), /品目/);
  t.regex(await said('fr'), /品目/);
  t.regex(await said('en-US,ja;q=0.5'), /No such item/);
  t.regex((await tenant.get('/history?limit=0')).error, /^limit: .*[ぁ-ん]/);
});

test('a host that is no tenant gets 404', async (t) => {
  const tenant = await stack.tenant();
  const headers = { Authorization: `Bearer ${tenant.key}` };
  const { status } = await http(
    'GET',
    `${tenant.url.replace(tenant.ref, 'nobody')}/api/v1/tenant`,
    { headers },
  );
  t.is(status, 404);
});
