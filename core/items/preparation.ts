import { writeFile } from 'node:fs/promises';
import { selectItem, updateItem, type ItemRow } from '../../db/items.ts';
import { clearOutage } from '../../db/ocr.ts';
import { PoolBusyError } from '../../documents/child-pool.ts';
import type { Hub } from '../hub.ts';
import { wantsFields } from '../review/recognition.ts';
import { Scratch } from '../scratch.ts';
import { removeFiles } from '../stored-files.ts';
import { isBeingRead } from './ocr-summary.ts';
import { drawOriginal, verifyOriginal, withOriginal } from './original-file.ts';
import { shouldRetryOutage, UNAVAILABLE } from './outages.ts';

export const THUMBNAIL = 'thumbnail.jpg';
const THUMBNAIL_PIXELS = 400;

/**
 * Checks the stored bytes against their hash and counts the pages, unless that is done. Returns
 * what is left to do, which is how a restarted workflow finds its place, or UNAVAILABLE.
 */
export async function validateItem(hub: Hub, tenantId: string, id: string) {
  return validate(hub, await selectItem(hub.sql, tenantId, id));
}

/** The same as a short step. Null after an error, and for a PC's file, which must be parsed. */
export async function validateUpload(hub: Hub, tenantId: string, id: string) {
  const item = await selectItem(hub.sql, tenantId, id);
  if (item?.pages === null && !item.prepared) return null;
  const result = await validate(hub, item);
  return 'next' in result ? null : result;
}

async function validate(hub: Hub, item: ItemRow | undefined) {
  if (!item || item.state === 'deleted') {
    return { pages: null, needsPreview: false, needsOcr: false, needsFields: false };
  }
  const needsOcr = isBeingRead(item);
  // A document that is only passed on is seldom looked at, so it is drawn when the panel asks.
  let needsPreview = needsOcr && !item.prepared;
  let { pages } = item;
  if (!item.prepared) {
    try {
      pages = await verifyAndCountPages(hub, item);
      if (needsOcr) await clearOutage(hub.sql, item);
    } catch (err) {
      if (err instanceof PoolBusyError) throw err;
      hub.log.error({ err, item: item.id }, 'the stored file could not be validated');
      const isFileNeeded = needsOcr || pages === null;
      if (isFileNeeded && (await shouldRetryOutage(hub, item))) return UNAVAILABLE;
      // The outage stays recorded, so `startOcr` ends with `ocr_unavailable`.
      needsPreview = false;
    }
    await updateItem(hub.sql, item, { pages, prepared: !needsPreview });
  }
  return { pages, needsPreview, needsOcr, needsFields: wantsFields(item) };
}

function verifyAndCountPages(hub: Hub, item: ItemRow) {
  if (item.pages === null) hub.inspector.throwIfBusy(item.tenantId);
  return withOriginal(hub, item, async (path) => {
    await verifyOriginal(item, path);
    const slot = { line: item.tenantId, canDefer: true };
    return item.pages ?? hub.inspector.countPages(path, item.mime, slot);
  });
}

export async function storePreview(hub: Hub, tenantId: string, id: string) {
  hub.inspector.throwIfBusy(tenantId);
  const item = await selectItem(hub.sql, tenantId, id);
  if (!item || item.prepared || item.state === 'deleted') return;
  try {
    await storeThumbnail(hub, item, { canDefer: true });
  } catch (err) {
    if (err instanceof PoolBusyError) throw err;
    hub.log.error({ err, item: id }, 'the thumbnail failed, and will be drawn on first request');
  }
  await updateItem(hub.sql, item, { prepared: true });
}

/** Draws the first page and keeps the picture. Null if the document gives none. */
export async function storeThumbnail(hub: Hub, item: ItemRow, { canDefer = false } = {}) {
  const { tenantId, id } = item;
  if (!item.pages) return null;
  const image = await drawOriginal(hub, item, { page: 1, longestSide: THUMBNAIL_PIXELS, canDefer });
  if (!image) return null;
  try {
    await using scratch = new Scratch(hub);
    const path = scratch.newPath();
    await writeFile(path, image, { mode: 0o600 });
    await hub.storage.put(item, THUMBNAIL, path);
    // An item that was deleted meanwhile must leave no picture behind.
    const now = await selectItem(hub.sql, tenantId, id);
    if (!now || now.state === 'deleted') await removeFiles(hub, tenantId, [id]);
  } catch (err) {
    hub.log.warn({ err, item: id }, 'no preview could be stored');
  }
  return image;
}
