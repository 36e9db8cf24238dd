import { noBackupRuns } from './backup.ts';
import type { Db } from './connect.ts';
import { getLogRetention, getRetentionTime } from './retention.ts';

export async function insertTrash(tx: Db, tenantId: string, ownerIds: string[]) {
  await tx`
    insert into trash (tenant_id, owner_id)
    select ${tenantId}, id from unnest(${ownerIds}::text[]) as id
    on conflict do nothing`;
}

export async function selectTrash(sql: Db, tenantId: string, limit: number) {
  const rows = await sql<{ ownerId: string }[]>`
    select owner_id from trash where tenant_id = ${tenantId} and ${noBackupRuns(sql)} limit ${limit}`;
  return rows.map((row) => row.ownerId);
}

export async function deleteTrash(sql: Db, tenantId: string, ownerIds: string[]) {
  await sql`delete from trash where tenant_id = ${tenantId} and owner_id = any(${ownerIds})`;
}

/** Those of `ownerIds` that neither a row nor a running backup keeps files for. */
export async function selectUnowned(sql: Db, tenantId: string, ownerIds: string[]) {
  const rows = await sql<{ id: string }[]>`
    select id from unnest(${ownerIds}::text[]) as owners (id)
    where ${noBackupRuns(sql)} and not exists (
      select from items
      where tenant_id = ${tenantId} and items.id = owners.id and state <> 'deleted'
    ) and not exists (
      select from jobs where tenant_id = ${tenantId} and jobs.id = owners.id and open
    )`;
  return rows.map((row) => row.id);
}

/** Deletes up to `limit` rows that nothing reads any more from each table. Returns how many. */
export async function deleteSpentRows(sql: Db, limit: number) {
  const spent = {
    meter_entries: sql`at < now() - interval '25 hours'`,
    idempotent_uploads: sql`created_at < now() - interval '24 hours'`,
    setup_links: sql`expires_at < now()`,
    sessions: sql`expires_at < now()`,
    device_nonces: sql`expires_at < now()`,
    pairings: sql`expires_at < now() - interval '24 hours'`,
    items: sql`state = 'deleted' and updated_at < now() - interval '7 days'`,
    deliveries: sql`
      state in ('delivered', 'failed', 'cancelled') and updated_at < now() - ${getLogRetention(sql)}
      and updated_at < ${getRetentionTime(sql, sql`deliveries.tenant_id`)} - ${getLogRetention(sql)}`,
  };
  let deleted = 0;
  for (const [table, condition] of Object.entries(spent)) {
    const { count } = await sql`
      delete from ${sql(table)}
      where ctid = any(array(select ctid from ${sql(table)} where ${condition} limit ${limit}))`;
    deleted += count;
  }
  return deleted;
}

export async function recordCleanup(sql: Db) {
  await sql`update instance set cleaned_up_at = now()`;
}

export async function updatePausedSchedules(sql: Db, scheduleIds: string[]) {
  await sql`
    update instance set paused_schedules = ${scheduleIds}::text[]
    where paused_schedules <> ${scheduleIds}::text[]`;
}

/** Of the row of `instance`. The clean-up runs every 10 minutes. */
export const isCleanupOverdue = (sql: Db) => sql`cleaned_up_at < now() - interval '1 hour'`;
