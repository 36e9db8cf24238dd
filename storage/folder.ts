import { mkdir, open, opendir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Owner, Storage } from './storage.ts';

/** Files in `root/TENANT/OWNER/`. What is put must be on the same file system. */
export class FolderStorage implements Storage {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  async put(owner: Owner, name: string, path: string) {
    const folder = this.#folder(owner);
    await Promise.all([sync(path), mkdir(folder, { recursive: true, mode: 0o700 })]);
    await rename(path, join(folder, name));
    // A new name survives a power cut only once the folder that lists it is synced.
    await Promise.all([folder, dirname(folder), this.#root].map(sync));
  }

  async read(owner: Owner, name: string) {
    const file = await open(join(this.#folder(owner), name)).catch(nullIfMissing);
    return file?.createReadStream() ?? null;
  }

  async withFile<T>(owner: Owner, name: string, use: (path: string | null) => Promise<T>) {
    const path = join(this.#folder(owner), name);
    return use((await stat(path).catch(nullIfMissing)) && path);
  }

  async remove(owner: Owner) {
    await rm(this.#folder(owner), { recursive: true, force: true });
  }

  async *ownersBefore(tenantId: string, time: Date) {
    const entries = await opendir(join(this.#root, tenantId)).catch(nullIfMissing);
    for await (const { name: id } of entries ?? []) {
      const folder = await stat(this.#folder({ tenantId, id })).catch(nullIfMissing);
      if (folder && folder.mtime < time) yield id;
    }
  }

  #folder({ tenantId, id }: Owner) {
    return join(this.#root, tenantId, id);
  }
}

async function sync(path: string) {
  await using file = await open(path);
  await file.sync();
}

function nullIfMissing(error: NodeJS.ErrnoException) {
  if (error.code === 'ENOENT') return null;
  throw error;
}
