import test from 'ava';
import { pack } from '../../protocol/encoding.ts';
import { TIME_HEADER } from '../../protocol/requests.ts';
import { http } from '../support/http.js';
import { newToken, now, refusal, tenantWithPc, TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);

async function applicant(tenant) {
  const pc = new TestPc(tenant);
  const { code, token } = (await pc.unsigned('/pairings', pc.applicant)).body;
  return Object.assign(pc, {
    code,
    decide: (action, json = { approved_by: '山田' }) =>
      tenant.post(`/pairings/${code}/${action}`, json),
    result: async () => (await pc.unsigned('/pairings/result', { token })).body,
  });
}

test('a PC is paired by its code, however the code is typed', async (t) => {
  const tenant = await stack.tenant();
  const pc = await applicant(tenant);
  t.regex(pc.code, /^[A-Z2-9]{4}-[A-Z2-9]{4}$/);
  const fullWidth = pc.code.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  for (const typed of [pc.code, pc.code.toLowerCase().replace('-', ''), fullWidth]) {
    const { created_at, expires_at, ...shown } = await tenant.get(`/pairings/${typed}`);
    t.deepEqual(shown, { name: '受付 PC', os: 'Windows 11', ip: '127.0.0.1', status: 'pending' });
    t.true(Math.abs(expires_at - created_at - 600) <= 1);
  }
  t.deepEqual(await pc.result(), { status: 'pending' });

  const { body } = await pc.decide('approve');
  pc.id = body.device_id;
  t.deepEqual(body, { device_id: pc.id, ok: true });
  const bundle = { hub: tenant.url, tenant: tenant.ref, device_id: pc.id };
  t.like(await pc.result(), { status: 'approved', bundle });
  t.is((await tenant.get(`/pairings/${pc.code}`)).status, 'approved');
  const described = { status: 'active', paused: false, approved_by: '山田', last_seen: 0 };
  t.like(await pc.described(), { ...described, online: false });
  t.is((await pc.poll()).status, 200);
  t.true((await pc.described()).last_seen > 0);
  t.like(await tenant.auditLog('device.approved'), [
    { actor: '山田', detail: { device_id: pc.id } },
  ]);
});

test('a code is decided once, by someone who is named', async (t) => {
  const tenant = await stack.tenant();
  const [approved, denied] = [await applicant(tenant), await applicant(tenant)];
  for (const action of ['approve', 'deny']) {
    for (const approved_by of [undefined, '', 'x'.repeat(129)]) {
      t.is((await approved.decide(action, { approved_by })).status, 422);
    }
    t.is((await tenant.post(`/pairings/AAAA-AAAA/${action}`, { approved_by: 'a' })).status, 409);
  }
  const answers = await Promise.all([1, 2, 3].map(() => approved.decide('approve')));
  t.deepEqual(answers.map(({ status }) => status).sort(), [200, 409, 409]);

  t.deepEqual((await denied.decide('deny')).body, { device_id: '', ok: true });
  t.deepEqual(await denied.result(), { status: 'denied' });
  t.is((await denied.decide('approve')).status, 409);
  t.is((await tenant.get('/devices')).devices.length, 1);
});

test('a code expires', async (t) => {
  const tenant = await stack.tenant({ limits: { pairing_seconds: 0.01 } });
  const pc = await applicant(tenant);
  await until(async () => (await pc.result()).status === 'expired');
  t.is((await tenant.get(`/pairings/${pc.code}`)).status, 'expired');
  t.is((await pc.decide('approve')).status, 409);
  t.is((await pc.unsigned('/pairings/result', { token: newToken() })).body.status, 'expired');
});

test('a tenant may look up 30 codes a minute', async (t) => {
  const tenant = await stack.tenant();
  const lookUps = Array.from({ length: 31 }, () => tenant.api('GET', '/pairings/AAAA-AAAA'));
  const statuses = (await Promise.all(lookUps)).map(({ status }) => status);
  t.deepEqual(statuses.sort(), [...Array(30).fill(404), 429]);
});

test("the plan's number of PCs holds, and a revoked one frees its place", async (t) => {
  const tenant = await stack.tenant({ limits: { max_devices: 2 } });
  const answers = await Promise.all([1, 2, 3, 4].map(() => new TestPc(tenant).paste()));
  t.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 409, 409]);
  const waiting = await applicant(tenant);
  t.is((await waiting.decide('approve')).status, 409);
  await tenant.post(`/devices/${(await tenant.get('/devices')).devices[0].id}/revoke`, {});
  t.is((await waiting.decide('approve')).status, 200);
});

