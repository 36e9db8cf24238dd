import { only, type Db } from './connect.ts';

export interface OcrSettings {
  ocrMode: 'off' | 'text' | 'text+tables' | 'text+tables+recognize';
  ocrLang: string;
  ocrDeliver: 'immediate' | 'after_ocr';
  ocrCapture: 'auto' | 'scan' | 'photo';
}

export interface InboxRow extends OcrSettings {
  tenantId: string;
  name: string;
  acceptApi: boolean;
  deviceIds: string[];
  /** Why it is paused, if it is. Any reason but `manual` is an automatic stop. */
  stop: 'manual' | 'limit' | 'limit_bytes' | 'storage_full' | null;
}

export type InboxChanges = Partial<Omit<InboxRow, 'tenantId' | 'name'>>;

export async function selectInboxes(sql: Db, tenantId: string) {
  return sql<InboxRow[]>`select * from inboxes where tenant_id = ${tenantId} order by name`;
}

export async function selectInbox(sql: Db, tenantId: string, name: string) {
  const [row] = await sql<InboxRow[]>`
    select * from inboxes where tenant_id = ${tenantId} and name = ${name}`;
  return row;
}

export async function upsertInbox(sql: Db, tenantId: string, name: string, changes: InboxChanges) {
  const rows = await sql<InboxRow[]>`
    insert into inboxes ${sql({ tenantId, name, ...changes })}
    on conflict (tenant_id, name) do update set ${sql({ name, ...changes })}
    returning *`;
  return only(rows);
}

/** Its automatic stop, if it has one, is kept for `takeOutstandingStop`. */
export async function deleteInbox(sql: Db, tenantId: string, name: string) {
  const { count } = await sql`
    with deleted as (
      delete from inboxes where tenant_id = ${tenantId} and name = ${name} returning *
    ), kept as (
      insert into outstanding_stops (tenant_id, inbox, stop)
      select tenant_id, name, stop from deleted where stop <> 'manual'
    )
    select from deleted`;
  return count === 1;
}

export async function takeOutstandingStop(tx: Db, tenantId: string, name: string) {
  const [row] = await tx<Pick<InboxRow, 'stop'>[]>`
    delete from outstanding_stops where tenant_id = ${tenantId} and inbox = ${name} returning stop`;
  return row;
}
