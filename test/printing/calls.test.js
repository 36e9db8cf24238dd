import test from 'ava';
import { removeSpentRows } from '../../core/cleanup.ts';
import { DAY } from '../../core/time.ts';
import { newToken, now, refusal, tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

test('a call is stored once and announced, and its number stays out of the audit log', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const receiver = await tenant.connect({ events: ['call.incoming'] });
  const sent = { key: newToken(), name: 'ヤマダ' };
  const answers = await Promise.all([1, 2, 3].map(() => pc.ring(sent)));
  t.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);

  const id = answers[0].body.call_id;
  const { at, ...call } = await tenant.get(`/calls/${id}`);
  const told = { device_id: pc.id, line: '代表', number: '0312345678', name: 'ヤマダ', reason: '' };
  t.deepEqual(call, { id, ...told });
  t.deepEqual(await tenant.get('/calls'), { calls: [{ ...call, at }] });
  const { delivery_id, ...event } = await receiver.event('call.incoming');
  t.regex(delivery_id, /^dlv_/);
  t.deepEqual(event, { event: 'call.incoming', tenant: tenant.ref, call_id: id, ...told, at });

  const [read] = await tenant.auditLog('calls.read');
  t.regex(read.detail.via, /^key:\w{8}$/);
  t.is(read.detail.count, 1);
  t.notRegex(JSON.stringify(await tenant.auditLog()), /0312345678|ヤマダ/);
});

test('calls are listed by when they rang, in pages and since a time', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  await pc.ring({ age: 2000, reason: 'withheld' });
  await pc.ring({ age: 4000, number: '', reason: 'unavailable' });
  await pc.ring();
  const list = async (query) =>
    (await tenant.get(`/calls?${query}`)).calls.map(({ number, reason }) => number + reason);
  t.deepEqual(await list(`since=${now() - 3000}`), ['0312345678', 'withheld']);
  const { next_cursor } = await tenant.get('/calls?limit=2');
  t.deepEqual(await list(`cursor=${next_cursor}`), ['unavailable']);
  for (const query of ['limit=0', 'limit=201', 'since=soon']) {
    t.is((await tenant.api('GET', `/calls?${query}`)).status, 422);
  }
});

test('a paused PC or tenant takes no calls', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  for (const path of ['', `/devices/${pc.id}`]) {
    await tenant.post(`${path}/pause`, {});
    t.deepEqual(refusal(await pc.ring()), [423, 'paused']);
    await tenant.post(`${path}/resume`, {});
  }
});

test("after 30 days a call is gone, with its delivery's body", async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  await tenant.connect({ events: ['call.incoming'] });
  const kept = (await pc.ring({ age: 29.9 * DAY })).body.call_id;
  const gone = (await pc.ring({ age: 30 * DAY + 1 })).body.call_id;
  t.is((await pc.ring({ age: 1e300 })).status, 201);
  t.is((await tenant.api('GET', `/calls/${gone}`)).status, 404);
  t.is((await tenant.get('/calls')).calls.length, 1);

  await removeSpentRows(stack.hub);
  const left = await stack.hub.sql`
    select id from calls where tenant_id = ${tenant.id}
    union all select subject_id from deliveries where tenant_id = ${tenant.id} and body is not null`;
  t.deepEqual(
    left.map(({ id }) => id),
    [kept, kept],
  );
});
