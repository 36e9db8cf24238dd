// Figures for the operator. Unlike other queries, these span all tenants.
import { isCleanupOverdue } from './cleanup.ts';
import { only, type Db } from './connect.ts';

export interface Queue {
  name: string;
  length: number;
  ageSeconds: number;
}

export async function selectQueues(sql: Db) {
  const measure = (since: string) => sql`
    count(*) as length,
    coalesce(greatest(0, extract(epoch from now() - min(${sql(since)}))), 0)::float8 as age_seconds`;
  return sql<Queue[]>`
    select 'intake' as name, ${measure('createdAt')} from items
    where not prepared and state <> 'deleted'
    union all
    select 'ocr', ${measure('createdAt')} from items
    where ocr_status in ('queued', 'running') and state <> 'deleted'
    union all
    select 'webhooks', ${measure('updatedAt')} from deliveries
    where state = 'queued' or state = 'sending'
    union all
    select 'jobs', ${measure('createdAt')} from jobs where open and state = 'queued'`;
}

export async function countByState(sql: Db, table: 'deliveries' | 'jobs') {
  const rows = await sql<{ state: string; count: number }[]>`
    select state, count(*) from ${sql(table)} group by state`;
  return Object.fromEntries(rows.map(({ state, count }) => [state, count]));
}

interface Totals {
  ocrPages: number;
  online: number;
  offline: number;
  stoppedInboxes: number;
  stoppedDestinations: number;
  waitingBytes: number;
  historyBytes: number;
  heldExpiries: number;
  cleanupAgeSeconds: number;
  isCleanupOverdue: boolean;
  pausedSchedules: number;
}

export async function selectTotals(sql: Db) {
  const rows = await sql<Totals[]>`
    select
      (select coalesce(sum(pages), 0)::int8 from ocr_usage) as ocr_pages,
      (select count(*) from devices where not revoked and offline_at > now()) as online,
      (select count(*) from devices where not revoked and offline_at <= now()) as offline,
      (select count(*) from inboxes where stop <> 'manual') as stopped_inboxes,
      (select count(*) from destinations where auto_stop is not null and not deleted)
        as stopped_destinations,
      (select coalesce(sum(waiting_bytes), 0)::int8 from tenants) as waiting_bytes,
      (select coalesce(sum(history_bytes), 0)::int8 from tenants) as history_bytes,
      (select count(*) from tenants where expiry_held) as held_expiries,
      greatest(0, extract(epoch from now() - cleaned_up_at))::float8 as cleanup_age_seconds,
      ${isCleanupOverdue(sql)} as is_cleanup_overdue,
      cardinality(paused_schedules) as paused_schedules
    from instance`;
  return only(rows);
}

export async function ping(sql: Db, signal: AbortSignal) {
  await sql`select 1`.signal(signal);
}
