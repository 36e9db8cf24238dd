// Queries that keep stored deadlines correct when the database's clock jumps. They span all tenants.
import { only, type Db } from './connect.ts';

/** Seconds since the last `recordClockCheck`. Negative if the clock has been set back. */
export async function selectClockGap(sql: Db) {
  const rows = await sql<{ seconds: number }[]>`
    select extract(epoch from clock_timestamp() - clock_checked_at)::float8 as seconds
    from instance`;
  return only(rows).seconds;
}

export async function lockClock(tx: Db) {
  await tx`select from instance for no key update`;
}

/** Records the time at which the gap was read, so that the next check sees a jump since then. */
export async function recordClockCheck(tx: Db, gapSeconds: number) {
  await tx`update instance set clock_checked_at = clock_checked_at + make_interval(secs => ${gapSeconds})`;
}

/** The margin covers rounding to milliseconds and small corrections by NTP. */
const isInFuture = (sql: Db, column: string) =>
  sql`${sql(column)} > statement_timestamp() + interval '2 seconds'`;

/** The same interval from now as `deadline` had from `start`. */
const rebaseDeadline = (sql: Db, deadline: string, start: string) =>
  sql`${sql(deadline)} = statement_timestamp() + (${sql(deadline)} - ${sql(start)})`;

/**
 * Restarts the deadlines that a faster clock wrote, and wakes their workflows. Records such as
 * `created_at` stay as they are, since the current clock may be the wrong one. Returns the row count.
 */
export async function rebaseFutureDeadlines(tx: Db) {
  const openRows = {
    items: tx`state in ('received', 'acked')`,
    deliveries: tx`state in ('sending', 'retrying')`,
    jobs: tx`open`,
  };
  let rowCount = 0;
  for (const [table, isOpen] of Object.entries(openRows)) {
    const { count } = await tx`
      with rebased as (
        update ${tx(table)}
        set ${rebaseDeadline(tx, 'dueAt', 'updatedAt')}, updated_at = statement_timestamp()
        where ${isOpen} and ${isInFuture(tx, 'updatedAt')}
        returning tenant_id, id
      )
      insert into outbox (tenant_id, workflow_id, action) select tenant_id, id, 'wake' from rebased`;
    rowCount += count;
  }
  const results = await Promise.all([
    tx`
      update devices
      set ${rebaseDeadline(tx, 'offlineAt', 'lastSeen')},
        ${rebaseDeadline(tx, 'staleAt', 'lastSeen')}, last_seen = statement_timestamp()
      where ${isInFuture(tx, 'lastSeen')}`,
    tx`
      update pairings
      set ${rebaseDeadline(tx, 'expiresAt', 'createdAt')}, created_at = statement_timestamp()
      where ${isInFuture(tx, 'createdAt')}`,
    // Future entries keep their spacing. Older ones move only as far as their order requires.
    tx`
      update meter_entries
      set at = case when at >= first_at then at - excess else first_at - excess end
      from (
        select tenant_id, meter, min(at) as first_at, max(at) - statement_timestamp() as excess
        from meter_entries where ${isInFuture(tx, 'at')} group by tenant_id, meter
      ) future
      where (meter_entries.tenant_id, meter_entries.meter) = (future.tenant_id, future.meter)
        and at > first_at - excess`,
  ]);
  return results.reduce((sum, { count }) => sum + count, rowCount);
}

/** Limits each time that only throttles or expires something to what the current clock would write. */
export async function clampFutureTimes(tx: Db, maxSeconds: { session: number; setupLink: number }) {
  const columns = [
    ['sessions', 'expiresAt', maxSeconds.session],
    ['setup_links', 'expiresAt', maxSeconds.setupLink],
    ['idempotent_uploads', 'createdAt', 0],
    ['api_keys', 'lastUsedAt', 0],
    ['mailed_alerts', 'mailedAt', 0],
    ['instance', 'cleanedUpAt', 0],
  ] as const;
  for (const [table, column, seconds] of columns) {
    const latest = tx`statement_timestamp() + make_interval(secs => ${seconds})`;
    await tx`update ${tx(table)} set ${tx(column)} = ${latest} where ${tx(column)} > ${latest}`;
  }
}

/** Gives the items that fell due within the gap the time that they had left before it. */
export async function excludeClockGap(tx: Db, gapSeconds: number) {
  const gap = tx`make_interval(secs => ${gapSeconds})`;
  await tx`update instance set cleaned_up_at = least(cleaned_up_at + ${gap}, now())`;
  // `updated_at` moves too, so that `rebaseFutureDeadlines` finds the row if the clock is set back.
  const { count } = await tx`
    update items set due_at = due_at + ${gap}, updated_at = least(updated_at + ${gap}, now())
    where state in ('received', 'acked') and due_at < now()`;
  return count;
}
