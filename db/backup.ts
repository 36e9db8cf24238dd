import { only, type Db } from './connect.ts';

const lock = (sql: Db) => sql`hashtext('cloudpaper backup')`;

/**
 * A condition for every query that picks files to remove. Where it holds, any backup's snapshot
 * comes after the query's own, so that backup does not list the files either.
 */
export const noBackupRuns = (sql: Db) =>
  sql`(select pg_try_advisory_xact_lock_shared(${lock(sql)}))`;

export interface StoredItem {
  tenantId: string;
  id: string;
  sha256: string;
}

/**
 * Runs `dump` on a snapshot, then yields the items that had files in it. `sql` is a reserved
 * connection, and no stored file is removed until it closes.
 */
export async function* snapshotItems(sql: Db, dump: (snapshot: string) => Promise<void>) {
  await sql`set idle_in_transaction_session_timeout = 0`;
  await sql`select pg_advisory_lock(${lock(sql)})`;
  await sql`begin isolation level repeatable read`;
  const { id } = only(await sql<{ id: string }[]>`select pg_export_snapshot() as id`);
  // Held past the commit, so that hours of copying do not keep a snapshot and hold up vacuum.
  await sql`
    declare stored_items cursor with hold for
    select tenant_id, id, sha256 from items where state <> 'deleted'`;
  await dump(id);
  await sql`commit`;

  const fetch = () => sql<StoredItem[]>`fetch 500 from stored_items`;
  for (let rows; (rows = await fetch()).length > 0;) yield* rows;
}

export async function* streamStoredItemIds(sql: Db) {
  const batches = sql<{ id: string }[]>`select id from items where state <> 'deleted'`.cursor(1000);
  for await (const rows of batches) yield* rows.map((row) => row.id);
}

/** All stored items, or `limit` random ones if there are more. */
export async function selectItemSample(sql: Db, limit: number) {
  return sql<StoredItem[]>`
    select tenant_id, id, sha256 from items where state <> 'deleted' order by random() limit ${limit}`;
}

export async function hasTables(sql: Db) {
  const { count } = await sql`select from pg_tables where schemaname = current_schema() limit 1`;
  return count > 0;
}

/** A restored database has no statistics, and would plan badly until autovacuum got to it. */
export async function analyze(sql: Db) {
  await sql`analyze`;
}
