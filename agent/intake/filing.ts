import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { ifMissing } from '../errors.ts';
import type { Listed } from './listing.ts';

const WATCH_MS = 3_600_000;
/** Leaves room for a number and `.reason.txt` within the usual 255 bytes. */
const MAX_STEM_BYTES = 200;

/** Moves a file into a folder, under a new name if its own is taken. */
async function moveInto(folder: string, from: Buffer | string, fileName: string): Promise<string> {
  const { name, ext } = parse(fileName.replace(/[\\/]/g, '_'));
  const stem = name.slice(
    0,
    new TextEncoder().encodeInto(name, new Uint8Array(MAX_STEM_BYTES)).read,
  );
  // A scanner that gives every file one name would make a plain count ever slower.
  for (let suffix = ''; ; suffix = ` (${Date.now()})`) {
    const path = join(folder, stem + suffix + ext.slice(0, 8));
    if (await lstat(path).catch(ifMissing)) continue;
    await rename(from, path);
    return path;
  }
}

/** Puts a watched folder's finished files into its `sent` and `refused` subfolders. */
export class Filing {
  #folder: string;
  #recent = new Map<string, { file: Listed; at: number; due: number }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async putAway(file: Listed, refusal: string | undefined): Promise<void> {
    const shelf = join(this.#folder, refusal === undefined ? 'sent' : 'refused');
    await mkdir(shelf, { recursive: true });
    if (!(await lstat(shelf)).isDirectory()) throw new Error(`${shelf} is not a plain folder`);
    const path = await moveInto(shelf, file.path, file.name);
    this.#recent.set(path, { file, at: performance.now(), due: 0 });
    if (refusal === undefined) return;
    const reasonPath = `${path}.reason.txt`;
    await rm(reasonPath, { force: true });
    await writeFile(reasonPath, `${refusal}\r\n`, { flag: 'wx' });
  }

  /** A writer that we could not see may go on after the move. What it adds must be sent too. */
  async bringBackGrown(): Promise<void> {
    const now = performance.now();
    for (const [path, moved] of this.#recent) {
      if (now < moved.due) continue;
      // Looking ever more seldom spares a share that has just had a large batch.
      moved.due = now + (now - moved.at) / 4;
      const stats = await lstat(path).catch(() => undefined);
      const grown = stats !== undefined && stats.size !== moved.file.size;
      if (!stats || grown || now - moved.at > WATCH_MS) this.#recent.delete(path);
      if (grown) {
        await moveInto(this.#folder, path, moved.file.name);
        await rm(`${path}.reason.txt`, { force: true });
      }
    }
  }
}
