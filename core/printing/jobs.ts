import type { Db } from '../../db/connect.ts';
import { selectJob, selectJobs, type JobFilter, type JobRow } from '../../db/jobs.ts';
import type { PageRequest } from '../../db/paging.ts';
import type { Hub } from '../hub.ts';
import { notFound, Problem } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';
import { endAs, endIfOverdue, isOverdue } from './endings.ts';

export type Job = JobRow;

export function listJobs(hub: Hub, { tenant }: Caller, filter: JobFilter, page: PageRequest) {
  return selectJobs(hub.sql, tenant.id, filter, page);
}

export async function getJob(sql: Db, tenantId: string, id: string) {
  const job = await selectJob(sql, tenantId, id);
  if (!job) throw notFound('job');
  return job;
}

/** Withdraws a job that no PC has picked up. Repeating it is harmless. */
export function cancelJob(hub: Hub, caller: Caller, id: string) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const job = await getJob(tx, tenant.id, id);
    if (job.state === 'cancelled' && !job.claim) return;
    if (job.state !== 'queued') {
      throw new Problem(409, {
        en: `Only a queued job can be cancelled. This one's state is ${job.state}.`,
        ja: `取り消せるのは、PC に渡す前（queued）のジョブだけです。このジョブは ${job.state} です。`,
      });
    }
    await endAs(tx, { ...caller, tenant }, job, 'withdrawn');
  });
}

/** What a job's workflow learns. It goes into workflow history, so it holds a code and a time. */
export interface JobProgress {
  state: Job['state'];
  /** Until the job's deadline. Null once it has ended. */
  waitMs: number | null;
}

/** Reads the job, and ends it if its deadline has passed. */
export async function checkJob(hub: Hub, tenantId: string, id: string): Promise<JobProgress> {
  let job = await selectJob(hub.sql, tenantId, id);
  if (!job) return { state: 'cancelled', waitMs: null };
  if (isOverdue(job)) {
    job = await inTenant(hub, tenantId, async (tx, tenant) =>
      endIfOverdue(tx, tenant, await getJob(tx, tenantId, id)),
    );
  }
  return { state: job.state, waitMs: job.open ? job.dueInMs : null };
}
