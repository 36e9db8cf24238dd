import test from 'ava';
import { selectUnowned } from '../../db/cleanup.ts';
import { sha256 } from '../../protocol/keys.ts';
import { MAX_INLINE_BYTES } from '../../protocol/jobs.ts';
import { makePdf } from '../support/files.js';
import { newToken, refusal, tenantWithPc, TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);

const EVENTS = ['job.finished', 'job.expired', 'job.cancelled'];

const isStored = (tenant, id) =>
  stack.hub.storage.withFile({ tenantId: tenant.id, id }, 'original', async (path) => !!path);

test('a job goes from the API through a waiting poll to done, and its document is deleted', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const receiver = await tenant.connect({ events: EVENTS });
  const polled = pc.poll(50);
  const file = makePdf({ pages: 3 });
  const tags = { label: '請求書', request_id: 'r-1', batch_id: 'b-1', origin: 'batch' };
  const { status, body } = await pc.submit({ file, copies: 2, ...tags });
  const { id } = body;
  t.deepEqual([status, body], [201, { id, pages: 3, state: 'queued' }]);
  t.regex(id, /^job_\w{26}$/);
  t.deepEqual((await polled).body, { jobs: [id] });
  t.deepEqual((await pc.poll(0, [id])).body, { jobs: [] });

  const claimed = (await pc.claim(id)).body;
  t.like(claimed, { report_within: 300, document: file.toString('base64') });
  t.like(await pc.ticket(id), {
    printer_ref: 'laser',
    profile: 'default',
    copies: 2,
    pages: 3,
    fax_to: '',
    size: file.length,
    sha256: sha256(file),
  });
  t.is((await tenant.get(`/jobs/${id}`)).state, 'delivered');
  for (const state of ['accepted', 'printing']) {
    t.deepEqual((await pc.report(id, state, 'media-empty')).body, { open: true });
    t.like(await tenant.get(`/jobs/${id}`), { state, detail: 'media-empty' });
  }
  t.true(await isStored(tenant, id));
  t.deepEqual((await pc.report(id, 'done')).body, { open: false });

  const shown = { state: 'done', detail: '', destination: 'office', user: '佐藤', fax_to: '' };
  const { created_at, updated_at, ...job } = await tenant.get(`/jobs/${id}`);
  t.deepEqual(job, { id, pages: 3, copies: 2, ...shown, ...tags });
  t.true(created_at > 0 && updated_at >= created_at);
  const event = await receiver.event('job.finished');
  t.deepEqual(event, {
    event: 'job.finished',
    tenant: tenant.ref,
    delivery_id: event.delivery_id,
    job_id: id,
    label: '請求書',
    request_id: 'r-1',
    pages: 3,
    copies: 2,
    ...shown,
  });
  await until(async () => !(await isStored(tenant, id)));
  t.deepEqual(
    (await tenant.auditLog()).filter(({ detail }) => detail.job_id === id).map(({ kind }) => kind),
    ['job.done', 'job.printing', 'job.accepted', 'job.delivered', 'job.created'],
  );
});

test('a large document is fetched apart, and only while its job is claimed and open', async (t) => {
  const { pc } = await tenantWithPc(stack);
  const file = makePdf({ padToBytes: MAX_INLINE_BYTES + 1 });
  const id = await pc.newJob({ file });
  const fetch = () => pc.call('GET', `/jobs/${id}/document`);
  t.deepEqual(refusal(await fetch()), [404, 'job']);
  t.is((await pc.claim(id)).body.document, undefined);
  t.true((await fetch()).bytes.equals(file));
  await pc.report(id, 'done');
  t.deepEqual(refusal(await fetch()), [404, 'job']);
});

test('a fax has one copy, and only its PC ever sees the whole number', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const receiver = await tenant.connect({ events: EVENTS });
  const id = await pc.newJob({
    destination: 'fax',
    fax_to: '＋８１ ３ー１２３４ー５６７８',
    copies: 3,
  });
  t.like(await pc.ticket(id), { fax_to: '0312345678', copies: 1, printer_ref: 'modem' });
  await pc.report(id, 'failed', '0312345678 was busy');
  const masked = { fax_to: '******5678', copies: 1, detail: '******5678 was busy' };
  t.like(await tenant.get(`/jobs/${id}`), masked);
  t.like(await receiver.event('job.finished'), { ...masked, state: 'failed' });
  const kept = await stack.hub.sql`
    select jobs::text as text from jobs where id = ${id}
    union all select meter from meter_entries where tenant_id = ${tenant.id}`;
  t.notRegex(JSON.stringify([kept, await tenant.auditLog()]), /312345678/);
});

