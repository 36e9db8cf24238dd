import { upsertEntry } from '../../db/catalogue.ts';
import type { Db } from '../../db/connect.ts';
import type { ItemRow } from '../../db/items.ts';
import { notify } from '../../db/notices.ts';
import type { Page } from '../../ocr/page.ts';
import { searchKeys } from '../../ocr/recognition/search-keys.ts';
import { isBeingRead } from '../items/ocr-summary.ts';
import { needsReview, typeOf, type Revision } from './revision.ts';
import { fold, foldName, gramsOf } from './search-text.ts';

export const feedTopic = (tenantId: string) => `feed ${tenantId}`;

/** The pages' text as search compares it. For a long document, work it out before taking a lock. */
export function searchableText(pages: Page[]) {
  return fold(pages.map((page) => (page.status === 'done' ? page.text : '')).join(''));
}

/** Brings an item's entry for search up to date and, once the item is ready, puts it at the end of the feed. */
export async function catalogue(tx: Db, item: ItemRow, pageText = '', revision?: Revision) {
  const keys = revision && searchKeys(revision.result, typeOf(revision));
  // Folded text has no line breaks, so no word is found across two of these.
  const parts = [fold(item.filename), fold(item.caller), pageText, ...valuesOf(revision).map(fold)];
  const entry = {
    documentType: revision?.documentType ?? null,
    needsReview: revision ? needsReview(revision) : false,
    date: keys?.date ?? null,
    amount: keys?.amount ?? null,
    counterparties: keys?.counterparties.map(foldName).join('\n') ?? '',
    text: parts.join('\n'),
    grams: gramsOf(item.tenantId, parts),
  };
  const ready = !isBeingRead(item);
  await Promise.all([
    upsertEntry(tx, item, entry, ready),
    ready && notify(tx, feedTopic(item.tenantId)),
  ]);
}

/** So that a document is also found by what a person corrected it to. */
function valuesOf(revision?: Revision) {
  const { fields = {}, line_items = [] } = revision?.result ?? {};
  const columns = (revision && typeOf(revision)?.columns) ?? [];
  const values = [
    ...Object.values(fields).map(({ value }) => value),
    ...line_items.flatMap((line) => columns.map(({ name }) => line[name])),
  ];
  return values
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map(String);
}
