import postgres from 'postgres';

/** PgBouncer gives all its errors the code 08P01, a wrong password included. */
const POOLER_OUTAGE =
  /server conn crashed|server login has been failing|cannot connect to server|_timeout|no more connections|shutting down/;

/** Whether PgBouncer reports that it has no server connection to give. */
export function isPoolerOutage(error: unknown) {
  return (
    error instanceof postgres.PostgresError &&
    error.code === '08P01' &&
    POOLER_OUTAGE.test(error.message)
  );
}

/**
 * Throws if two client connections do not each keep a backend of their own. Behind such a pooler,
 * LISTEN and the backup's advisory lock would fail without an error. Ends `temporary`.
 */
export async function assertSessionPooling(persistent: postgres.Sql, temporary: postgres.Sql) {
  try {
    // Reserved, so that a reconnect is an error and not a change of pid.
    using session = await persistent.reserve();
    const pid = await getBackendPid(session);
    // A pooler reuses either the last backend, or each in turn.
    const isStable = (await getBackendPid(session)) === pid;
    if (isStable && (await getBackendPid(temporary)) !== pid) return;
  } finally {
    await temporary.end({ timeout: 1 });
  }
  throw new Error(
    'DATABASE_URL points at a pooler in transaction or statement mode, which breaks LISTEN and backups. ' +
      'Set pool_mode = session, or connect to PostgreSQL directly.',
  );
}

async function getBackendPid(sql: postgres.ISql) {
  // The simple protocol, because such a pooler may not support prepared statements.
  const [row] = await sql<{ pid: number }[]>`select pg_backend_pid() as pid`.simple();
  return row?.pid;
}
