import type { ItemRow } from '../../db/items.ts';
import { HostError } from '../../documents/internal-errors.ts';
import type { Hub } from '../hub.ts';
import { hashFile, ORIGINAL } from '../stored-files.ts';

/** Calls `callback` with a local path to the item's file. Rejects with a HostError if it is missing. */
export function withOriginal<T>(hub: Hub, item: ItemRow, callback: (path: string) => Promise<T>) {
  return hub.storage.withFile(item, ORIGINAL, async (path) => {
    if (!path) throw new HostError('ENOENT', `The stored file of ${item.id} is missing`);
    return callback(path);
  });
}

/** Call it before blaming a document: only the bytes that were accepted can be at fault. */
export async function verifyOriginal({ id, sha256 }: ItemRow, path: string) {
  if ((await hashFile(path)) === sha256) return;
  throw new HostError('ECHECKSUM', `The stored file of ${id} does not match its SHA-256`);
}

/** A JPEG of one page. Null if the document cannot be drawn; rejects for an error of ours. */
export function drawOriginal(
  hub: Hub,
  item: ItemRow,
  { page, longestSide, canDefer }: { page: number; longestSide: number; canDefer?: boolean },
) {
  return withOriginal(hub, item, async (path) => {
    const slot = { line: item.tenantId, canDefer };
    const image = await hub.inspector.preview(path, item.mime, page, longestSide, slot);
    if (!image) await verifyOriginal(item, path);
    return image;
  });
}
