import type { Db } from '../../db/connect.ts';
import { selectItem, updateItem, type ItemRow } from '../../db/items.ts';
import { notify } from '../../db/notices.ts';
import * as db from '../../db/ocr.ts';
import { MAX_PAGES } from '../../documents/limits.ts';
import type { Page } from '../../ocr/page.ts';
import { assemble, summarize } from '../../ocr/result.ts';
import type { Hub } from '../hub.ts';
import { searchableText } from '../review/catalogue.ts';
import { makeReady } from '../review/recognition.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { announceOcrStatus } from './announce.ts';
import { getItem } from './items.ts';
import { isBeingRead, isOcrRunning } from './ocr-summary.ts';

const endOfOcr = (itemId: string) => `ocr ${itemId}`;

/** Decides, before the first page, whether the item is read. Returns how many pages are to be read. */
export function startOcr(hub: Hub, tenantId: string, id: string) {
  return inTenant(hub, tenantId, async (tx, tenant) => {
    const item = await selectItem(tx, tenantId, id);
    if (!item || item.state === 'deleted') return 0;
    if (item.ocrStatus === 'running') return item.ocrPagesTotal;
    if (item.ocrStatus !== 'queued') return 0;

    const decision = await decide(tx, tenant, item);
    const { ocrStatus, ocrPagesTotal } = await moveOn(hub, tx, tenant, item, decision);
    if (ocrStatus !== 'running') return 0;
    await db.addPagesThisMonth(tx, tenantId, ocrPagesTotal);
    return ocrPagesTotal;
  });
}

async function decide(tx: Db, { id, limits }: Tenant, item: ItemRow): Promise<Partial<ItemRow>> {
  if (!limits.ocr) return { ocrStatus: 'skipped', ocrCode: 'plan_disabled' };
  const quota = limits.ocr_pages_per_month;
  if (quota !== null && (await db.selectPagesThisMonth(tx, id)) >= quota) {
    return { ocrStatus: 'skipped', ocrCode: 'quota_exceeded' };
  }
  // Validation gave up on the stored file.
  if (await db.hasOutage(tx, item)) return { ocrStatus: 'failed', ocrCode: 'ocr_unavailable' };
  const { pages } = item;
  if (!pages || pages > MAX_PAGES) return { ocrStatus: 'failed', ocrCode: 'unsupported_document' };
  return { ocrStatus: 'running', ocrPagesTotal: pages };
}

/** Gives the OCR its final status from the stored pages, and queues the events that tell of it. */
export async function finishOcr(hub: Hub, tenantId: string, id: string) {
  const pages = await db.selectPageResults<Page>(hub.sql, { tenantId, id });
  const { status, code, pages_done, tables } = summarize(pages);
  const pageText = searchableText(pages);
  await inTenant(hub, tenantId, async (tx, tenant) => {
    const item = await selectItem(tx, tenantId, id);
    if (!item || !isOcrRunning(item)) return;
    const ending = {
      ocrStatus: status,
      ocrCode: code ?? null,
      ocrPagesDone: pages_done,
      ocrTables: tables,
    };
    await moveOn(hub, tx, tenant, item, ending, pageText);
  });
  return { status, code };
}

async function moveOn(
  hub: Hub,
  tx: Db,
  tenant: Tenant,
  item: ItemRow,
  changes: Partial<ItemRow>,
  pageText = '',
) {
  // An item that is acked while it is being read is kept for its hour after the reading too.
  const dueInSeconds = item.state === 'acked' ? tenant.limits.acked_seconds : undefined;
  const moved = await updateItem(tx, item, { ...changes, dueInSeconds });
  await announceOcrStatus(hub, tx, tenant, moved);
  if (!isBeingRead(moved)) {
    await makeReady(hub, tx, tenant, moved, pageText);
    await notify(tx, endOfOcr(item.id));
  }
  return moved;
}

/** The item with the pages read so far. With `wait`, not before the OCR ends or `wait` aborts. */
export async function getOcr(hub: Hub, { tenant }: Caller, id: string, wait?: AbortSignal) {
  const load = () => getItem(hub.sql, tenant.id, id);
  const finished = async () => {
    const item = await load();
    return isBeingRead(item) ? undefined : item;
  };
  const item =
    (wait && (await hub.notices.waitFor(endOfOcr(id), wait, finished))) ?? (await load());
  const pages = await db.selectPageResults<Page>(hub.sql, item);
  // Pages are missing if the item has just been deleted, which is a 404.
  if (pages.length < item.ocrPagesDone) await load();
  return { item, result: assemble(pages) };
}
