// The limits that count, under requests that all come at once.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { makePdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { refusal, tenantWithPc, TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

const ROOMY = { per_minute: 300, per_hour: 3000, per_day: 20_000 };

const setBudget = (tenant, json) => tenant.api('PUT', '/budgets', { json: { ...ROOMY, ...json } });

/** Sends them together, and counts the answers by status, code and `retry_after`. */
async function atOnce(count, send) {
  const answers = await Promise.all(Array.from({ length: count }, (_, n) => send(n)));
  const tally = {};
  for (const { status, body } of answers) {
    const kind = [status, body.code, body.retry_after].filter(Boolean).join(' ');
    tally[kind] = (tally[kind] ?? 0) + 1;
  }
  return tally;
}

test('one request_id makes one job, is charged once, and belongs to its tenant', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack, { budget_tenant: [1, 1, 1] });
  t.deepEqual(await atOnce(8, () => pc.submit({ request_id: 'r' })), { 201: 1, 200: 7 });
  const [{ id }, ...others] = (await tenant.get('/jobs')).jobs;
  t.deepEqual(others, []);
  t.deepEqual(readdirSync(join(stack.hub.settings.documentsFolder, tenant.id)), [id]);
  await pc.claim(id);
  const again = await pc.submit({ request_id: 'r', file: makePdf({ pages: 2 }) });
  t.deepEqual(again.body, { id, pages: 1, state: 'delivered' });
  t.is((await (await tenantWithPc(stack)).pc.submit({ request_id: 'r' })).status, 201);
});

test('a document goes to a destination once in five minutes, unless a person says so', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const file = makePdf();
  t.deepEqual(await atOnce(6, () => pc.submit({ file })), { 201: 1, '409 duplicate': 5 });
  t.is((await pc.submit({ file, allow_repeat: 1 })).status, 201);
  t.is((await pc.fax(0, { file })).status, 201);
  await tenant.setLimits({ job_duplicate_seconds: 0.001 });
  t.is((await pc.submit({ file })).status, 201);
});

test("a PC's queue holds 50 open jobs", async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  for (let n = 0; n < 45; n++) await pc.newJob();
  t.deepEqual(await atOnce(8, () => pc.submit()), { 201: 5, '429 queue_full': 3 });
  const [id] = (await pc.poll()).body.jobs;
  await pc.claim(id);
  await pc.report(id, 'printing');
  t.deepEqual(refusal(await pc.fax(0)), [429, 'queue_full']);
  await pc.report(id, 'done');
  t.is((await pc.submit()).status, 201);
  t.is((await (await TestPc.ready(tenant)).submit()).status, 201);
});

test('a number gets five faxes a day, however it is spelt', async (t) => {
  const { pc } = await tenantWithPc(stack);
  const spellings = ['03-1234-5678', '+81312345678', '０３（１２３４）５６７８', '03 1234 5678'];
  const tally = await atOnce(8, (n) => pc.fax(0, { fax_to: spellings[n % 4] }));
  t.deepEqual(tally, { 201: 5, '429 fax_number_limit 86400': 3 });
  t.is((await pc.fax(1)).status, 201);
});

test('the 31st fax in an hour stops its destination', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  for (let n = 0; n < 25; n++) await pc.fax(n);
  const tally = await atOnce(8, (n) => pc.fax(25 + n));
  t.deepEqual(tally, { 201: 5, '429 fax_hour_limit 3600': 1, '423 paused': 2 });
  t.like(await tenant.auditLog('destination.auto_paused'), [
    { detail: { destination: 'fax', reason: 'fax_hour_limit' } },
  ]);
});

