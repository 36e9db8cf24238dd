import type { Stats } from 'node:fs';
import { constants, lstat, open, readdir } from 'node:fs/promises';
import { sep } from 'node:path';
import { ifMissing } from '../errors.ts';
import { decodeName } from '../text.ts';

/** The system's own files, and those whose name says that they are still being written. */
const IGNORED = /^[.~]|^(thumbs\.db|desktop\.ini)$|\.(tmp|temp|part|filepart|crdownload|lock)$/i;

/** On Windows, libuv's flag for an open that fails while any other program has the file open. */
const WINDOWS_EXCLUSIVE = 0x10000000;
/** Whoever can write to a share must not be able to link to this PC's other files. */
const READ_FLAGS =
  process.platform === 'win32' ? WINDOWS_EXCLUSIVE : constants.O_NOFOLLOW | constants.O_NONBLOCK;

export interface Listed {
  /** As bytes, because a name on a share need not be UTF-8. */
  path: Buffer;
  name: string;
  size: number;
  inode: number;
  /** Differs after any write. */
  stamp: string;
}

function stampOf({ size, mtimeMs }: Stats): string {
  return `${size}@${mtimeMs}`;
}

/** The plain files directly in a folder, oldest first. */
export async function listFiles(folder: string): Promise<Listed[]> {
  const files: (Listed & { modified: number })[] = [];
  for (const rawName of await readdir(folder, 'buffer')) {
    const name = decodeName(rawName);
    if (IGNORED.test(name)) continue;
    const path = Buffer.concat([Buffer.from(folder + sep), rawName]);
    // A share may refuse even this while the file is locked. The next listing asks again.
    const stats = await lstat(path).catch(() => undefined);
    if (!stats?.isFile()) continue;
    const { size, ino: inode, mtimeMs: modified } = stats;
    files.push({ path, name, size, inode, modified, stamp: stampOf(stats) });
  }
  return files.sort((a, b) => a.modified - b.modified);
}

export async function isUnchanged({ path, stamp }: Listed): Promise<boolean> {
  const stats = await lstat(path).catch(ifMissing);
  return stats !== undefined && stampOf(stats) === stamp;
}

/** The file's bytes, unless it has changed since it was listed. */
export async function readUnchanged({ path, stamp }: Listed): Promise<Buffer | undefined> {
  const file = await open(path, READ_FLAGS).catch(ifMissing);
  if (!file) return undefined;
  try {
    if (stampOf(await file.stat()) !== stamp) return undefined;
    const bytes = await file.readFile();
    return stampOf(await file.stat()) === stamp ? bytes : undefined;
  } finally {
    await file.close();
  }
}
