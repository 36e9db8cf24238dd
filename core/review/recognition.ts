import type { Db } from '../../db/connect.ts';
import { selectItem, type ItemRow } from '../../db/items.ts';
import { selectPageResults } from '../../db/ocr.ts';
import { countTypedRevisions } from '../../db/recognitions.ts';
import { PoolBusyError } from '../../documents/child-pool.ts';
import { isServerFailure, nothingRecognized } from '../../ocr/extraction-failure.ts';
import type { Page } from '../../ocr/page.ts';
import type { Hub } from '../hub.ts';
import { publishForItem } from '../items/announce.ts';
import { getItem } from '../items/items.ts';
import { audienceOf, isBeingRead, isOcrRunning, itemUrl } from '../items/ocr-summary.ts';
import { shouldRetryOutage, UNAVAILABLE } from '../items/outages.ts';
import { notFound } from '../problem.ts';
import type { Caller, Tenant } from '../tenants/caller.ts';
import { unixSeconds } from '../time.ts';
import { catalogue } from './catalogue.ts';
import { customTypes } from './document-types.ts';
import { addRevision, loadRevision, needsReview, type Revision } from './revision.ts';

const FIRST = { revision: 1, confirmed: false, actor: 'system' };

export const wantsFields = ({ ocrMode }: ItemRow) => ocrMode === 'text+tables+recognize';

/** Stores the first reading of an item whose pages have all been read, or returns UNAVAILABLE. */
export async function recognizeItem(hub: Hub, tenantId: string, id: string) {
  hub.recognizer.throwIfBusy(tenantId);
  const item = await selectItem(hub.sql, tenantId, id);
  if (!item || !isOcrRunning(item) || (await loadRevision(hub.sql, item))) return undefined;
  const [pages, types] = await Promise.all([
    selectPageResults<Page>(hub.sql, item),
    customTypes(hub.sql, tenantId),
  ]);
  let result;
  try {
    const options = { itemId: id, line: tenantId, canDefer: true };
    result = await hub.recognizer.recognize(pages, types, options);
  } catch (err) {
    if (err instanceof PoolBusyError) throw err;
    hub.log.error({ err, item: id }, 'field extraction could not run');
    if (await shouldRetryOutage(hub, item)) return UNAVAILABLE;
    result = nothingRecognized('processing_failed');
  }
  const type = types.find(({ name }) => name === result.document_type);
  await addRevision(hub.sql, item, type, { ...FIRST, result });
  return { fields: Object.keys(result.fields).length, needsReview: result.needs_review };
}

/** In the transaction that ends an item's OCR: makes it findable, and tells of its fields. */
export async function makeReady(hub: Hub, tx: Db, tenant: Tenant, item: ItemRow, pageText: string) {
  let revision;
  if (wantsFields(item) && item.ocrStatus !== 'skipped') {
    // A file that could not be opened has no reading, and must wait for a person all the same.
    const reason = isServerFailure(item.ocrCode) ? 'processing_failed' : 'unreadable';
    revision =
      (await loadRevision(tx, item)) ??
      (await addRevision(tx, item, undefined, { ...FIRST, result: nothingRecognized(reason) }));
  }
  await catalogue(tx, item, pageText, revision);
  if (revision) await announceRevision(hub, tx, tenant, item, revision);
}

/** `item.recognized` goes out when a document first has a type, and `item.reviewed` for each correction. */
export async function announceRevision(
  hub: Hub,
  tx: Db,
  tenant: Tenant,
  item: ItemRow,
  revision: Revision,
) {
  const data = {
    ocr_id: item.ocrId ?? '',
    document_type: revision.documentType,
    fields: Object.keys(revision.result.fields).length,
    needs_review: needsReview(revision),
    at: unixSeconds(),
    fields_url: `${itemUrl(item, audienceOf(hub.settings, tenant))}/fields`,
  };
  if (revision.documentType !== 'unknown' && (await countTypedRevisions(tx, item)) === 1) {
    await publishForItem(tx, tenant, item, 'item.recognized', data);
  }
  if (revision.revision > FIRST.revision) {
    const { revision: number, confirmed } = revision;
    await publishForItem(tx, tenant, item, 'item.reviewed', {
      ...data,
      revision: number,
      confirmed,
    });
  }
}

/** The latest revision of an item's fields, or an earlier one. */
export async function getFields(sql: Db, { tenant }: Caller, id: string, number?: number) {
  const item = await getItem(sql, tenant.id, id);
  const revision = isBeingRead(item) ? undefined : await loadRevision(sql, item, number);
  if (!revision) throw notFound('fields');
  return { item, revision };
}
