import { millisecondsUntil, only, secondsFromNow, type Db } from './connect.ts';
import { deviceStatus } from './devices.ts';
import { pageClause, paged, type PageRequest, type Position } from './paging.ts';

export type FinalState = 'done' | 'refused' | 'failed' | 'expired' | 'cancelled';

export interface NewJob {
  id: string;
  tenantId: string;
  destination: string;
  deviceId: string;
  printerRef: string;
  profile: string;
  userName: string;
  origin: 'manual' | 'batch' | 'auto';
  requestId: string;
  batchId: string;
  label: string;
  /** Digits, of which an ended job keeps the last four. Empty unless it is a fax. */
  faxTo: string;
  pages: number;
  copies: number;
  size: number;
  sha256: string;
}

export interface JobRow extends NewJob, Position {
  state: 'queued' | 'delivered' | 'accepted' | 'printing' | FinalState;
  /** Whether its state is not yet final. */
  open: boolean;
  detail: string;
  claim: string | null;
  outcomes: FinalState[];
  dueInMs: number;
  updatedAt: Date;
}

export type JobChanges = Partial<Pick<JobRow, 'state' | 'detail' | 'claim' | 'outcomes' | 'faxTo'>>;
export type JobFilter = Partial<Pick<JobRow, 'state' | 'destination' | 'batchId' | 'requestId'>>;

const columns = (sql: Db) => sql`*, ${millisecondsUntil(sql, 'dueAt')} as due_in_ms`;

const ofTenant = (sql: Db, tenantId: string) =>
  sql`select ${columns(sql)} from jobs where tenant_id = ${tenantId}`;

// Saying that it is not empty lets a prepared statement use the partial index.
const hasTag = (sql: Db, column: 'requestId' | 'batchId', tag: string) =>
  sql`${sql(column)} = ${tag} and ${sql(column)} <> ''`;

export async function insertJob(tx: Db, job: NewJob, dueInSeconds: number) {
  const row = { ...job, dueAt: secondsFromNow(tx, dueInSeconds) };
  return only(await tx<JobRow[]>`insert into jobs ${tx(row)} returning ${columns(tx)}`);
}

export async function selectJob(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<JobRow[]>`${ofTenant(sql, tenantId)} and id = ${id}`;
  return row;
}

export async function selectJobByRequest(sql: Db, { tenantId, requestId }: NewJob) {
  const [row] = await sql<JobRow[]>`
    ${ofTenant(sql, tenantId)} and ${hasTag(sql, 'requestId', requestId)}`;
  return row;
}

export async function selectJobs(
  sql: Db,
  tenantId: string,
  { state, destination, batchId, requestId }: JobFilter,
  page: PageRequest,
) {
  const rows = await sql<JobRow[]>`
    ${ofTenant(sql, tenantId)}
      ${state ? sql`and state = ${state}` : sql``}
      ${destination ? sql`and destination = ${destination}` : sql``}
      ${batchId ? sql`and ${hasTag(sql, 'batchId', batchId)}` : sql``}
      ${requestId ? sql`and ${hasTag(sql, 'requestId', requestId)}` : sql``}
    ${pageClause(sql, 'newest', page)}`;
  return paged(rows, page);
}

export async function selectOpenJobs(sql: Db, tenantId: string, deviceId: string) {
  return sql<
    JobRow[]
  >`${ofTenant(sql, tenantId)} and device_id = ${deviceId} and open order by seq`;
}

export async function countWaitingJobs(sql: Db, { tenantId, deviceId }: NewJob) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from jobs
    where tenant_id = ${tenantId} and device_id = ${deviceId} and open and due_at > clock_timestamp()`;
  return only(rows).count;
}

/** Whether the same bytes went to the same destination within `seconds`. */
export async function hasRecentTwin(sql: Db, job: NewJob, seconds: number) {
  const { count } = await sql`
    select from jobs
    where tenant_id = ${job.tenantId} and destination = ${job.destination} and sha256 = ${job.sha256}
      and created_at between statement_timestamp() - make_interval(secs => ${seconds})
        and statement_timestamp() + make_interval(secs => ${seconds})
    limit 1`;
  return count === 1;
}

export async function selectOpenJobsByDestination(sql: Db, tenantId: string, destination: string) {
  return sql<JobRow[]>`
    ${ofTenant(sql, tenantId)} and destination = ${destination} and open order by seq`;
}

/** Ids of the jobs that no pause holds. A deleted destination cannot be resumed, so it holds none. */
const selectUnheldIds = (sql: Db, tenantId: string) => sql`
  select jobs.id from jobs
  join tenants on tenants.id = jobs.tenant_id
  join devices on devices.id = jobs.device_id
  join destinations on (destinations.tenant_id, destinations.name) = (jobs.tenant_id, destination)
  where jobs.tenant_id = ${tenantId} and access = 'full' and ${deviceStatus(sql)} = 'active'
    and not (tenants.paused or devices.paused or (destinations.paused and not destinations.deleted))`;

/** The PC's queued jobs that are in time and that no pause holds back, oldest first. */
export async function selectOfferedJobIds(sql: Db, tenantId: string, deviceId: string) {
  const rows = await sql<{ id: string }[]>`
    ${selectUnheldIds(sql, tenantId)} and jobs.device_id = ${deviceId}
      and open and state = 'queued' and due_at > clock_timestamp()
    order by seq`;
  return rows.map((row) => row.id);
}

/** Whether the state of its tenant, PC or destination forbids printing the job now. */
export async function isJobHeld(sql: Db, { tenantId, id }: JobRow) {
  const { count } = await sql`${selectUnheldIds(sql, tenantId)} and jobs.id = ${id}`;
  return count === 0;
}

/** The PC's latest jobs for which it has reported no outcome. */
export async function selectUnreportedJobIds(
  sql: Db,
  tenantId: string,
  deviceId: string,
  limit: number,
) {
  // Naming the states lets the index jobs_by_state skip the `done` jobs, which are nearly all.
  const rows = await sql<{ id: string }[]>`
    select id from jobs
    where tenant_id = ${tenantId} and device_id = ${deviceId} and outcomes = '{}'
      and state in ('queued', 'delivered', 'accepted', 'printing', 'failed', 'expired', 'cancelled')
    order by seq desc limit ${limit}`;
  return rows.map((row) => row.id);
}

/** Changes a job. `dueInSeconds` moves the time at which it expires or fails. */
export async function updateJob(
  tx: Db,
  { tenantId, id }: JobRow,
  changes: JobChanges,
  dueInSeconds?: number,
) {
  const rows = await tx<JobRow[]>`
    update jobs set ${tx(changes)}, updated_at = clock_timestamp()
      ${dueInSeconds === undefined ? tx`` : tx`, due_at = ${secondsFromNow(tx, dueInSeconds)}`}
    where tenant_id = ${tenantId} and id = ${id}
    returning ${columns(tx)}`;
  return only(rows);
}
