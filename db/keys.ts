import { only, secondsFromNow, type Db } from './connect.ts';

export interface KeyRow {
  id: string;
  tenantId: string;
  /** Eight characters that name the key in lists and the audit log. */
  mark: string;
  name: string;
  scope: 'full' | 'print' | 'inbox' | 'calls' | 'upload';
  expiresAt: Date;
  revokedAt: Date | null;
  lastUsedAt: Date | null;
  lastUsedFrom: string | null;
  createdAt: Date;
}

type NewKey = Pick<KeyRow, 'id' | 'tenantId' | 'mark' | 'name' | 'scope' | 'expiresAt'>;

const isLive = (sql: Db) => sql`revoked_at is null and expires_at > clock_timestamp()`;

export async function insertKey(sql: Db, key: NewKey & { hash: Buffer }) {
  return only(await sql<KeyRow[]>`insert into api_keys ${sql(key)} returning *`);
}

export async function selectLiveKey(sql: Db, tenantId: string, hash: Buffer) {
  const [row] = await sql<KeyRow[]>`
    select * from api_keys where tenant_id = ${tenantId} and hash = ${hash} and ${isLive(sql)}`;
  return row;
}

export async function selectKeys(sql: Db, tenantId: string) {
  return sql<KeyRow[]>`select * from api_keys where tenant_id = ${tenantId} order by created_at`;
}

export async function recordKeyUse(sql: Db, tenantId: string, id: string, address: string) {
  await sql`
    update api_keys set last_used_at = now(), last_used_from = ${address}
    where tenant_id = ${tenantId} and id = ${id}
      and (last_used_at is null or last_used_at <= now() - interval '1 minute')`;
}

export async function revokeKey(sql: Db, tenantId: string, mark: string) {
  const [row] = await sql<KeyRow[]>`
    update api_keys set revoked_at = coalesce(revoked_at, now())
    where tenant_id = ${tenantId} and mark = ${mark}
    returning *`;
  return row;
}

/** Brings a live key's expiry forward to `seconds` from now, never back. */
export async function expireKeyWithin(sql: Db, tenantId: string, mark: string, seconds: number) {
  const [row] = await sql<KeyRow[]>`
    update api_keys set expires_at = least(expires_at, date_trunc('milliseconds', ${secondsFromNow(sql, seconds)}))
    where tenant_id = ${tenantId} and mark = ${mark} and ${isLive(sql)}
    returning *`;
  return row;
}