test('a job is handed to one token only, however many claim at once', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const id = await pc.newJob();
  const tokens = Array.from({ length: 8 }, newToken);
  const answers = await Promise.all(tokens.map((token) => pc.claim(id, token)));
  const winner = answers.findIndex(({ status }) => status === 200);
  t.deepEqual(answers.toSpliced(winner, 1).map(refusal), Array(7).fill([409, 'taken']));
  t.deepEqual((await pc.claim(id, tokens[winner])).body, answers[winner].body);
  t.deepEqual((await pc.poll()).body.jobs, []);
  t.deepEqual(refusal(await pc.report(id, 'done')), [409, 'taken']);

  const other = await new TestPc(tenant).pair();
  t.deepEqual(refusal(await other.claim(id, tokens[winner])), [404, 'job']);
  t.deepEqual(refusal(await other.report(id, 'done', '', tokens[winner])), [404, 'job']);
});

test('a job that nobody picks up expires, and only those who asked hear of it', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack, { job_pickup_seconds: 0.2 });
  const receiver = await tenant.connect({ events: EVENTS });
  const usual = await tenant.connect({ events: ['job.finished'] });
  const id = await pc.newJob();
  t.like(await receiver.event('job.expired'), { job_id: id, state: 'expired' });
  t.regex((await tenant.get(`/jobs/${id}`)).detail, /Nothing was printed/);
  t.deepEqual(refusal(await pc.claim(id)), [409, 'closed']);
  t.deepEqual((await tenant.get(`/deliveries?connection_id=${usual.id}`)).deliveries, []);
  await until(async () => !(await isStored(tenant, id)));
});

test('a job with no report fails for good, and a late report is noted once', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack, { job_report_seconds: 0.2 });
  const receiver = await tenant.connect({ events: EVENTS });
  const id = await pc.newJob();
  await pc.claim(id);
  t.regex((await receiver.event('job.finished', { state: 'failed' })).detail, /may have printed/);
  t.deepEqual(refusal(await pc.claim(id)), [409, 'closed']);
  for (const state of ['printing', 'done', 'done']) {
    t.deepEqual((await pc.report(id, state, 'tray 2')).body, { open: false });
  }
  const job = await tenant.get(`/jobs/${id}`);
  t.is(job.state, 'failed');
  t.regex(job.detail, /^[^/]*may have printed[^/]*\/ Later the PC reported done \(tray 2\)$/);
  const late = await tenant.auditLog('job.late_report');
  t.like(late, [{ detail: { job_id: id, state: 'failed', reported: 'done' } }]);
  t.is(late.length, 1);
  t.is((await tenant.get('/deliveries')).deliveries.length, 1);
});

test('a repeated outcome changes nothing', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const id = await pc.newJob();
  await pc.claim(id);
  await Promise.all([1, 2, 3].map(() => pc.report(id, 'refused', 'no such tray')));
  t.like(await tenant.get(`/jobs/${id}`), { state: 'refused', detail: 'no such tray' });
  t.is((await tenant.auditLog('job.refused')).length, 1);
  t.deepEqual(await tenant.auditLog('job.late_report'), []);
});

test('a progress report restarts the deadline', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const id = await pc.newJob();
  await pc.claim(id);
  await tenant.setLimits({ job_report_seconds: 9000 });
  await pc.report(id, 'printing');
  const [{ moved }] = await stack.hub.sql`
    select due_at > now() + interval '8000s' as moved from jobs where id = ${id}`;
  t.true(moved);
});

test('deadlines hold before the workflow has noticed them', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const [queued, claimed, printing] = [await pc.newJob(), await pc.newJob(), await pc.newJob()];
  await Promise.all([pc.claim(claimed), pc.claim(printing)]);
  // The workflows still sleep until the deadlines that they read.
  await stack.hub
    .sql`update jobs set due_at = now() - interval '1s' where tenant_id = ${tenant.id}`;
  t.deepEqual((await pc.poll()).body.jobs, []);
  t.deepEqual(refusal(await pc.call('GET', `/jobs/${claimed}/document`)), [404, 'job']);
  t.deepEqual(refusal(await pc.claim(queued)), [409, 'closed']);
  t.deepEqual(refusal(await pc.claim(claimed)), [409, 'closed']);
  t.deepEqual((await pc.report(printing, 'printing')).body, { open: false });
  const { jobs } = await tenant.get('/jobs');
  t.deepEqual(
    jobs.map(({ state }) => state),
    ['failed', 'failed', 'expired'],
  );
});

