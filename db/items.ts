import { millisecondsUntil, only, secondsFromNow, type Db } from './connect.ts';
import type { OcrSettings } from './inboxes.ts';
import { pageClause, paged, type PageRequest, type Position } from './paging.ts';

export type OcrStatus =
  'none' | 'queued' | 'running' | 'done' | 'partial' | 'unreadable' | 'failed' | 'skipped';

export type OcrCode =
  | 'unreadable'
  | 'unsupported_document'
  | 'ocr_timeout'
  | 'ocr_failed'
  | 'ocr_unavailable'
  | 'plan_disabled'
  | 'quota_exceeded';

export interface NewItem extends OcrSettings {
  id: string;
  tenantId: string;
  inbox: string;
  deviceId: string;
  source: string;
  uploadedBy: string;
  filename: string;
  mime: 'application/pdf' | 'image/jpeg' | 'image/png' | 'image/tiff';
  kind: 'scan' | 'fax' | 'file' | 'photo';
  caller: string;
  size: number;
  sha256: string;
  sentSha256: string;
  pages: number | null;
  ocrId: string | null;
  ocrStatus: OcrStatus;
  ocrCode: OcrCode | null;
}

export interface ItemRow extends NewItem, Position {
  state: 'received' | 'acked' | 'archived' | 'deleted';
  prepared: boolean;
  ackBy: string;
  ackResult: '' | 'ok' | 'rejected';
  ocrPagesTotal: number;
  ocrPagesDone: number;
  ocrTables: number;
  archivedAt: Date | null;
  updatedAt: Date;
}

export async function insertItem(sql: Db, item: NewItem, dueInSeconds: number) {
  const row = { ...item, dueAt: secondsFromNow(sql, dueInSeconds) };
  return only(await sql<ItemRow[]>`insert into items ${sql(row)} returning *`);
}

export async function selectItem(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<(ItemRow & { dueInMs: number })[]>`
    select *, ${millisecondsUntil(sql, 'dueAt')} as due_in_ms
    from items where tenant_id = ${tenantId} and id = ${id}`;
  return row;
}

export async function selectInboxItems(
  sql: Db,
  tenantId: string,
  inbox: string,
  states: 'received' | 'all',
  page: PageRequest,
) {
  const rows = await sql<ItemRow[]>`
    select * from items
    where tenant_id = ${tenantId} and inbox = ${inbox}
      ${states === 'all' ? sql`` : sql`and state = 'received'`}
    ${pageClause(sql, 'oldest', page)}`;
  return paged(rows, page);
}

/**
 * The item that the same bytes became in this inbox within 24 hours, if it is still stored. One that
 * was rejected does not count: whoever sends it again expects a receiver to get it.
 */
export async function selectDuplicate(sql: Db, tenantId: string, inbox: string, sha256: string) {
  const [row] = await sql<ItemRow[]>`
    with same_bytes as materialized (
      select * from items
      where tenant_id = ${tenantId} and sent_sha256 = ${sha256} and state <> 'deleted'
        and ack_result <> 'rejected'
        and created_at between now() - interval '24 hours' and now() + interval '24 hours'
    )
    select * from same_bytes where inbox = ${inbox} limit 1`;
  return row;
}

/** Changes an item. `dueInSeconds` moves the time at which it is archived or deleted. */
export async function updateItem(
  sql: Db,
  { tenantId, id }: Pick<ItemRow, 'tenantId' | 'id'>,
  { dueInSeconds, ...changes }: Partial<ItemRow> & { dueInSeconds?: number },
) {
  const rows = await sql<ItemRow[]>`
    update items set ${sql(changes)}, updated_at = clock_timestamp()
      ${dueInSeconds === undefined ? sql`` : sql`, due_at = ${secondsFromNow(sql, dueInSeconds)}`}
    where tenant_id = ${tenantId} and id = ${id}
    returning *`;
  return only(rows);
}

export async function archiveItem(tx: Db, { tenantId, id }: ItemRow) {
  await tx`
    update items
    set state = 'archived', archived_at = clock_timestamp(), updated_at = clock_timestamp()
    where tenant_id = ${tenantId} and id = ${id}`;
}

/** Erases all that the documents told us, and leaves each row as a marker that says `deleted`. */
export async function eraseItems(tx: Db, tenantId: string, ids: string[]) {
  await tx`
    with erased as (
      update items
      set state = 'deleted', filename = '', caller = '', source = '', updated_at = clock_timestamp()
      where tenant_id = ${tenantId} and id = any(${ids})
      returning id
    ),
    pages as (delete from ocr_pages where item_id in (select id from erased)),
    fields as (delete from recognitions where item_id in (select id from erased))
    delete from catalogue where item_id in (select id from erased)`;
}

export async function selectDueItemIds(sql: Db, tenantId: string) {
  const rows = await sql<{ id: string }[]>`
    select id from items
    where tenant_id = ${tenantId} and state in ('received', 'acked') and due_at < now()`;
  return rows.map((row) => row.id);
}
