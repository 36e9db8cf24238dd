import type { Db } from './connect.ts';
import { pageClause, paged, type PageRequest, type Position } from './paging.ts';

export type AuditDetail = Record<string, string | number | boolean | null | undefined | string[]>;

export interface AuditRow extends Position {
  id: string;
  tenantId: string;
  kind: string;
  actor: string;
  detail: AuditDetail;
}

export async function insertAuditEvent(sql: Db, event: Omit<AuditRow, keyof Position>) {
  await sql`
    insert into audit_events (id, tenant_id, kind, actor, detail)
    values (${event.id}, ${event.tenantId}, ${event.kind}, ${event.actor}, ${sql.json(event.detail)})`;
}

export async function selectAuditEvents(sql: Db, tenantId: string, page: PageRequest) {
  const rows = await sql<AuditRow[]>`
    select * from audit_events where tenant_id = ${tenantId} ${pageClause(sql, 'newest', page)}`;
  return paged(rows, page);
}
