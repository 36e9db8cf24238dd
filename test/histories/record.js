// Records a history for each scenario that has no file yet: node bin/run.js test/histories/record.js
// Committed histories are never recorded again: they stand for workflows that are running somewhere.
import { existsSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { historyToJSON } from '@temporalio/common/lib/proto-utils';
import { makePdf, makePng } from '../support/files.js';
import { historyOf } from '../support/history.js';
import { tenantWithPc } from '../support/pc.js';
import { Stack } from '../support/stack.js';
import { until } from '../support/wait.js';

const SOON = { acked_seconds: 0.2 };

async function ackedItem(stack, options, file) {
  const tenant = await stack.tenant({ ...options, limits: { ...SOON, ...options?.limits } });
  const id = await tenant.newItem(file);
  await tenant.ocr(id);
  await untilTimer(stack, id);
  await tenant.ack(id);
  return id;
}

async function delivery(stack, statuses, afterFirstRound) {
  const tenant = await stack.tenant({ limits: { retry_seconds: Array(5).fill(0.1) } });
  const receiver = await tenant.connect();
  receiver.answer = (response) => response.writeHead(statuses.shift() ?? 500).end();
  await tenant.newItem();
  const { delivery_id: id } = await receiver.event('item.received');
  await stack.temporal.workflow.getHandle(id).result();
  await afterFirstRound?.(tenant, id, receiver);
  return id;
}

async function job(stack, limits, act) {
  const { tenant, pc } = await tenantWithPc(stack, limits);
  const id = await pc.newJob();
  await untilTimer(stack, id);
  await act?.(pc, id, tenant);
  return id;
}

async function scheduled(stack, workflowType) {
  const options = { workflowId: workflowType, taskQueue: 'bookkeeping' };
  return (await stack.temporal.workflow.start(workflowType, options)).workflowId;
}

function untilTimer(stack, id, count = 1) {
  return until(async () => {
    const { events } = await historyOf(stack, id).catch(() => ({ events: [] }));
    return events.filter((event) => event.timerStartedEventAttributes).length >= count;
  });
}

const reads = { ocrMode: 'text' };

/** Each brings a workflow to its end, and returns its id. */
const SCENARIOS = {
  'item-acked': (stack) => ackedItem(stack),
  'item-deleted': (stack) => ackedItem(stack, { limits: { history_days: 0 } }),
  'item-read': (stack) => ackedItem(stack, { inbox: reads }, makePdf({ pages: 3 })),
  'item-recognized': (stack) => ackedItem(stack, { inbox: { ocrMode: 'text+tables+recognize' } }),
  'item-over-quota': (stack) =>
    ackedItem(stack, { inbox: reads, limits: { ocr_pages_per_month: 0 } }),
  'item-no-engine': async (stack) => {
    const options = {
      inbox: { ...reads, ocrLang: 'zzz' },
      limits: { ocr_unavailable_seconds: 0.5 },
    };
    return ackedItem(stack, options, await makePng());
  },
  'item-never-acked': async (stack) =>
    (await stack.tenant({ limits: { unacked_seconds: 2 } })).newItem(),
  'item-local-steps': (stack) => ackedItem(stack),
  'item-local-steps-read': (stack) => ackedItem(stack, { inbox: reads }),
  'delivery-local-first-try': (stack) => delivery(stack, [200]),
  'delivery-local-retried': (stack) => delivery(stack, [500, 200]),
  'delivery-first-try': (stack) => delivery(stack, [200]),
  'delivery-retried': (stack) => delivery(stack, [500, 503, 200]),
  'delivery-failed': (stack) => delivery(stack, []),
  'delivery-resent': (stack) =>
    delivery(stack, [...Array(6).fill(500), 200], async (tenant, id, receiver) => {
      await tenant.post(`/deliveries/${id}/resend`);
      await until(() => receiver.requests.length === 7);
    }),
  'job-done': (stack) =>
    job(stack, { job_report_seconds: 3 }, async (pc, id, tenant) => {
      await pc.claim(id);
      await untilTimer(stack, id, 2);
      await pc.report(id, 'accepted');
      await untilTimer(stack, id, 3);
      // That deadline passes, and finds that a report has moved it.
      await tenant.setLimits({ job_report_seconds: 300 });
      await pc.report(id, 'printing');
      await untilTimer(stack, id, 4);
      await pc.report(id, 'done');
    }),
  'job-expired': (stack) => job(stack, { job_pickup_seconds: 2 }),
  'job-unreported': (stack) => job(stack, { job_report_seconds: 1 }, (pc, id) => pc.claim(id)),
  'job-cancelled': (stack) => job(stack, {}, (pc) => pc.act('revoke')),
  'pc-silent': async (stack) => {
    const { pc } = await tenantWithPc(stack, { device_offline_seconds: 1 });
    await until(() => historyOf(stack, pc.id).catch(() => null));
    return pc.id;
  },
  'clean-up': (stack) => scheduled(stack, 'cleanUp'),
  'sweep-storage': (stack) => scheduled(stack, 'sweepStorage'),
};

const stack = await new Stack().start({});
try {
  for (const [name, run] of Object.entries(SCENARIOS)) {
    const file = new URL(`${name}.json`, import.meta.url);
    if (existsSync(file)) continue;
    const id = await run(stack);
    await stack.temporal.workflow.getHandle(id).result();
    const history = JSON.parse(historyToJSON(await historyOf(stack, id)));
    writeFileSync(file, `${JSON.stringify(history).replaceAll(`@${hostname()}`, '@host')}\n`);
    console.log(`recorded ${name}`);
  }
} finally {
  await stack.stop();
}
