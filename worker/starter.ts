import type { Client } from '@temporalio/client';
import type { Summons } from '../core/outbox.ts';
import { QUEUES, STAGE, TENANT, wake } from '../workflows/names.ts';

/** Which workflow drives a row, by the prefix of the row's id. */
const WORKFLOWS: Record<string, { type: string; queue: string; stage: string; summary: string }> = {
  itm: {
    type: 'item',
    queue: QUEUES.bookkeeping,
    // Most items need no slow step, and a change of stage is Temporal's dearest write.
    stage: 'wait for ack',
    summary: 'A document: validate, store, OCR, recognize, notify, wait for ack, archive',
  },
  job: {
    type: 'printJob',
    queue: QUEUES.bookkeeping,
    stage: 'wait for pick-up',
    summary: 'A print job or fax: wait for pick-up, wait for the report, delete the document',
  },
  dev: {
    type: 'silentPc',
    queue: QUEUES.bookkeeping,
    stage: 'silent',
    summary: 'A PC that has stopped calling: mark it offline',
  },
  dlv: {
    type: 'delivery',
    queue: QUEUES.webhooks,
    stage: 'sending',
    summary: 'A webhook: up to six attempts',
  },
};

/** For any one call to Temporal. */
export const DEADLINE_MS = 10_000;

/** Makes sure that the row's workflow runs. Repeating it is harmless: the row guards the work. */
export async function summon(client: Client, { tenantId, workflowId, action }: Summons) {
  const workflow = WORKFLOWS[workflowId.slice(0, 3)];
  if (!workflow) throw new Error(`No workflow drives ${workflowId}`);
  const options = {
    workflowId,
    taskQueue: workflow.queue,
    args: [{ tenantId, id: workflowId }],
    workflowIdConflictPolicy: 'USE_EXISTING' as const,
    priority: { fairnessKey: tenantId },
    staticSummary: workflow.summary,
    typedSearchAttributes: [
      { key: TENANT, value: tenantId },
      { key: STAGE, value: workflow.stage },
    ],
  };
  await client.withDeadline<unknown>(Date.now() + DEADLINE_MS, () =>
    action === 'wake'
      ? client.workflow.signalWithStart(workflow.type, { ...options, signal: wake })
      : client.workflow.start(workflow.type, { ...options, requestEagerStart: true }),
  );
}
