import ava from 'ava';
import { listAlerts } from '../../core/alerts/alerts.ts';
import { loadTenant } from '../../core/tenants/caller.ts';
import { DAY, HOUR } from '../../core/time.ts';
import { DatabaseClock, hasLibfaketime } from '../support/database-clock.js';
import { runMaintenanceWorkflow } from '../support/history.js';
import { cloudpaper } from '../support/instance.js';
import { TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const clock = hasLibfaketime ? new DatabaseClock() : undefined;
const stack = useStack(ava, clock?.env ?? {});
const test = ava.serial;
const testWithClock = clock ? test : test.skip;
ava.afterEach.always(() => clock?.setOffset(0));
ava.after.always(() => clock?.remove());

const ELEVEN_YEARS = 11 * 365 * DAY;
const runCommand = (...args) => cloudpaper([...args, '--json', '--data', stack.data]);
const runCleanup = () => runMaintenanceWorkflow(stack, 'cleanUp');
const listHistoryIds = async (tenant) => (await tenant.get('/history')).items.map(({ id }) => id);
const runDoctorCheck = async (name) =>
  (await runCommand('doctor')).lines.find(({ check }) => check === name);

function waitForTimer(workflowId) {
  const handle = stack.temporal.workflow.getHandle(workflowId);
  return until(async () => {
    const history = await handle.fetchHistory().catch(() => null);
    return history?.events.some((event) => event.timerStartedEventAttributes);
  });
}

async function listAlertKinds({ id }) {
  const alerts = await listAlerts(stack.hub, await loadTenant(stack.hub, id));
  return alerts.map(({ kind }) => kind);
}

testWithClock('after a fast clock is corrected, windows, deliveries and jobs go on', async (t) => {
  const tenant = await stack.tenant({
    limits: { intake_items: [3, 100, 100], retry_seconds: [4], job_pickup_seconds: 4 },
  });
  const pc = await TestPc.ready(tenant);
  const receiver = await tenant.connect();
  receiver.failWith(500);

  clock.setOffset(9 * HOUR);
  const itemId = await tenant.newItem();
  const { delivery_id: deliveryId } = await receiver.event('item.received');
  await until(async () => (await tenant.get(`/deliveries/${deliveryId}`)).state === 'retrying');
  await pc.poll();
  // With the worker suspended, the next delivery is queued by the fast clock and sent after it.
  process.kill(stack.instance.pids().worker, 'SIGSTOP');
  const [jobId, heldItemId] = await Promise.all([pc.newJob(), tenant.newItem()]).finally(() => {
    clock.setOffset(0);
    receiver.failWith(200);
    process.kill(stack.instance.pids().worker, 'SIGCONT');
  });

  await receiver.event('item.received', { item_id: heldItemId });
  await until(async () => (await tenant.get(`/deliveries/${deliveryId}`)).state === 'delivered');
  await pc.jobIn(jobId, 'expired');
  const [remaining] = await stack.hub.sql`
    select (select due_at from items where id = ${itemId}) <= now() + interval '7 days' as item,
      (select offline_at from devices where id = ${pc.id}) <= now() + interval '2 minutes' as device`;
  t.deepEqual({ ...remaining }, { item: true, device: true });

  await tenant.newItem();
  t.is((await tenant.upload(undefined, { query: '?pace=1' })).status, 429);
  clock.setOffset(61);
  t.is((await tenant.upload()).status, 201, 'the window slides');
});

testWithClock('a clock 11 years ahead deletes nothing, and raises an alert', async (t) => {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05 } });
  const archivedId = await tenant.newArchivedItem();
  const pc = await TestPc.ready(tenant);
  await pc.ring();
  const noHistory = await stack.tenant({ limits: { history_days: 0 } });
  const waitingId = await noHistory.newItem();
  await waitForTimer(waitingId);

  clock.setOffset(ELEVEN_YEARS);
  await stack.temporal.workflow.getHandle(waitingId).signal('wake');
  await runCleanup();
  await runCleanup();
  t.true((await listAlertKinds(tenant)).includes('expiry_held'));
  t.regex((await runDoctorCheck('clean-up')).detail, new RegExp(`held for.*${tenant.ref}`));

  clock.setOffset(0);
  t.deepEqual(await listHistoryIds(tenant), [archivedId]);
  t.is((await tenant.get('/calls')).calls.length, 1);
  t.is((await noHistory.get(`/items/${waitingId}`)).state, 'received');
  t.is((await tenant.auditLog('history.expiry_held')).length, 1);

  await runCleanup();
  t.false((await listAlertKinds(tenant)).includes('expiry_held'), 'the hold ends with its cause');
  await until(async () => {
    const [{ isRebased }] = await stack.hub.sql`
      select due_at <= now() + interval '7 days' as is_rebased from items where id = ${waitingId}`;
    return isRebased;
  });
});

testWithClock('a clock set back by years changes no record, and loses nothing', async (t) => {
  const tenant = await stack.tenant({ limits: { history_days: 0 } });
  const id = await tenant.newItem();
  await waitForTimer(id);
  const { created_at: createdAt } = await tenant.get(`/items/${id}`);
  clock.setOffset(-ELEVEN_YEARS);
  await until(async () => (await tenant.get(`/items/${id}`)).updated_at < createdAt);
  clock.setOffset(0);
  await stack.temporal.workflow.getHandle(id).signal('wake');
  await until(async () => (await tenant.get(`/items/${id}`)).updated_at >= createdAt - 60);
  t.like(await tenant.get(`/items/${id}`), { state: 'received', created_at: createdAt });
});

test('the operator ends a hold by confirming its count', async (t) => {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05, history_days: 30 } });
  const [expiredId, recentId] = [await tenant.newArchivedItem(), await tenant.newArchivedItem()];
  await stack.hub
    .sql`update items set archived_at = now() - interval '1 year' where id = ${expiredId}`;
  await runCleanup();
  t.regex((await runCommand('tenant', 'expire', tenant.ref)).stderr, /--confirm-delete 1\./);
  t.deepEqual(await listHistoryIds(tenant), [recentId, expiredId]);

  const { lines } = await runCommand('tenant', 'expire', tenant.ref, '--confirm-delete', '1');
  t.deepEqual(lines, [{ ref: tenant.ref, items_deleted: 1 }]);
  t.deepEqual(await listHistoryIds(tenant), [recentId]);
  t.false((await listAlertKinds(tenant)).includes('expiry_held'));
});

test('a late timer, a paused schedule and a deleted one are noticed', async (t) => {
  const tenant = await stack.tenant();
  const id = await tenant.newItem();
  await waitForTimer(id);
  await stack.hub.sql`update items set due_at = now() - interval '20 seconds' where id = ${id}`;
  const cleanupSchedule = stack.temporal.schedule.getHandle('clean-up');
  await cleanupSchedule.pause();
  await stack.temporal.schedule.getHandle('mail-alerts').delete();

  t.like(await runDoctorCheck('schedules'), { ok: false });
  await until(async () => (await listAlertKinds(tenant)).includes('schedule_paused'));
  await tenant.itemIn(id, 'archived');
  await cleanupSchedule.unpause();
  t.like(await runDoctorCheck('schedules'), { ok: true });

  await stack.hub.sql`update instance set cleaned_up_at = now() - interval '2 hours'`;
  t.true((await listAlertKinds(tenant)).includes('cleanup_overdue'));
  await runCleanup();
  t.false((await listAlertKinds(tenant)).includes('cleanup_overdue'));
});
