// What a tenant's retention periods and plan limits delete.
import { only, type Db } from './connect.ts';

/** How long calls and settled deliveries are kept. */
export const getLogRetention = (sql: Db) => sql`interval '30 days'`;

/** The time from which the tenant's retention periods count back. Null while expiry is held. */
export const getRetentionTime = (sql: Db, tenantId: string | ReturnType<Db>) => sql`(
  select least(retention_time, now()) from tenants
  where tenants.id = ${tenantId} and not expiry_held
)`;

/** What would expire if the tenant's retention time moved to now. */
export interface PendingExpiry {
  itemCount: number;
  /** Calls and failed deliveries. */
  recordCount: number;
  /** How far the retention time would move. */
  gapSeconds: number;
  /** How long ago the oldest item should have expired. */
  overdueSeconds: number;
}

export async function selectPendingExpiry(sql: Db, tenantId: string, historyDays: number) {
  const itemCutoff = sql`now() - make_interval(days => ${historyDays})`;
  const recordCutoff = sql`now() - ${getLogRetention(sql)}`;
  const rows = await sql<PendingExpiry[]>`
    select expired.*, extract(epoch from now() - retention_time)::float8 as gap_seconds,
      (select count(*) from calls where tenant_id = ${tenantId} and created_at <= ${recordCutoff})
      + (
        select count(*) from deliveries
        where tenant_id = ${tenantId} and state = 'failed' and updated_at < ${recordCutoff}
      ) as record_count
    from tenants, (
      select count(*) as item_count,
        coalesce(extract(epoch from ${itemCutoff} - min(archived_at)), 0)::float8 as overdue_seconds
      from items
      where tenant_id = ${tenantId} and state = 'archived' and archived_at <= ${itemCutoff}
    ) expired
    where tenants.id = ${tenantId}`;
  return only(rows);
}

export async function advanceRetentionTime(tx: Db, tenantId: string) {
  await tx`update tenants set retention_time = now(), expiry_held = false where id = ${tenantId}`;
}

export async function markExpiryHeld(tx: Db, tenantId: string) {
  await tx`update tenants set expiry_held = true where id = ${tenantId}`;
}

interface StorageLimits {
  history_days: number;
  history_max_items: number;
  capacity_bytes: number;
}

/**
 * How many stored items these limits have no room for. Items that are not archived yet count too,
 * where they would be deleted on reaching history.
 */
export async function countItemsOverLimits(sql: Db, tenantId: string, limits: StorageLimits) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from (
      select archived_at, sum(size) over newer as total_bytes, count(*) over newer as item_count
      from items where tenant_id = ${tenantId} and state <> 'deleted'
      window newer as (order by state = 'archived', created_at desc, seq desc)
    ) stored
    where total_bytes > ${limits.capacity_bytes}::int8
      or item_count > ${limits.history_max_items}::int8
      or coalesce(archived_at, now()) <= now() - make_interval(days => ${limits.history_days})`;
  return only(rows).count;
}
