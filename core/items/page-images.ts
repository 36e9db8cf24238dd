// A document for a browser: its pages as JPEGs that we drew, and the file only as a download.
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import { loadRevision, typeOf } from '../review/revision.ts';
import type { Caller } from '../tenants/caller.ts';
import { getItem, openItem, rejectIfDeleted } from './items.ts';
import { isBeingRead } from './ocr-summary.ts';
import { drawOriginal } from './original-file.ts';
import { storeThumbnail, THUMBNAIL } from './preparation.ts';

const PAGE_PIXELS = 1600;

export async function outlineOf(hub: Hub, { tenant }: Caller, id: string) {
  const item = await getItem(hub.sql, tenant.id, id);
  const revision = isBeingRead(item) ? undefined : await loadRevision(hub.sql, item);
  return {
    pages: item.pages ?? 1,
    hasFields: revision !== undefined,
    type: revision && typeOf(revision),
  };
}

export async function openThumbnail(hub: Hub, { tenant }: Caller, id: string) {
  const item = await getItem(hub.sql, tenant.id, id);
  const image =
    (await hub.storage.read(item, THUMBNAIL)) ??
    (await rejectIfDeleted(hub, item, storeThumbnail(hub, item)));
  if (!image) throw notFound('page');
  return image;
}

/** Whatever its state, short of deleted. Like a download by link, it is audited. */
export async function downloadItem(hub: Hub, caller: Caller, id: string) {
  const item = await getItem(hub.sql, caller.tenant.id, id);
  const kind = item.state === 'archived' ? 'history.downloaded' : 'item.downloaded';
  await audit(hub.sql, caller, kind, { item_id: id });
  return openItem(hub, item);
}

/** `turns` are quarter turns clockwise, to stand a page upright that was scanned on its side. */
export async function drawPage(hub: Hub, { tenant }: Caller, id: string, page: number, turns = 0) {
  const item = await getItem(hub.sql, tenant.id, id);
  if (!Number.isInteger(page) || page < 1 || page > (item.pages ?? 0)) throw notFound('page');
  const drawing = drawOriginal(hub, item, { page, longestSide: PAGE_PIXELS });
  const image = await rejectIfDeleted(hub, item, drawing);
  if (!image) throw notFound('page');
  if (turns === 0) return image;
  // This JPEG is our own, so it needs no child process.
  const { default: sharp } = await import('sharp');
  return sharp(image)
    .rotate(90 * turns)
    .jpeg({ quality: 90 })
    .toBuffer();
}
