// How a job reaches its final state. Everything here runs under the tenant's lock.
import { insertTrash } from '../../db/cleanup.ts';
import type { Db } from '../../db/connect.ts';
import {
  selectOpenJobs,
  selectOpenJobsByDestination,
  updateJob,
  type FinalState,
  type JobRow,
} from '../../db/jobs.ts';
import { insertOutbox } from '../../db/outbox.ts';
import { audit } from '../audit.ts';
import { asSystem, type Caller, type Tenant } from '../tenants/caller.ts';
import type { EventName } from '../webhooks/event-shapes.ts';
import { publish } from '../webhooks/events.ts';
import { lastFour, maskFaxNumber } from './fax-number.ts';

const EVENTS: Record<FinalState, Extract<EventName, `job.${string}`>> = {
  done: 'job.finished',
  refused: 'job.finished',
  failed: 'job.finished',
  expired: 'job.expired',
  cancelled: 'job.cancelled',
};

/** The endings that the hub decides by itself. */
const VERDICTS = {
  unclaimed: {
    state: 'expired',
    en: 'The PC did not pick the job up in time. Nothing was printed.',
    ja: '時間内に PC が取りに来ませんでした。印刷されていません。',
  },
  unreported: {
    state: 'failed',
    en: 'The PC took the job and stopped reporting. It may have printed, so check before sending it again.',
    ja: 'PC に渡したあと、報告がありません。印刷された可能性があります。確かめてから送り直してください。',
  },
  withdrawn: {
    state: 'cancelled',
    en: 'Cancelled before the PC picked it up. Nothing was printed.',
    ja: 'PC に渡す前に取り消しました。印刷されていません。',
  },
  revokedWhileQueued: {
    state: 'cancelled',
    en: 'The PC was revoked. Nothing was printed.',
    ja: 'PC が失効しました。印刷されていません。',
  },
  revokedWhileDelivered: {
    state: 'cancelled',
    en: 'The PC was revoked after it took the job. It may have printed.',
    ja: 'PC に渡したあとで、PC が失効しました。印刷された可能性があります。',
  },
  revokedWhilePrinting: {
    state: 'failed',
    en: 'The PC was revoked while it was printing the job. It may have printed.',
    ja: '印刷の途中で PC が失効しました。印刷された可能性があります。',
  },
  destinationDeletedWhileQueued: {
    state: 'cancelled',
    en: 'The destination was deleted while it was paused. Nothing was printed.',
    ja: '停止中の印刷先が削除されました。印刷されていません。',
  },
  destinationDeletedWhileDelivered: {
    state: 'cancelled',
    en: 'The destination was deleted while it was paused, after the PC took the job. It may have printed.',
    ja: 'PC に渡したあとで、停止中の印刷先が削除されました。印刷された可能性があります。',
  },
  restored: {
    state: 'failed',
    en: 'The server was restored from a backup in which the job was open. It may have printed, so check before sending it again.',
    ja: 'ジョブが終わる前のバックアップからサーバーを復元しました。印刷された可能性があります。確かめてから送り直してください。',
  },
} as const;

/** What the API and the events both say of a job. */
export function describeJob(job: JobRow) {
  return {
    state: job.state,
    detail: job.detail,
    destination: job.destination,
    user: job.userName,
    label: job.label,
    request_id: job.requestId,
    pages: job.pages,
    copies: job.copies,
    fax_to: maskFaxNumber(job.faxTo),
  };
}

/** Gives an open job its final state, queues the event, and has its workflow delete the document. */
export async function endJob(
  tx: Db,
  caller: Caller,
  open: JobRow,
  ending: { state: FinalState; detail: string; outcomes?: FinalState[] },
) {
  const { id, tenantId, destination } = open;
  const job = await updateJob(tx, open, { ...ending, faxTo: lastFour(open.faxTo) });
  const data = { job_id: id, ...describeJob(job), state: ending.state };
  await publish(tx, caller.tenant, { name: EVENTS[ending.state], subjectId: id, data });
  await Promise.all([
    audit(tx, caller, `job.${job.state}`, { job_id: id, destination }),
    insertTrash(tx, tenantId, [id]),
    // Past the deadline its own timer wakes the workflow, and a signal would only start it anew.
    !isOverdue(open) && insertOutbox(tx, tenantId, 'wake', [id]),
  ]);
  return job;
}

export function endAs(tx: Db, caller: Caller, job: JobRow, verdict: keyof typeof VERDICTS) {
  const { state, [caller.tenant.language]: detail } = VERDICTS[verdict];
  return endJob(tx, caller, job, { state, detail });
}

export const isOverdue = (job: JobRow) => job.open && job.dueInMs === 0;

/** Whoever looks first applies a deadline, so it holds while no worker runs. */
export async function endIfOverdue(tx: Db, tenant: Tenant, job: JobRow) {
  if (!isOverdue(job)) return job;
  return endAs(tx, asSystem(tenant), job, job.state === 'queued' ? 'unclaimed' : 'unreported');
}

export async function endJobsOfRevoked(tx: Db, caller: Caller, deviceId: string) {
  for (const job of await selectOpenJobs(tx, caller.tenant.id, deviceId)) {
    if (job.state === 'queued') await endAs(tx, caller, job, 'revokedWhileQueued');
    else if (job.state === 'delivered') await endAs(tx, caller, job, 'revokedWhileDelivered');
    else await endAs(tx, caller, job, 'revokedWhilePrinting');
  }
}

/** Cancels the jobs that a paused destination holds. Those that a spooler has go on. */
export async function cancelHeldJobs(tx: Db, caller: Caller, destination: string) {
  for (const row of await selectOpenJobsByDestination(tx, caller.tenant.id, destination)) {
    const job = await endIfOverdue(tx, caller.tenant, row);
    if (!job.open || job.state === 'printing') continue;
    const reason = job.claim ? 'destinationDeletedWhileDelivered' : 'destinationDeletedWhileQueued';
    await endAs(tx, caller, job, reason);
  }
}