test('a pasted request gives one PC, and a bad one gets 422', async (t) => {
  const tenant = await stack.tenant();
  const pc = await new TestPc(tenant).pair();
  const request = pack({ ...pc.applicant, exp: now() + 60 });
  const paste = (json) => tenant.post('/devices', { request, approved_by: 'a', ...json });
  t.is((await paste({ request: request.replace(/.{40}/g, '$&\r\n') })).body.device_id, pc.id);
  for (const json of [
    { approved_by: undefined },
    { request: undefined },
    { request: request.slice(0, -9) },
    { request: pack({ ...pc.applicant, pub: 'short', exp: now() + 60 }) },
    { request: pack({ ...pc.applicant, exp: now() - 1 }) },
    { request: pack({ ...pc.applicant, exp: now() + 7200 }) },
  ]) {
    t.is((await paste(json)).status, 422);
  }
  await pc.act('revoke');
  t.is((await paste()).status, 422);
});

test('a request is refused if it is replayed, altered, mistimed or for another tenant', async (t) => {
  const [{ tenant, pc }, other] = await Promise.all([tenantWithPc(stack), stack.tenant()]);
  const poll = (claims) => pc.signed('POST', '/poll', { wait: 0 }, claims);
  const once = poll();
  const answers = await Promise.all([1, 2, 3].map(() => http(...once)));
  t.deepEqual(answers.map(refusal).sort(), [[200, undefined], ...Array(2).fill([401, 'replayed'])]);

  const stranger = Object.assign(new TestPc(tenant), { id: pc.id });
  const [method, url, options] = poll();
  for (const [request, code] of [
    [[method, url, { body: options.body }], 'unauthorized'],
    [[method, `${url}?x`, options], 'unauthorized'],
    [[method, url.replace(tenant.ref, other.ref), options], 'unauthorized'],
    [[method, url, { ...options, body: '{"wait":1}' }], 'unauthorized'],
    [stranger.signed('POST', '/poll', { wait: 0 }), 'unauthorized'],
    [poll({ tenant: other.ref }), 'unauthorized'],
    [poll({ deviceId: 'dev_none' }), 'unauthorized'],
    [poll({ time: now() - 600 }), 'clock_skew'],
    [poll({ time: now() + 600 }), 'clock_skew'],
  ]) {
    const answer = await http(...request);
    t.deepEqual(refusal(answer), [401, code]);
    t.regex(answer.headers.get(TIME_HEADER), /^\d{10}$/);
  }
});

test('a bad body from a PC gets a code', async (t) => {
  const { pc } = await tenantWithPc(stack);
  t.deepEqual(refusal(await pc.poll(51)), [422, 'invalid']);
  t.deepEqual(refusal(await pc.call('POST', '/poll', Buffer.from('{'))), [422, 'invalid']);
  t.deepEqual(refusal(await pc.call('POST', '/poll', Buffer.alloc(2 ** 21))), [413, 'too_large']);
  t.deepEqual(refusal(await pc.unsigned('/pairings', { pub: 'x' })), [422, 'invalid']);
  t.deepEqual(refusal(await pc.call('GET', '/nothing')), [404, 'not_found']);
});

test('a revoked PC is refused everywhere, and for good', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  t.deepEqual((await pc.act('revoke')).body, { ok: true });
  const actions = await Promise.all(['revoke', 'confirm', 'resume', 'pause'].map((a) => pc.act(a)));
  t.deepEqual(
    actions.map(({ status }) => status),
    [200, 404, 404, 404],
  );
  for (const answer of await Promise.all([
    pc.poll(),
    pc.sendFile(),
    pc.ring(),
    pc.call('GET', '/status'),
    pc.call('GET', '/jobs/job_1/document'),
    pc.call('PUT', '/printers', { printers: [] }),
  ])) {
    t.deepEqual(refusal(answer), [401, 'device_revoked']);
  }
  const stranger = Object.assign(new TestPc(tenant), { id: pc.id });
  t.deepEqual(refusal(await stranger.poll()), [401, 'unauthorized']);
  t.is((await pc.described()).status, 'revoked');
  t.deepEqual((await tenant.get('/printers')).printers, []);
  t.is((await tenant.auditLog('device.revoked')).length, 1);
});

test('a PC that was away for too long stays stale until it is confirmed', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  await tenant.setLimits({ device_stale_seconds: 0.01 });
  await pc.poll();
  await tenant.setLimits({ device_stale_seconds: 600 });
  await until(async () => (await pc.described()).status === 'stale');
  for (const request of [() => pc.poll(), () => pc.sendFile(), () => pc.ring()]) {
    t.deepEqual(refusal(await request()), [423, 'device_stale']);
  }
  t.deepEqual((await tenant.get('/printers')).printers, []);

  await tenant.post(`/devices/${pc.id}/confirm`, { by: '山田' });
  t.is((await pc.poll()).status, 200);
  t.is((await tenant.get('/printers')).printers.length, 2);
  t.like(await tenant.auditLog('device.confirmed'), [{ actor: '山田' }]);
});
