import { readdir, readFile } from 'node:fs/promises';
import { only, transaction, type Db, type Pool } from './connect.ts';

const FOLDER = new URL('migrations/', import.meta.url);

/** Applies the pending migrations, all or none, and returns their names. */
export async function migrate(pool: Pool) {
  return transaction(pool, async (tx) => {
    await tx`select pg_advisory_xact_lock(hashtext('cloudpaper migrations'))`;
    await tx`
      create table if not exists migrations (
        name text primary key,
        applied_at timestamptz not null default now()
      )`;
    const pending = await pendingMigrations(tx);
    for (const name of pending) {
      await tx.unsafe(await readFile(new URL(name, FOLDER), 'utf8'));
      await tx`insert into migrations (name) values (${name})`;
    }
    return pending;
  });
}

export async function pendingMigrations(sql: Db) {
  const known = (await readdir(FOLDER)).sort();
  const applied = await appliedMigrations(sql);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new Error(`A newer Cloud Paper has migrated this database (${unknown}). Upgrade to it.`);
  }
  return known.filter((name) => !applied.includes(name));
}

export async function appliedMigrations(sql: Db) {
  const { exists } = only(
    await sql<{ exists: boolean }[]>`select to_regclass('migrations') is not null as exists`,
  );
  if (!exists) return [];
  const rows = await sql<{ name: string }[]>`select name from migrations`;
  return rows.map((row) => row.name);
}

/** Records the fingerprint if the database has none yet, and returns the one that it has. */
export async function claimSealingKey(sql: Db, fingerprint: string) {
  await sql`
    insert into instance (sealing_key_fingerprint) values (${fingerprint})
    on conflict do nothing`;
  return selectKeyFingerprint(sql);
}

export async function selectKeyFingerprint(sql: Db) {
  const [row] = await sql<{ fingerprint: string }[]>`
    select sealing_key_fingerprint as fingerprint from instance`;
  return row?.fingerprint;
}

export async function updateKeyFingerprint(tx: Db, fingerprint: string) {
  await tx`update instance set sealing_key_fingerprint = ${fingerprint}`;
}
