import { secondsFromNow, type Db } from './connect.ts';
import type { UserRow } from './users.ts';

export async function insertSession(sql: Db, userId: string, hash: Buffer, seconds: number) {
  await sql`
    insert into sessions (hash, user_id, expires_at)
    values (${hash}, ${userId}, ${secondsFromNow(sql, seconds)})`;
}

export async function selectSessionUser(sql: Db, tenantId: string, hash: Buffer) {
  const [row] = await sql<UserRow[]>`
    select users.* from sessions join users on users.id = user_id
    where tenant_id = ${tenantId} and hash = ${hash} and expires_at > clock_timestamp()`;
  return row;
}

export async function deleteSession(sql: Db, hash: Buffer) {
  await sql`delete from sessions where hash = ${hash}`;
}

export async function deleteSessionsOf(sql: Db, userId: string) {
  await sql`delete from sessions where user_id = ${userId}`;
}
