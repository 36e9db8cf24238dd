import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type * as z from 'zod';
import { codeOf, ifMissing, messageOf } from './errors.ts';

export async function writeSynced(path: string, data: string | Buffer, mode?: number) {
  const file = await open(path, 'w', mode);
  try {
    await file.writeFile(data);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Makes a folder's entries survive a power cut, where the system can. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  try {
    await folder.sync();
  } catch (error) {
    // Some network file systems cannot sync a folder.
    if (!['EINVAL', 'ENOTSUP'].includes(codeOf(error) ?? '')) throw error;
  } finally {
    await folder.close();
  }
}

/** Replaces a private file. After a crash it is wholly old or wholly new. */
export async function writeDurably(path: string, data: string | Buffer): Promise<void> {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeSynced(draft, data, 0o600);
  await rename(draft, path);
  await syncFolder(dirname(path));
}

/** A folder of small JSON files, each of which is durable once `set` returns. */
export class Records<Schema extends z.ZodType> {
  #folder: string;
  #schema: Schema;

  constructor(folder: string, schema: Schema) {
    this.#folder = folder;
    this.#schema = schema;
  }

  async keys(): Promise<string[]> {
    const names = (await readdir(this.#folder).catch(ifMissing)) ?? [];
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => basename(name, '.json'))
      .sort();
  }

  async get(key: string): Promise<z.output<Schema> | undefined> {
    const bytes = await readFile(this.#path(key)).catch(ifMissing);
    try {
      return bytes && this.#schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch (cause) {
      throw new Error(`${this.#path(key)} is damaged: ${messageOf(cause)}`, { cause });
    }
  }

  set(key: string, value: z.output<Schema>): Promise<void> {
    return writeDurably(this.#path(key), JSON.stringify(value, null, 2) + '\n');
  }

  delete(key: string): Promise<void> {
    return rm(this.#path(key), { force: true });
  }

  /** Renames a record into `target`, so that a crash leaves it in one of the two. */
  async moveTo(key: string, target: Records<Schema>, targetKey: string): Promise<void> {
    await mkdir(target.#folder, { recursive: true, mode: 0o700 });
    await rename(this.#path(key), target.#path(targetKey));
    await syncFolder(target.#folder);
  }

  #path(key: string): string {
    return join(this.#folder, `${key}.json`);
  }
}
