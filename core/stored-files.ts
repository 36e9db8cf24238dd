import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { deleteTrash, selectTrash } from '../db/cleanup.ts';
import { selectItem } from '../db/items.ts';
import type { Owner } from '../storage/storage.ts';
import type { Hub } from './hub.ts';

/** The name under which an item's or a job's document is stored. */
export const ORIGINAL = 'original';

const TRASH_BATCH = 200;

/** A file as a client sent it, in a scratch file at `path`. */
export interface SentFile {
  path: string;
  filename: string;
  size: number;
  sentSha256: string;
}

/** A name that is safe to show and to save under: no folders, control characters or direction tricks. */
export function cleanFilename(name: string) {
  const last = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  const visible = last.toWellFormed().replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  // The end is kept, for the extension.
  return [...visible.normalize('NFC').trim()].slice(-255).join('').replace(/^\.+$/, '');
}

export async function hashFile(path: string) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** The ids of the items that still exist but have no stored file. */
export async function findMissingDocuments(hub: Hub, items: Owner[]) {
  async function isMissing(item: Owner) {
    const stream = await hub.storage.read(item, ORIGINAL);
    stream?.destroy();
    if (stream) return false;
    const row = await selectItem(hub.sql, item.tenantId, item.id);
    return row !== undefined && row.state !== 'deleted';
  }
  const missing = Readable.from(items).filter(isMissing, { concurrency: 8 });
  return ((await missing.toArray()) as Owner[]).map(({ id }) => id);
}

/** Removes what it can, and returns those ids. The scheduled clean-up gets the rest. */
export async function removeFiles(hub: Hub, tenantId: string, ownerIds: string[]) {
  const removed = [];
  try {
    for (const id of ownerIds) {
      await hub.storage.remove({ tenantId, id });
      removed.push(id);
    }
  } catch (err) {
    hub.log.warn({ err, tenant: tenantId }, 'stored files could not be removed yet');
  }
  return removed;
}

/** Removes the files that committed transactions have put in the trash. */
export async function emptyTrash(hub: Hub, tenantId: string) {
  let removed;
  do {
    removed = await removeFiles(hub, tenantId, await selectTrash(hub.sql, tenantId, TRASH_BATCH));
    if (removed.length > 0) await deleteTrash(hub.sql, tenantId, removed);
  } while (removed.length === TRASH_BATCH);
}
