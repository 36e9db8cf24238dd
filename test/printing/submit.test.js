import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { resumeDestination } from '../../core/printing/destinations.ts';
import { inTenant } from '../../core/tenants/caller.ts';
import { updateDestination } from '../../db/destinations.ts';
import { makePdf } from '../support/files.js';
import { refusal, tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);

const MIB = 1024 * 1024;
const SCRIPTED = makePdf({ catalog: '/OpenAction << /S /JavaScript /JS (app.alert(1)) >>' });
const BROKEN_FORM = {
  headers: { 'Content-Type': 'multipart/form-data; boundary=b' },
  body: '--b\r\nContent-Disposition: form-data; name="user"\r\n\r\ncut sh',
};

const folderOf = (tenant) => join(stack.hub.settings.documentsFolder, tenant.id);
const storedFor = (tenant) => (existsSync(folderOf(tenant)) ? readdirSync(folderOf(tenant)) : []);

function setBudget(tenant, scope, key, [per_minute, per_hour, per_day]) {
  return tenant.api('PUT', '/budgets', { json: { scope, key, per_minute, per_hour, per_day } });
}

const BAD_REQUESTS = [
  ['no user', { user: undefined }, 422, 'user'],
  ['a blank user', { user: '　' }, 422, 'user'],
  ['a user of 129 characters', { user: '𠮷'.repeat(129) }, 422, 'user'],
  ['an unknown origin', { origin: 'cron' }, 422, 'origin'],
  ['0 copies', { copies: 0 }, 422, 'copies'],
  ['101 copies', { copies: 101 }, 422, 'copies'],
  ['1.5 copies', { copies: 1.5 }, 422, 'copies'],
  ['a request_id of 65 characters', { request_id: 'r'.repeat(65) }, 422, 'request_id'],
  ['a batch_id of 65 characters', { batch_id: 'b'.repeat(65) }, 422, 'batch_id'],
  ['a label of 121 characters', { label: 'あ'.repeat(121) }, 422, 'label'],
  ['a NUL in the label', { label: 'a\0b' }, 422, 'label'],
  ['an unclear allow_repeat', { allow_repeat: 'maybe' }, 422, 'allow_repeat'],
  ['no file', { file: [] }, 422, 'pdf'],
  ['an empty file', { file: Buffer.alloc(0) }, 422, 'pdf'],
  ['a file that is no PDF', { file: Buffer.from('hello') }, 422, 'pdf'],
  ['a PDF with a script', { file: SCRIPTED }, 422, 'pdf'],
  ['no destination', { destination: undefined }, 404, 'destination'],
  ['an unknown destination', { destination: 'no\0such' }, 404, 'destination'],
  ['a number for a printer', { fax_to: '0312345678' }, 422, 'fax_to'],
  ['a fax with no number', { destination: 'fax' }, 422, 'fax_to'],
  ['a fax abroad', { destination: 'fax', fax_to: '+1 212 555 0100' }, 422, 'fax_to'],
  ['a premium number', { destination: 'fax', fax_to: '0990-123-456' }, 422, 'fax_to'],
  ['origin=auto where it is not allowed', { origin: 'auto' }, 403, 'auto_not_allowed'],
  ['51 pages in all', { file: makePdf({ pages: 3 }), copies: 17 }, 422, 'too_many_pages'],
  ['a file over 50 MiB', { file: Buffer.alloc(50 * MIB + 1) }, 413],
  ['two files', { file: [makePdf(), makePdf()] }, 413],
  ['a broken multipart body', {}, 413, undefined, BROKEN_FORM],
  ['a JSON body', {}, 413, undefined, { json: { user: 'a' } }],
];

let shared;
test.serial.before(async () => (shared = await tenantWithPc(stack)));

for (const [name, fields, status, code, options] of BAD_REQUESTS) {
  test.serial(`${name} gets ${status} ${code ?? 'with no code'}, and leaves nothing`, async (t) => {
    const answer = await shared.pc.submit(fields, options);
    t.deepEqual(refusal(answer), [status, code]);
    t.regex(answer.body.error, /\w{3}/);
    t.deepEqual([(await shared.tenant.get('/jobs')).jobs, storedFor(shared.tenant)], [[], []]);
  });
}

// Each sets the scene for a job that has nothing wrong with it.
const BAD_MOMENTS = [
  ['a paused tenant', ({ tenant }) => tenant.post('/pause', {}), 423, 'tenant_paused'],
  ['a stale PC', ({ pc }) => pc.goStale(), 423, 'device_stale'],
  ['a revoked PC', ({ pc }) => pc.act('revoke'), 423, 'device_revoked'],
  ['a paused PC', ({ pc }) => pc.act('pause'), 423, 'paused'],
  [
    'a paused destination',
    ({ tenant }) => tenant.post('/destinations/office/pause', {}),
    423,
    'paused',
  ],
  [
    'a deleted destination',
    ({ tenant }) => tenant.api('DELETE', '/destinations/office'),
    404,
    'destination',
  ],
];

