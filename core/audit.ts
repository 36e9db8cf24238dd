import { insertAuditEvent, selectAuditEvents, type AuditDetail } from '../db/audit.ts';
import type { Db } from '../db/connect.ts';
import type { PageRequest } from '../db/paging.ts';
import type { Hub } from './hub.ts';
import { newId } from './ids.ts';
import type { Caller } from './tenants/caller.ts';

type Actor = Omit<Caller, 'tenant'> & { tenant: { id: string } };

/** Records a change, in its transaction. The log outlives items, so it holds nothing from them. */
export async function audit(sql: Db, caller: Actor, kind: string, detail: AuditDetail = {}) {
  await insertAuditEvent(sql, {
    id: newId('evt'),
    tenantId: caller.tenant.id,
    kind,
    actor: caller.person || caller.via,
    detail: { ...detail, via: caller.via },
  });
}

export function listAuditEvents(hub: Hub, { tenant }: Caller, page: PageRequest) {
  return selectAuditEvents(hub.sql, tenant.id, page);
}
