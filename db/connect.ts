import postgres from 'postgres';
import { assertSessionPooling, isPoolerOutage } from './pooler.ts';
import { Watchdog } from './watchdog.ts';

export type Pool = postgres.Sql;

/** The pool or a transaction. */
export type Db = postgres.ISql;

const INT8 = 20;
const DEADLOCK = '40P01';

/** Node's codes for a lost server, postgres.js's own, and PostgreSQL's for "not now". */
const UNAVAILABLE =
  /^(ECONNRE|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|CONNECT|QUE(UE|RY)_TIMEOUT|53300|57P0)/;

const OPTIONS = {
  max: 10,
  // A wait this long means overload, which the API reports as 503.
  queue_timeout: 10,
  connect_timeout: 10,
  backoff: (attempt: number) => Math.min(0.05 * 2 ** attempt, 1),
  onnotice: () => {},
  // Our counts and sizes stay far below 2^53.
  types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
  transform: { column: { from: postgres.toCamel, to: postgres.fromCamel } },
  // PgBouncer rejects most other startup parameters.
  connection: { application_name: 'cloudpaper' },
};

/** With `querySeconds` 0, a query may take as long as it needs, and waits out a stalled server. */
export function connect(url: string, querySeconds = 120): Pool {
  const watchdog = new Watchdog();
  const createSingleConnection = (): Pool =>
    postgres(url, { ...OPTIONS, max: 1, max_lifetime: null, socket: watchdog.openSocket });
  const heartbeat = createSingleConnection();
  if (querySeconds > 0) watchdog.start(() => heartbeat`select 1`);
  let poolingCheck: Promise<void> | undefined;

  const pool = postgres(url, {
    ...OPTIONS,
    query_timeout: querySeconds,
    async socket(...target) {
      watchdog.assertResponsive();
      await (poolingCheck ??= assertSessionPooling(heartbeat, createSingleConnection()).catch(
        (error: unknown) => {
          poolingCheck = undefined;
          throw error;
        },
      ));
      return watchdog.openSocket(...target);
    },
  });

  const endPool = pool.end.bind(pool);
  pool.end = async (options) => {
    await endPool(options);
    await heartbeat.end({ timeout: 1 });
    watchdog.stop();
  };
  return pool;
}

/** For migrations and backups, which come before there can be a hub and grow with the data. */
export async function withConnection<T>(url: string, work: (sql: Pool) => Promise<T>) {
  const sql = connect(url, 0);
  try {
    return await work(sql);
  } finally {
    await sql.end({ timeout: 5 });
  }
}

/** Runs `work` in a transaction, and again if PostgreSQL chose it to end a deadlock. */
export async function transaction<T>(pool: Pool, work: (tx: Db) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await pool.begin((tx) => {
        // Not awaited, which saves a round trip. If it fails, `begin` rejects.
        tx`set local idle_in_transaction_session_timeout = '120s'`.catch(() => {});
        return work(tx);
      });
    } catch (error) {
      const deadlocked = error instanceof postgres.PostgresError && error.code === DEADLOCK;
      if (!deadlocked || tries === 3) throw error;
    }
  }
}

/** Commits without waiting for the disk. Only for what is safe to lose in a power cut. */
export async function relaxDurability(tx: Db) {
  await tx`set local synchronous_commit = off`;
}

/** Whether the database was too busy or out of reach, as opposed to refusing the query. */
export function isUnavailable(error: unknown) {
  const { code } = Object(error) as { code?: unknown };
  return UNAVAILABLE.test(String(code)) || isPoolerOutage(error);
}

/** The row of a query that always returns one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}

/** A value for a `json` column. `sql.json` would pass through jsonb, which sorts keys and refuses NUL. */
export function verbatimJson(sql: Db, value: unknown) {
  return sql`${JSON.stringify(value)}::text::json`;
}

/** A time that many seconds from now, by the database's clock, which every process shares. */
export function secondsFromNow(sql: Db, seconds: number) {
  return sql`clock_timestamp() + make_interval(secs => ${seconds})`;
}

/** The milliseconds left until the time in `column`, at least 0. */
export function millisecondsUntil(sql: Db, column: string) {
  return sql`greatest(0, ceil(extract(epoch from ${sql(column)} - clock_timestamp()) * 1000))::int8`;
}
