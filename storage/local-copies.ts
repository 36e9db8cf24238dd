import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

const KEPT_IDLE_MS = 15_000;
const MAX_MTIME_AGE_MS = 600_000;

/** The expiry timers do not outlive the process, so it removes its copies when it exits. */
const existingPaths = new Set<string>();
process.on('exit', () => {
  for (const path of existingPaths) rmSync(path, { force: true });
});

interface Copy {
  path: string;
  found: Promise<boolean>;
  borrowers: number;
  expiry?: NodeJS.Timeout;
}

/** Keeps a download while it is in use, so that a long document is not fetched once per page. */
export class LocalCopies {
  readonly #folder: string;
  readonly #copies = new Map<string, Copy>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async lend<T>(
    key: string,
    fetch: () => Promise<Readable | null>,
    use: (path: string | null) => Promise<T>,
  ) {
    const copy = this.#copies.get(key) ?? this.#download(key, fetch);
    clearTimeout(copy.expiry);
    copy.borrowers++;
    let isReusable = false;
    try {
      const found = await copy.found;
      if (found) await refreshMtime(copy.path);
      const result = await use(found ? copy.path : null);
      isReusable = found;
      return result;
    } finally {
      // After an error the copy may be missing or corrupt, so the next borrower downloads again.
      if (!isReusable) this.#forgetCopy(key, copy);
      if (--copy.borrowers === 0) {
        if (this.#copies.get(key) !== copy) this.#drop(key, copy);
        else copy.expiry = setTimeout(() => this.#drop(key, copy), KEPT_IDLE_MS).unref();
      }
    }
  }

  #download(key: string, fetch: () => Promise<Readable | null>) {
    const path = join(this.#folder, randomUUID());
    existingPaths.add(path);
    const found = fetch().then(async (bytes) => {
      if (bytes) await writeFile(path, bytes, { mode: 0o600 });
      return bytes !== null;
    });
    const copy: Copy = { path, found, borrowers: 0 };
    this.#copies.set(key, copy);
    return copy;
  }

  #forgetCopy(key: string, copy: Copy) {
    if (this.#copies.get(key) === copy) this.#copies.delete(key);
  }

  #drop(key: string, copy: Copy) {
    this.#forgetCopy(key, copy);
    existingPaths.delete(copy.path);
    // What cannot be removed now goes with the next sweep of the scratch folder.
    rm(copy.path, { force: true }).catch(() => {});
  }
}

/** The scratch sweep takes files that are hours old, but each new mtime makes a reader reopen one. */
async function refreshMtime(path: string) {
  const now = new Date();
  if (now.getTime() - (await stat(path)).mtimeMs > MAX_MTIME_AGE_MS) await utimes(path, now, now);
}