for (const [scope, key, window, seconds] of [
  ['tenant', '', 'per_minute', 60],
  ['user', '佐藤', 'per_hour', 3600],
  ['auto', 'office', 'per_day', 86_400],
]) {
  test(`the ${scope} budget counts pages times copies ${window}, and warns once`, async (t) => {
    const { tenant, pc } = await tenantWithPc(stack);
    await pc.destination('office', { allow_auto: true });
    await setBudget(tenant, { scope, key, [window]: 19 });
    const job = () => pc.submit({ file: makePdf({ pages: 2 }), copies: 3, origin: 'auto' });
    t.deepEqual(await atOnce(6, job), { 201: 3, [`429 budget_${scope} ${seconds}`]: 3 });
    t.is((await pc.submit({ origin: 'auto' })).status, 201, 'what was refused cost nothing');
    t.is((await pc.submit({ user: '鈴木' })).status, scope === 'tenant' ? 429 : 201);

    const warnings = (await tenant.auditLog('budget.warning')).filter(
      ({ detail }) => detail.seconds === seconds && detail.scope === scope,
    );
    t.deepEqual(
      warnings.map(({ detail }) => [detail.key, detail.used, detail.limit]),
      [[key, 18, 19]],
    );
  });
}

test("a destination's budget stops it, and only the operator lifts the stop", async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  await setBudget(tenant, { scope: 'destination', key: 'office', per_hour: 2 });
  const tally = await atOnce(5, () => pc.submit());
  t.deepEqual(tally, { 201: 2, '429 budget_destination 3600': 1, '423 paused': 2 });
  t.is((await pc.poll()).body.jobs.length, 2, 'what was accepted still prints');

  await setBudget(tenant, { scope: 'destination', key: 'office' });
  const act = async (action) => (await tenant.post(`/destinations/office/${action}`, {})).status;
  t.deepEqual([await act('resume'), await act('pause'), await act('resume')], [404, 200, 404]);
  await tenant.api('DELETE', '/destinations/office');
  await pc.destination('office');
  t.deepEqual(refusal(await pc.submit()), [423, 'paused']);
  t.like((await tenant.get('/destinations')).destinations[1], {
    paused: true,
    pause_reason: 'Stopped: it passed its budget',
  });

  const command = ['destination', 'resume', 'office', '--tenant', tenant.ref, '--data', stack.data];
  t.is((await cloudpaper(command)).code, 0);
  t.is((await pc.submit()).status, 201);
});

test('budgets are listed with the defaults and the ceilings', async (t) => {
  const tenant = await stack.tenant();
  const budget = { scope: 'user', key: '佐藤', per_minute: 60, per_hour: 201, per_day: 10 };
  const raised = await setBudget(tenant, { ...budget, changed_by: '山田' });
  t.deepEqual(raised.body, { ok: true, kind: 'budget.raised' });
  t.is((await setBudget(tenant, { ...budget, per_hour: 200 })).body.kind, 'budget.lowered');
  t.like(await tenant.auditLog('budget.raised'), [{ actor: '山田', detail: budget }]);
  t.deepEqual(await tenant.get('/budgets'), {
    budgets: [{ ...budget, per_hour: 200 }],
    defaults: {
      tenant: { Min: 60, Hour: 400, Day: 2000 },
      destination: { Min: 60, Hour: 300, Day: 1500 },
      user: { Min: 60, Hour: 200, Day: 1000 },
      auto: { Min: 20, Hour: 100, Day: 500 },
    },
    hard_caps: ROOMY,
  });
});

test('a bad budget gets 422, naming the field', async (t) => {
  const tenant = await stack.tenant();
  for (const [json, field] of [
    [{ per_minute: 301 }, 'per_minute'],
    [{ per_hour: 3001 }, 'per_hour'],
    [{ per_day: 20_001 }, 'per_day'],
    [{ per_day: -1 }, 'per_day'],
    [{ per_day: undefined }, 'per_day'],
    [{ scope: 'printer' }, 'scope'],
    [{ key: 'x' }, 'key'],
    [{ scope: 'user' }, 'key'],
  ]) {
    const { status, body } = await setBudget(tenant, { scope: 'tenant', ...json });
    t.deepEqual([status, body.error.split(':')[0]], [422, field]);
  }
});

test('a ceiling that is lowered later holds over a budget', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  await setBudget(tenant, { scope: 'tenant' });
  await tenant.setLimits({ budget_ceiling: [1, 3000, 20_000] });
  t.deepEqual(refusal(await pc.submit({ copies: 2 })), [429, 'budget_tenant']);
});