test('only a queued job can be cancelled', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const receiver = await tenant.connect({ events: EVENTS });
  const [queued, claimed] = [await pc.newJob(), await pc.newJob()];
  await pc.claim(claimed);
  const cancel = async (id) => (await tenant.post(`/jobs/${id}/cancel`, { by: '山田' })).status;
  t.deepEqual([await cancel(queued), await cancel(queued), await cancel(claimed)], [200, 200, 409]);
  t.like(await receiver.event('job.cancelled'), { job_id: queued, state: 'cancelled' });
  t.like(await tenant.auditLog('job.cancelled'), [{ actor: '山田' }]);
  t.deepEqual(refusal(await pc.claim(queued)), [409, 'closed']);
  await until(async () => !(await isStored(tenant, queued)));
});

test('when a cancel races a claim, exactly one wins', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  for (let round = 0; round < 5; round++) {
    const id = await pc.newJob();
    const answers = await Promise.all([pc.claim(id), tenant.post(`/jobs/${id}/cancel`, {})]);
    t.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  }
});

for (const [what, path] of [
  ['tenant', () => ''],
  ['PC', (pc) => `/devices/${pc.id}`],
  ['destination', () => '/destinations/office'],
]) {
  test(`pausing the ${what} holds queued jobs back, and resuming wakes the poll`, async (t) => {
    const { tenant, pc } = await tenantWithPc(stack);
    const [held, claimed] = [await pc.newJob(), await pc.newJob()];
    await pc.claim(claimed);
    await tenant.post(`${path(pc)}/pause`, {});
    const polled = pc.poll(50);
    t.deepEqual((await pc.poll()).body.jobs, []);
    t.deepEqual(refusal(await pc.claim(held)), [423, 'paused']);
    t.is((await pc.report(claimed, 'done')).status, 200);
    await tenant.post(`${path(pc)}/resume`, {});
    t.deepEqual((await polled).body.jobs, [held]);
    t.is((await pc.claim(held)).status, 200);
  });
}

test('reports are taken in every state of the tenant, and from a stale PC', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const id = await pc.newJob();
  await pc.claim(id);
  for (const [access, status] of Object.entries({
    read_only: 423,
    suspended: 403,
    maintenance: 503,
  })) {
    await tenant.setAccess(access);
    t.deepEqual(refusal(await pc.poll()), [status, access]);
    t.deepEqual((await pc.report(id, 'printing')).body, { open: true });
  }
  await pc.goStale();
  t.deepEqual((await pc.report(id, 'done')).body, { open: false });
  await tenant.setAccess('full');
  t.is((await tenant.get(`/jobs/${id}`)).state, 'done');
});

test("revoking a PC ends its jobs and its waiting poll, and spares other PCs' jobs", async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const ids = [await pc.newJob(), await pc.newJob(), await pc.newJob()];
  await Promise.all([pc.claim(ids[1]), pc.claim(ids[2])]);
  await pc.report(ids[2], 'printing');
  const other = await TestPc.ready(tenant);
  ids.push(await other.newJob());
  const polled = pc.poll(50, ids);
  await pc.poll();
  await pc.act('revoke');

  t.deepEqual(refusal(await polled), [401, 'device_revoked']);
  t.deepEqual(refusal(await pc.claim(ids[0])), [401, 'device_revoked']);
  t.deepEqual(refusal(await pc.report(ids[1], 'done')), [401, 'device_revoked']);
  const jobs = (await tenant.get('/jobs')).jobs.reverse();
  t.deepEqual(
    jobs.map(({ state, detail }) => [state, /may have printed/.test(detail)]),
    [
      ['cancelled', false],
      ['cancelled', true],
      ['failed', true],
      ['queued', false],
    ],
  );
});

test('jobs are listed newest first, in pages and by filter', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const first = await pc.newJob({ batch_id: '月末', request_id: 'r' });
  const second = await pc.newJob({ batch_id: '月末' });
  const fax = await pc.newJob({ destination: 'fax', fax_to: '0312345678' });
  await pc.claim(second);
  const list = async (query) => (await tenant.get(`/jobs?${query}`)).jobs.map(({ id }) => id);
  t.deepEqual(await list('limit=2'), [fax, second]);
  t.deepEqual(await list(`cursor=${(await tenant.get('/jobs?limit=2')).next_cursor}`), [first]);
  t.deepEqual(await list('batch_id=月末'), [second, first]);
  t.deepEqual(await list('request_id=r'), [first]);
  t.deepEqual(await list('state=delivered'), [second]);
  t.deepEqual(await list('destination=fax'), [fax]);
});

test("an open job's document is no orphan, however old", async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const [open, ended] = [await pc.newJob(), await pc.newJob()];
  await tenant.post(`/jobs/${ended}/cancel`, {});
  t.deepEqual(await selectUnowned(stack.hub.sql, tenant.id, [open, ended]), [ended]);
});
