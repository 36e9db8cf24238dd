// PostgreSQL keeps a deleted value in its table file, index files and WAL until it reuses the space.
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import type { Db, Pool } from './connect.ts';

const LOCK_NOT_AVAILABLE = '55P03';
const INSUFFICIENT_PRIVILEGE = '42501';
const MAX_LOCK_ATTEMPTS = 3;

/** A rewrite copies the deleted rows that an open transaction can still see. */
const MAX_SNAPSHOT_WAIT_MS = 5000;

/**
 * Rewrites each table of up to `maxTableBytes` without its deleted rows, then removes the old WAL.
 * A rewrite blocks its table. Returns what still holds deleted values: table names, and `WAL`.
 */
export async function compactDatabase(pool: Pool, maxTableBytes: number) {
  const sql = await pool.reserve();
  try {
    // A waiting rewrite blocks every later query on its table.
    await sql`set lock_timeout = '1s'`;
    const tables = await sql<{ name: string; bytes: number }[]>`
      select tablename as name, pg_total_relation_size(quote_ident(tablename)) as bytes
      from pg_tables where schemaname = current_schema() order by name`;
    if (!(await waitForOlderSnapshots(sql))) return [...tables.map(({ name }) => name), 'WAL'];

    const skipped = [];
    for (const { name, bytes } of tables) {
      if (bytes > maxTableBytes || !(await rewriteTable(sql, name))) skipped.push(name);
    }
    if (!(await resetStatistics(sql))) skipped.push('pg_statistic');
    if (!(await removeOldWal(sql))) skipped.push('WAL');
    return skipped;
  } finally {
    sql.release();
  }
}

async function waitForOlderSnapshots(sql: Db) {
  const [current] = await sql<{ id: string }[]>`select pg_current_xact_id()::xid::text as id`;
  for (const end = performance.now() + MAX_SNAPSHOT_WAIT_MS; performance.now() < end;) {
    const { count } = await sql`
      select from pg_stat_activity
      where datname = current_database() and backend_type = 'client backend'
        and greatest(age(backend_xmin), age(backend_xid)) > age(${current!.id}::text::xid)`;
    if (count === 0) return true;
    await sleep(50);
  }
  return false;
}

async function rewriteTable(sql: Db, name: string) {
  for (let attempt = 1; attempt <= MAX_LOCK_ATTEMPTS; attempt++) {
    if (await succeedsUnless(LOCK_NOT_AVAILABLE, sql`vacuum full ${sql(name)}`)) return true;
  }
  return false;
}

/** ANALYZE keeps the sample values of an empty table, and of a column that it no longer samples. */
async function resetStatistics(sql: Db) {
  // One transaction, so that no query is planned without statistics. Its lock blocks no query.
  const resample = sql`
    set local lock_timeout = 0;
    delete from pg_statistic where starelid in (
      select oid from pg_class where relnamespace = current_schema()::regnamespace
    );
    analyze`.simple();
  return (
    (await succeedsUnless(INSUFFICIENT_PRIVILEGE, resample)) &&
    (await waitForOlderSnapshots(sql)) &&
    rewriteTable(sql, 'pg_statistic')
  );
}

async function removeOldWal(sql: Db) {
  const [setting] = await sql<{ walRecycle: string }[]>`show wal_recycle`;
  return (
    (await succeedsUnless(INSUFFICIENT_PRIVILEGE, sql`select pg_switch_wal()`)) &&
    (await succeedsUnless(INSUFFICIENT_PRIVILEGE, sql`checkpoint`)) &&
    // A recycled segment keeps its content under a new name.
    setting?.walRecycle === 'off'
  );
}

/** False if the query fails with `errorCode`. Any other error is thrown. */
async function succeedsUnless(errorCode: string, query: Promise<unknown>) {
  try {
    await query;
    return true;
  } catch (error) {
    if (error instanceof postgres.PostgresError && error.code === errorCode) return false;
    throw error;
  }
}
