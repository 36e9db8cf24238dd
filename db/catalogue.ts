import type { Db } from './connect.ts';
import type { ItemRow } from './items.ts';
import { pageClause, paged, type PageRequest } from './paging.ts';

export interface CatalogueEntry {
  documentType: string | null;
  needsReview: boolean;
  date: string | null;
  amount: number | null;
  counterparties: string;
  text: string;
  grams: number[];
}

/**
 * Needs the tenant's lock, which makes positions commit in order, so that no reader of the feed
 * passes over one. They follow the clock, so that they also keep rising after a restore.
 */
export async function upsertEntry(tx: Db, item: ItemRow, entry: CatalogueEntry, ready: boolean) {
  const { id: itemId, tenantId, inbox, seq, createdAt } = item;
  const nextPosition = tx`greatest(
    (extract(epoch from clock_timestamp()) * 1000000)::int8,
    (select max(position) + 1 from catalogue where tenant_id = ${tenantId} and position is not null)
  )`;
  const row = { ...entry, position: ready ? nextPosition : null };
  const replaced = Object.keys(row).map((column) => tx`${tx(column)} = excluded.${tx(column)}`);
  await tx`
    insert into catalogue ${tx({ itemId, tenantId, inbox, seq, createdAt, ...row })}
    on conflict (item_id) do update set ${tx`,`.join(replaced)}`;
}

export async function selectFeed(sql: Db, tenantId: string, after: number, limit: number) {
  return sql<(ItemRow & { position: number })[]>`
    select items.*, position from catalogue join items on items.id = item_id
    where catalogue.tenant_id = ${tenantId} and position > ${after}
    order by position limit ${limit}`;
}

export interface SearchFilter {
  /** Folded, and all to be found. */
  words: string[];
  grams: number[];
  counterparty?: string;
  documentType?: string;
  inbox?: string;
  state?: ItemRow['state'];
  needsReview?: boolean;
  dateFrom?: string;
  dateTo?: string;
  amountMin?: number;
  amountMax?: number;
}

function conditions(sql: Db, tenantId: string, filter: SearchFilter) {
  const { counterparty, documentType, inbox, state, needsReview } = filter;
  const { dateFrom, dateTo, amountMin, amountMax } = filter;
  return sql`and`.join([
    sql`tenant_id = ${tenantId}`,
    !!counterparty && sql`strpos(counterparties, ${counterparty}) > 0`,
    !!documentType && sql`document_type = ${documentType}`,
    !!inbox && sql`inbox = ${inbox}`,
    !!state && sql`(select state from items where id = item_id) = ${state}`,
    needsReview !== undefined && (needsReview ? sql`needs_review` : sql`not needs_review`),
    !!dateFrom && sql`date >= ${dateFrom}`,
    !!dateTo && sql`date <= ${dateTo}`,
    amountMin !== undefined && sql`amount >= ${amountMin}`,
    amountMax !== undefined && sql`amount <= ${amountMax}`,
  ]);
}

/** How many of the newest documents are read directly before the index is asked. */
const RECENT = 1000;

type Hit = { itemId: string };

/** Newest first. */
export async function searchCatalogue(
  sql: Db,
  tenantId: string,
  filter: SearchFilter,
  page: PageRequest,
) {
  const hits = await selectHits(sql, tenantId, filter, page);
  const items = await sql<ItemRow[]>`
    select * from items
    where tenant_id = ${tenantId} and id = any(${hits.map((hit) => hit.itemId)})
    order by created_at desc, seq desc`;
  return paged(items, page);
}

// The planner cannot tell a common word from a rare one, and each needs its own plan. A common one
// fills a page from the newest documents; a rare one has few candidates in the index.
async function selectHits(sql: Db, tenantId: string, filter: SearchFilter, page: PageRequest) {
  const where = conditions(sql, tenantId, filter);
  if (filter.words.length === 0) {
    return sql<
      Hit[]
    >`select item_id from catalogue where ${where} ${pageClause(sql, 'newest', page)}`;
  }
  const hasWords = sql`and`.join(filter.words.map((word) => sql`strpos(text, ${word}) > 0`));
  const upTo = (limit: number) => pageClause(sql, 'newest', { ...page, limit });

  const recent = await sql<Hit[]>`
    select item_id from (select item_id, text from catalogue where ${where} ${upTo(RECENT)}) newest
    where ${hasWords} limit ${page.limit + 1}`;
  if (recent.length > page.limit) return recent;

  return sql<Hit[]>`
    with candidates as materialized (
      select item_id, tenant_id, inbox, created_at, seq, document_type, needs_review, date, amount,
        counterparties
      from catalogue where grams @> ${filter.grams}::int[]
    )
    select item_id from (select item_id from candidates where ${where} ${upTo(2 ** 30)}) newest
    where (select ${hasWords} from catalogue where catalogue.item_id = newest.item_id)
    limit ${page.limit + 1}`;
}
