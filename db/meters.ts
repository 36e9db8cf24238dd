// A meter counts something over sliding windows of up to a day, at the same cost however much it
// has counted. Reading and adding must happen under one lock: the tenant's, or `lockMeter`.
import type { Db } from './connect.ts';

export async function lockMeter(tx: Db, tenantId: string, meter: string) {
  await tx`select pg_advisory_xact_lock(hashtextextended(${`${tenantId} ${meter}`}, 0))`;
}

const latest = (sql: Db, tenantId: string, meter: string) => sql`
  select total, at from meter_entries
  where tenant_id = ${tenantId} and meter = ${meter}
  order by at desc, total desc limit 1`;

/** How much was counted in each of the windows, given in seconds. */
export async function readMeter(
  sql: Db,
  tenantId: string,
  meter: string,
  windows: readonly number[],
) {
  const rows = await sql<{ used: number }[]>`
    select coalesce(latest.total - earliest.total + earliest.amount, 0) as used
    from unnest(${windows}::int[]) with ordinality as windows (seconds, place)
    left join (${latest(sql, tenantId, meter)}) latest on true
    left join lateral (
      select total, amount from meter_entries
      where tenant_id = ${tenantId} and meter = ${meter}
        and at > greatest(statement_timestamp(), latest.at) - make_interval(secs => windows.seconds)
      order by at, total limit 1
    ) earliest on true
    order by place`;
  return rows.map((row) => row.used);
}

export async function addToMeter(sql: Db, tenantId: string, meter: string, amount: number) {
  // `greatest` keeps the entries in order from when the clock is set back until they are rebased.
  await sql`
    with latest as (${latest(sql, tenantId, meter)})
    insert into meter_entries (tenant_id, meter, at, amount, total)
    values (
      ${tenantId}, ${meter}, greatest(clock_timestamp(), (select at from latest)),
      ${amount}, coalesce((select total from latest), 0) + ${amount}
    )`;
}

export async function clearMeter(sql: Db, tenantId: string, meter: string) {
  await sql`delete from meter_entries where tenant_id = ${tenantId} and meter = ${meter}`;
}
