import { only, type Db } from './connect.ts';

export async function countStoredItems(sql: Db, tenantId: string) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from items where tenant_id = ${tenantId} and state <> 'deleted'`;
  return only(rows).count;
}

/** Frees the tenant's host name, and rejects every request that is still in flight. */
export async function markTenantDeleted(tx: Db, tenantId: string) {
  await tx`
    update tenants
    set deleted_at = now(), ref = id, name = '', pause_reason = '', access = 'suspended',
      expiry_held = false, waiting_bytes = 0, history_bytes = 0, history_items = 0
    where id = ${tenantId}`;
}

export async function selectDeletedTenantIds(sql: Db) {
  const rows = await sql<{ id: string }[]>`select id from tenants where deleted_at is not null`;
  return rows.map((row) => row.id);
}

/** Each table comes before those that it references. Tables that are not listed cascade. */
const TENANT_TABLES = [
  ...['deliveries', 'connections', 'jobs', 'items', 'calls', 'destinations', 'printers'],
  ...['pairings', 'devices', 'budgets', 'inboxes', 'outstanding_stops', 'document_types'],
  ...['setup_links', 'users', 'api_keys', 'idempotent_uploads', 'ocr_usage', 'meter_entries'],
  'audit_events',
];

/**
 * Deletes up to `limit` rows from the first table that has any. Their files go in the trash, and
 * their workflows are woken so that they end. Returns the row count.
 */
export async function deleteTenantRows(tx: Db, tenantId: string, limit: number) {
  const isOpen: Record<string, ReturnType<Db>> = {
    items: tx`state in ('received', 'acked')`,
    jobs: tx`open`,
    deliveries: tx`state in ('sending', 'retrying')`,
  };
  for (const table of TENANT_TABLES) {
    const deleteBatch = tx`
      delete from ${tx(table)} where ctid = any(array(
        select ctid from ${tx(table)} where tenant_id = ${tenantId} limit ${limit}
      ))`;
    const { count } = await (isOpen[table]
      ? tx`
        with deleted as (${deleteBatch} returning tenant_id, id, ${isOpen[table]} as is_open),
        woken as (
          insert into outbox (tenant_id, workflow_id, action)
          select tenant_id, id, 'wake' from deleted where is_open
        ),
        trashed as (
          insert into trash (tenant_id, owner_id)
          select tenant_id, id from deleted where ${table !== 'deliveries'} on conflict do nothing
        )
        select from deleted`
      : deleteBatch);
    if (count > 0) return count;
  }
  return 0;
}
