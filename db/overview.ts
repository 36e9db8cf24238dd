import { only, type Db } from './connect.ts';

interface DayRow {
  printed: number;
  received: number;
}

/** For each of the days that begin at `starts`, of which the last has not ended. */
export async function selectDays(sql: Db, tenantId: string, starts: Date[]) {
  const times = starts.map((start) => start.toISOString());
  return sql<DayRow[]>`
    with days as (
      select start, lead(start, 1, 'infinity') over (order by start) as next
      from unnest(${times}::text[]::timestamptz[]) as start
    )
    select
      (select coalesce(sum(pages * copies), 0) from jobs
        where tenant_id = ${tenantId} and state = 'done'
          and created_at >= start and created_at < next) as printed,
      (select count(*) from items
        where tenant_id = ${tenantId} and created_at >= start and created_at < next) as received
    from days order by start`;
}

export type ProgressRow = Record<'inbox' | 'read' | 'pc' | 'printed' | 'delivered', boolean>;

export async function selectProgress(sql: Db, tenantId: string) {
  const from = (table: string) => sql`select from ${sql(table)} where tenant_id = ${tenantId}`;
  const rows = await sql<ProgressRow[]>`
    select
      exists (${from('inboxes')}) as inbox,
      exists (${from('ocr_usage')} and pages > 0) as read,
      exists (${from('devices')}) as pc,
      exists (${from('jobs')} and state = 'done') as printed,
      exists (${from('deliveries')} and state = 'delivered') as delivered`;
  return only(rows);
}
