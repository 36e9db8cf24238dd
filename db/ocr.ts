import { verbatimJson, type Db } from './connect.ts';

interface ItemKey {
  tenantId: string;
  id: string;
}

const pagesOf = (sql: Db, { tenantId, id }: ItemKey) => sql`
  ocr_pages join items on items.id = item_id where tenant_id = ${tenantId} and item_id = ${id}`;

export async function selectPageResults<Page>(sql: Db, item: ItemKey) {
  const rows = await sql<
    { result: Page }[]
  >`select result from ${pagesOf(sql, item)} order by page`;
  return rows.map((row) => row.result);
}

/** In order and a few at a time, so that a long document is never all in memory. */
export async function* streamPageResults<Page>(sql: Db, item: ItemKey) {
  const query = sql<{ result: Page }[]>`select result from ${pagesOf(sql, item)} order by page`;
  for await (const rows of query.cursor(20)) yield* rows.map((row) => row.result);
}

export async function selectFinishedPages(sql: Db, item: ItemKey) {
  const rows = await sql<{ page: number }[]>`select page from ${pagesOf(sql, item)}`;
  return new Set(rows.map((row) => row.page));
}

/** Keeps a page's first result only, and counts it towards the item's progress. */
export async function insertPageResult(
  sql: Db,
  { tenantId, id }: ItemKey,
  result: { page: number; status: 'done' | 'failed' },
) {
  await sql`
    with inserted as (
      insert into ocr_pages (item_id, page, result)
      select id, ${result.page}, ${verbatimJson(sql, result)} from items
      where tenant_id = ${tenantId} and id = ${id} and ocr_status = 'running' and state <> 'deleted'
      for update
      on conflict do nothing
      returning item_id
    )
    update items
    set ocr_pages_done = ocr_pages_done + 1, ocr_unavailable_since = null,
      updated_at = clock_timestamp()
    where id in (select item_id from inserted) and ${result.status === 'done'}`;
}

/** Notes an outage, and returns how many seconds it has lasted. Undefined if the item is gone. */
export async function markEngineUnavailable(sql: Db, { tenantId, id }: ItemKey) {
  const rows = await sql<{ seconds: number }[]>`
    update items set ocr_unavailable_since = coalesce(ocr_unavailable_since, now())
    where tenant_id = ${tenantId} and id = ${id}
    returning extract(epoch from now() - ocr_unavailable_since)::float8 as seconds`;
  return rows[0]?.seconds;
}

export async function clearOutage(sql: Db, { tenantId, id }: ItemKey) {
  await sql`
    update items set ocr_unavailable_since = null
    where tenant_id = ${tenantId} and id = ${id} and ocr_unavailable_since is not null`;
}

export async function hasOutage(sql: Db, { tenantId, id }: ItemKey) {
  const rows = await sql`
    select from items
    where tenant_id = ${tenantId} and id = ${id} and ocr_unavailable_since is not null`;
  return rows.length > 0;
}

const thisMonth = (sql: Db) => sql`date_trunc('month', now() at time zone 'UTC')::date`;

export async function selectPagesThisMonth(sql: Db, tenantId: string) {
  const [row] = await sql<{ pages: number }[]>`
    select pages from ocr_usage where tenant_id = ${tenantId} and month = ${thisMonth(sql)}`;
  return row?.pages ?? 0;
}

export async function addPagesThisMonth(sql: Db, tenantId: string, pages: number) {
  await sql`
    insert into ocr_usage (tenant_id, month, pages) values (${tenantId}, ${thisMonth(sql)}, ${pages})
    on conflict (tenant_id, month) do update set pages = ocr_usage.pages + excluded.pages`;
}
