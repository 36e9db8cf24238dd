import { secondsFromNow, type Db } from './connect.ts';

export interface SetupLinkRow {
  hash: Buffer;
  tenantId: string;
  userId: string | null;
  issuedBy: string | null;
}

export async function insertSetupLink(sql: Db, link: SetupLinkRow, seconds: number) {
  await sql`insert into setup_links ${sql({ ...link, expiresAt: secondsFromNow(sql, seconds) })}`;
}

export async function selectSetupLink(sql: Db, tenantId: string, hash: Buffer) {
  const [row] = await sql<SetupLinkRow[]>`
    select * from setup_links
    where tenant_id = ${tenantId} and hash = ${hash} and expires_at > clock_timestamp()`;
  return row;
}

/** With no user, the links that make an owner. */
export async function deleteLinksFor(sql: Db, tenantId: string, userId: string | null) {
  await sql`
    delete from setup_links
    where tenant_id = ${tenantId} and user_id is not distinct from ${userId}`;
}

export async function deleteLinksIssuedBy(sql: Db, tenantId: string, userId: string) {
  await sql`delete from setup_links where tenant_id = ${tenantId} and issued_by = ${userId}`;
}
