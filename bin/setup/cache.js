import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeCompletionMarker } from './completion-marker.js';
import { cacheFolder } from './folders.js';
import { withLock } from './lock.js';

/** @param {string | Uint8Array} data */
export const sha256 = (data) => createHash('sha256').update(data).digest('hex');

/** @param {string} name @param {string} version */
export const getCacheEntryPath = (name, version) =>
  join(cacheFolder(), `${name}-${sha256(version).slice(0, 12)}`);

/** @param {string} name @param {string} version */
const isCached = (name, version) => existsSync(join(getCacheEntryPath(name, version), '.complete'));

/**
 * The cache folder for `name` at `version` (any text that pins its content). `fill` makes it on
 * first need; one that was interrupted is made again.
 * @param {string} name
 * @param {string} version
 * @param {(folder: string) => Promise<void>} fill Gets a path that does not exist yet.
 */
export async function cached(name, version, fill) {
  const folder = getCacheEntryPath(name, version);
  if (isCached(name, version)) return folder;

  await mkdir(cacheFolder(), { recursive: true }).catch((cause) => {
    throw new Error(`Cannot create ${cacheFolder()}. Set CLOUDPAPER_CACHE to a folder of yours.`, {
      cause,
    });
  });
  const fillOnce = async () => {
    if (isCached(name, version)) return;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    await fill(folder);
    await writeCompletionMarker(join(folder, '.complete'));
  };
  await withLock(`${folder}.lock`, fillOnce, `Waiting for another process to set up ${name}…`);
  return folder;
}

/** @param {Error} error @returns {Error} */
const getRootCause = (error) => (error.cause instanceof Error ? getRootCause(error.cause) : error);

/**
 * Fetches `url` and returns its bytes, if they have the pinned checksum.
 * @param {string} url
 * @param {string} checksum SHA-256, in hex
 */
export async function download(url, checksum) {
  const response = await fetch(url, { signal: AbortSignal.timeout(15 * 60_000) }).catch((error) => {
    throw new Error(`Cannot reach ${url}: ${getRootCause(error).message}`);
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (sha256(bytes) !== checksum) throw new Error(`${url} does not match its pinned checksum`);
  return bytes;
}
