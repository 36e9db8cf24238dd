// An instance of its own, so that it can be broken and its whole log searched.
import test from 'ava';
import { EVENT_NAMES } from '../../core/webhooks/events.ts';
import { makePdf } from '../support/files.js';
import { historyOf, stepsIn, textsIn } from '../support/history.js';
import { refusal, tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test, { CLOUDPAPER_LOG_LEVEL: 'debug', CLOUDPAPER_MAX_UPLOADS: '1' });

const PERSONAL = /marker-|0312349876|0698761234/;

const started = (id) => until(() => historyOf(stack, id).catch(() => null));

test.serial('people, labels, numbers and details reach no history and no log', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  await tenant.connect({ events: [...EVENT_NAMES] });
  await pc.destination('marker-destination', { printer_ref: 'modem' });
  const fields = {
    file: { name: 'marker-name.pdf', bytes: makePdf({ text: 'marker-content' }) },
    destination: 'marker-destination',
    fax_to: '0312349876',
    user: 'marker-user',
    label: 'marker-label',
    request_id: 'marker-request',
    batch_id: 'marker-batch',
  };

  await stack.hub.sql`alter table jobs add constraint broken check (false) not valid`;
  t.deepEqual(refusal(await pc.submit(fields)), [500, 'db']);
  await stack.hub.sql`alter table jobs drop constraint broken`;

  const id = await pc.newJob(fields);
  await pc.claim(id);
  await pc.report(id, 'printing', 'marker-progress');
  await pc.report(id, 'failed', 'marker-detail');
  await pc.ring({ number: '0698761234', name: 'marker-caller', line: 'marker-line' });

  const { deliveries } = await tenant.get('/deliveries');
  t.is(deliveries.length, 2);
  for (const workflowId of [id, ...deliveries.map((delivery) => delivery.id)]) {
    await started(workflowId);
    await stack.temporal.workflow.getHandle(workflowId).result();
    t.notRegex(textsIn(await historyOf(stack, workflowId)).join('\n'), PERSONAL);
  }
  t.deepEqual([...new Set(stepsIn(await historyOf(stack, id)))], ['checkJob', 'deleteDocument']);
  t.regex(stack.instance.log, /"broken\\"/, 'the fault is in the log');
  t.notRegex(stack.instance.log, PERSONAL);
});

test.serial('past its places for uploads, a job gets 503 busy', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  // A job that waits for its tenant's lock keeps the only place.
  const { first } = await stack.hub.sql.begin(async (tx) => {
    await tx`select from tenants where id = ${tenant.id} for no key update`;
    const answers = [pc.submit(), pc.submit()];
    t.deepEqual(refusal(await Promise.race(answers)), [503, 'busy']);
    return { first: Promise.all(answers) };
  });
  t.deepEqual((await first).map(({ status }) => status).sort(), [201, 503]);
});

test.serial(
  'the reconciler ends a job whose workflow is lost, and tells of a silent PC',
  async (t) => {
    const { tenant, pc } = await tenantWithPc(stack);
    const receiver = await tenant.connect({ events: ['device.offline', 'device.online'] });
    const id = await pc.newJob();
    await started(id);
    await stack.temporal.workflow.getHandle(id).terminate();
    await stack.hub.sql`update jobs set due_at = now() where id = ${id}`;
    await stack.hub.sql`update devices set offline_at = now() where id = ${pc.id}`;

    await pc.jobIn(id, 'expired');
    t.like(await receiver.event('device.offline'), { device_id: pc.id, name: '受付 PC' });
    t.like(await pc.described(), { status: 'active', online: false });
    t.is((await tenant.get('/printers')).printers[0].state, 'offline');

    await Promise.all([pc.poll(), pc.poll()]);
    await receiver.event('device.online');
    t.is((await tenant.get('/printers')).printers[0].state, 'idle');
    t.is((await tenant.get('/deliveries')).deliveries.length, 2);
  },
);
