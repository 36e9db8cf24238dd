import { z } from 'zod';
import { searchCatalogue, type SearchFilter } from '../../db/catalogue.ts';
import type { ItemRow } from '../../db/items.ts';
import type { PageRequest } from '../../db/paging.ts';
import { csvLine, BYTE_ORDER_MARK } from '../../ocr/export/csv.ts';
import { parseValue } from '../../ocr/recognition/parse-value.ts';
import { searchKeys } from '../../ocr/recognition/search-keys.ts';
import type { Hub } from '../hub.ts';
import { Flag, line, Name, says } from '../input.ts';
import type { Caller } from '../tenants/caller.ts';
import { needsReview, typeOf, withRevisions, type Revision } from './revision.ts';
import { fold, foldName, gramsToFind } from './search-text.ts';

const TypedDate = z
  .string()
  .max(100)
  .refine(
    (text) => parseValue('date', text) !== undefined,
    says({ en: 'must be a date such as 2026-03-31', ja: '2026-03-31 のような日付にしてください' }),
  )
  .transform((text) => parseValue('date', text) as string);

const TypedAmount = z
  .string()
  .max(100)
  .refine(
    (text) => parseValue('amount', text) !== undefined,
    says({ en: 'must be an amount such as 1200', ja: '1200 のような金額にしてください' }),
  )
  .transform((text) => parseValue('amount', text) as number);

export const SearchQuery = z
  .object({
    q: line(200),
    type: line(40),
    counterparty: line(200),
    date_from: TypedDate,
    date_to: TypedDate,
    amount_min: TypedAmount,
    amount_max: TypedAmount,
    inbox: Name,
    state: z.enum(['received', 'acked', 'archived']),
    needs_review: Flag,
  })
  .partial();

type SearchQuery = z.output<typeof SearchQuery>;

export interface Found {
  item: ItemRow;
  revision?: Revision;
}

function filterOf(tenantId: string, query: SearchQuery): SearchFilter {
  const words = (query.q ?? '').split(/\s+/).map(fold).filter(Boolean);
  return {
    words,
    grams: gramsToFind(tenantId, words),
    counterparty: query.counterparty && foldName(query.counterparty),
    documentType: query.type,
    inbox: query.inbox,
    state: query.state,
    needsReview: query.needs_review,
    dateFrom: query.date_from,
    dateTo: query.date_to,
    amountMin: query.amount_min,
    amountMax: query.amount_max,
  };
}

/** The items, waiting or archived, that match all of the query, newest first. */
export async function search(hub: Hub, { tenant }: Caller, query: SearchQuery, page: PageRequest) {
  const { rows, next } = await searchCatalogue(
    hub.sql,
    tenant.id,
    filterOf(tenant.id, query),
    page,
  );
  return { rows: await withRevisions(hub.sql, tenant.id, rows), next };
}

/** What a list shows of a document's fields. */
export function digestOf(revision: Revision) {
  return {
    document_type: revision.documentType,
    needs_review: needsReview(revision),
    confirmed: revision.confirmed,
    revision: revision.revision,
    ...searchKeys(revision.result, typeOf(revision)),
  };
}

const CSV_FIELDS = ['issuer_name', 'recipient_name', 'document_number', 'currency'];
const CSV_HEADER = ['item_id', 'inbox', 'filename', 'received_at', 'state', 'document_type'].concat(
  ['needs_review', 'date', 'amount', 'counterparties'],
  CSV_FIELDS,
);

/** Every match, a page at a time, so that any number of them takes little memory. */
export async function* searchAsCsv(hub: Hub, caller: Caller, query: SearchQuery) {
  yield BYTE_ORDER_MARK + csvLine(CSV_HEADER);
  let after: PageRequest['after'];
  do {
    const { rows, next } = await search(hub, caller, query, { limit: 500, after });
    yield rows.map(csvRow).join('');
    after = next;
  } while (after);
}

function csvRow({ item, revision }: Found) {
  const digest = revision && digestOf(revision);
  const values = [
    ...[item.id, item.inbox, item.filename, item.createdAt.toISOString(), item.state],
    ...[digest?.document_type, digest?.needs_review, digest?.date, digest?.amount],
    digest?.counterparties.join(' / '),
    ...CSV_FIELDS.map((name) => revision?.result.fields[name]?.value),
  ];
  return csvLine(values.map((value) => (typeof value === 'object' ? '' : String(value ?? ''))));
}
