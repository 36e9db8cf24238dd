import { only, type Db } from './connect.ts';
import type { ItemRow } from './items.ts';
import { pageClause, paged, type PageRequest } from './paging.ts';
import { getRetentionTime } from './retention.ts';

export interface HistoryFilter {
  inbox?: string;
  kind?: ItemRow['kind'];
  since?: Date;
  until?: Date;
}

const archived = (sql: Db, tenantId: string) =>
  sql`items where tenant_id = ${tenantId} and state = 'archived'`;

const olderThan = (sql: Db, days: number, time = sql`now()`) =>
  sql`archived_at <= ${time} - make_interval(days => ${days})`;

export async function selectHistory(
  sql: Db,
  tenantId: string,
  { inbox, kind, since, until }: HistoryFilter,
  page: PageRequest,
) {
  const rows = await sql<ItemRow[]>`
    select * from ${archived(sql, tenantId)}
      ${inbox ? sql`and inbox = ${inbox}` : sql``}
      ${kind ? sql`and kind = ${kind}` : sql``}
      ${since ? sql`and created_at >= ${since}` : sql``}
      ${until ? sql`and created_at < ${until}` : sql``}
    ${pageClause(sql, 'newest', page)}`;
  return paged(rows, page);
}

export async function countOlderThan(sql: Db, tenantId: string, days: number) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from ${archived(sql, tenantId)} and ${olderThan(sql, days)}`;
  return only(rows).count;
}

export async function selectExpiredIds(sql: Db, tenantId: string, days: number, limit: number) {
  const rows = await sql<{ id: string }[]>`
    select id from ${archived(sql, tenantId)}
      and ${olderThan(sql, days, getRetentionTime(sql, tenantId))}
    order by archived_at limit ${limit}`;
  return rows.map((row) => row.id);
}

export async function selectOldest(sql: Db, tenantId: string, limit: number) {
  return sql<{ id: string; size: number }[]>`
    select id, size from ${archived(sql, tenantId)} order by created_at, seq limit ${limit}`;
}
