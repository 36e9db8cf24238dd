import { only, secondsFromNow, type Db } from './connect.ts';
import { pageClause, paged, type PageRequest, type Position } from './paging.ts';
import { getLogRetention, getRetentionTime } from './retention.ts';

/** Its `createdAt` is when the phone rang. */
export interface CallRow extends Position {
  id: string;
  tenantId: string;
  deviceId: string;
  key: string;
  line: string;
  number: string;
  name: string;
  reason: '' | 'withheld' | 'unavailable';
}

const oldestKept = (sql: Db, time = sql`now()`) => sql`${time} - ${getLogRetention(sql)}`;

// A call is gone on time for readers, however late the clean-up runs.
const kept = (sql: Db, tenantId: string) =>
  sql`select * from calls where tenant_id = ${tenantId} and created_at > ${oldestKept(sql)}`;

export async function insertCall(tx: Db, call: Omit<CallRow, keyof Position>, ageSeconds: number) {
  const row = { ...call, createdAt: secondsFromNow(tx, -ageSeconds) };
  return only(await tx<CallRow[]>`insert into calls ${tx(row)} returning *`);
}

export async function selectCallByKey(sql: Db, tenantId: string, deviceId: string, key: string) {
  const [row] = await sql<CallRow[]>`
    select * from calls where tenant_id = ${tenantId} and device_id = ${deviceId} and key = ${key}`;
  return row;
}

export async function selectCall(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<CallRow[]>`${kept(sql, tenantId)} and id = ${id}`;
  return row;
}

export async function selectCalls(
  sql: Db,
  tenantId: string,
  since: Date | undefined,
  page: PageRequest,
) {
  const rows = await sql<CallRow[]>`
    ${kept(sql, tenantId)} ${since ? sql`and created_at >= ${since}` : sql``}
    ${pageClause(sql, 'newest', page)}`;
  return paged(rows, page);
}

/** Deletes up to `limit` calls that have had their 30 days, and returns their ids. */
export async function deleteOldCalls(tx: Db, tenantId: string, limit: number) {
  const rows = await tx<{ id: string }[]>`
    delete from calls
    where id = any(array(
      select id from calls
      where tenant_id = ${tenantId} and created_at <= ${oldestKept(tx, getRetentionTime(tx, tenantId))}
      limit ${limit}
    ))
    returning id`;
  return rows.map((row) => row.id);
}
