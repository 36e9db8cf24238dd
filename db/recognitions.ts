import { only, verbatimJson, type Db } from './connect.ts';

export interface RecognitionRow<Result, Type> {
  tenantId: string;
  itemId: string;
  revision: number;
  documentType: string;
  customType: Type | null;
  result: Result;
  confirmed: boolean;
  actor: string;
  createdAt: Date;
}

interface ItemKey {
  tenantId: string;
  id: string;
}

/** All but `retained_edits`, which only a correction needs. */
const listColumns = (sql: Db) => sql`
  tenant_id, item_id, revision, document_type, custom_type, result, confirmed, actor, created_at`;

const BATCH_SIZE = 25;

/** Returns the row, or nothing if the item has that revision already. */
export async function insertRecognition<Result, Type>(
  sql: Db,
  row: Omit<RecognitionRow<Result, Type>, 'createdAt'> & {
    retainedEdits?: object;
    restoredFrom?: number;
  },
) {
  const json = {
    result: verbatimJson(sql, row.result),
    customType: verbatimJson(sql, row.customType),
    retainedEdits: row.retainedEdits ? verbatimJson(sql, row.retainedEdits) : null,
  };
  const [inserted] = await sql<RecognitionRow<Result, Type>[]>`
    insert into recognitions ${sql({ ...row, ...json })}
    on conflict do nothing returning ${listColumns(sql)}`;
  return inserted;
}

/** The latest, unless `revision` is given. */
export async function selectRecognition<Result, Type>(sql: Db, item: ItemKey, revision?: number) {
  const [row] = await sql<RecognitionRow<Result, Type>[]>`
    select ${listColumns(sql)} from recognitions
    where tenant_id = ${item.tenantId} and item_id = ${item.id}
      ${revision === undefined ? sql`` : sql`and revision = ${revision}`}
    order by revision desc limit 1`;
  return row;
}

export async function selectRetainedEdits<Edits>(sql: Db, item: ItemKey, revision: number) {
  const [row] = await sql<{ retainedEdits: Edits | null }[]>`
    select retained_edits from recognitions
    where tenant_id = ${item.tenantId} and item_id = ${item.id} and revision = ${revision}`;
  return row?.retainedEdits;
}

type RevisionSummary = Pick<
  RecognitionRow<unknown, unknown>,
  'revision' | 'documentType' | 'confirmed' | 'actor' | 'createdAt'
> & { restoredFrom: number | null };

export async function selectRevisionSummaries(
  sql: Db,
  item: ItemKey,
  { limit, before }: { limit: number; before?: number },
) {
  return sql<RevisionSummary[]>`
    select revision, document_type, confirmed, actor, created_at, restored_from from recognitions
    where tenant_id = ${item.tenantId} and item_id = ${item.id}
      ${before === undefined ? sql`` : sql`and revision < ${before}`}
    order by revision desc limit ${limit}`;
}

/** Yields the rows in batches, so that they need not all be in memory at once. */
export function selectLatestRecognitions<Result, Type>(
  sql: Db,
  tenantId: string,
  itemIds: string[],
) {
  return sql<RecognitionRow<Result, Type>[]>`
    select distinct on (item_id) ${listColumns(sql)} from recognitions
    where tenant_id = ${tenantId} and item_id = any(${itemIds})
    order by item_id, revision desc`.cursor(BATCH_SIZE);
}

export async function countTypedRevisions(sql: Db, item: ItemKey) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from recognitions
    where tenant_id = ${item.tenantId} and item_id = ${item.id} and document_type <> 'unknown'`;
  return only(rows).count;
}