for (const [name, arrange, status, code] of BAD_MOMENTS) {
  test(`${name} gives ${status} ${code}, which is recorded`, async (t) => {
    const { tenant, pc } = await tenantWithPc(stack);
    await arrange({ tenant, pc });
    t.deepEqual(refusal(await pc.submit()), [status, code]);
    t.like(await tenant.auditLog('job.rejected'), [{ detail: { status, code } }]);
  });
}

test('the largest values, empty fields and full-width digits are taken', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const long = { user: '𠮷'.repeat(128), label: 'あ'.repeat(120), request_id: 'r'.repeat(64) };
  const empty = { origin: '', fax_to: '', batch_id: '', allow_repeat: '' };
  const id = await pc.newJob({ ...long, ...empty, copies: ' ５０ ' });
  t.like(await tenant.get(`/jobs/${id}`), { ...long, origin: 'manual', copies: 50 });
});

test('with everything wrong, the checks answer in the order of the reference', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const file = makePdf({ pages: 2 });
  const first = await pc.fax(0, { file, request_id: 'first' });
  // Five faxes to one number, 30 in all, and 50 jobs in the queue.
  for (let n = 1; n < 50; n++) await (n < 30 ? pc.fax(n < 5 ? 0 : n) : pc.newJob());
  await pc.destination('fax', { printer_ref: 'modem', max_pages_per_job: 1 });
  const budgets = Object.entries({ tenant: '', destination: 'fax', user: '佐藤', auto: 'fax' });
  for (const [scope, key] of budgets) await setBudget(tenant, scope, key, [1, 1, 1]);
  await pc.act('pause');
  await tenant.post('/pause', {});

  const fields = { user: '', destination: 'none', fax_to: '110', file: SCRIPTED };
  Object.assign(fields, { origin: 'auto', request_id: 'first' });
  const send = (changes) => () => Object.assign(fields, changes);
  const settle = (settings) => () => pc.destination('fax', { printer_ref: 'modem', ...settings });
  const lift = () => resumeDestination(stack.hub, tenant.caller, 'fax', { lift: true });
  const raise = (scope, key) => () => setBudget(tenant, scope, key, [300, 300, 300]);
  const letAnHourPass = () => stack.hub.sql`
    update meter_entries set at = at - interval '1 hour' where tenant_id = ${tenant.id}`;

  // What each answer is, and what cures it.
  const STEPS = [
    [423, 'tenant_paused', () => tenant.post('/resume', {})],
    [422, 'user', send({ user: '佐藤' })],
    [404, 'destination', send({ destination: 'fax' })],
    [423, 'paused', () => pc.act('resume')],
    [422, 'fax_to', send({ fax_to: '0312341000' })],
    [422, 'pdf', send({ file })],
    [403, 'auto_not_allowed', settle({ allow_auto: true, max_pages_per_job: 1 })],
    [422, 'too_many_pages', settle({ allow_auto: true })],
    [200, undefined, send({ request_id: 'second' })],
    [429, 'fax_number_limit', send({ fax_to: '0612345678' })],
    [429, 'fax_hour_limit', lift, letAnHourPass],
    [409, 'duplicate', send({ allow_repeat: 1 })],
    [429, 'queue_full', () => tenant.post(`/jobs/${first.body.id}/cancel`, {})],
    [429, 'budget_tenant', raise('tenant', '')],
    [429, 'budget_destination', raise('destination', 'fax'), lift],
    [429, 'budget_user', raise('user', '佐藤')],
    [429, 'budget_auto', raise('auto', 'fax')],
    [201, undefined],
  ];
  for (const [status, code, ...cures] of STEPS) {
    t.deepEqual(refusal(await pc.submit(fields)), [status, code]);
    for (const cure of cures) await cure();
  }
});

test('a storage that fails gives 500 storage, and no job', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  mkdirSync(stack.hub.settings.documentsFolder, { recursive: true });
  writeFileSync(folderOf(tenant), 'a file where its folder should be');
  t.teardown(() => rmSync(folderOf(tenant)));
  t.deepEqual(refusal(await pc.submit()), [500, 'storage']);
  t.deepEqual((await tenant.get('/jobs')).jobs, []);
});

test('a destination that is changed during the checks gives 409 conflict', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const { answer } = await inTenant(stack.hub, tenant.id, async (tx) => {
    const answer = pc.submit();
    await until(() => storedFor(tenant).length > 0);
    await updateDestination(tx, tenant.id, 'office', { printerRef: 'modem' });
    return { answer };
  });
  t.deepEqual(refusal(await answer), [409, 'conflict']);
  t.deepEqual(storedFor(tenant), []);
});

test('a job that waits too long for its tenant gets 503 busy, and leaves no file', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const { answers } = await inTenant(stack.hub, tenant.id, async () => {
    const answers = [1, 2, 3].map(() => pc.submit());
    t.deepEqual(refusal(await Promise.race(answers)), [503, 'busy']);
    return { answers };
  });
  const accepted = (await Promise.all(answers)).flatMap(({ body }) => body.id ?? []);
  t.deepEqual(storedFor(tenant).sort(), accepted.sort());
});
