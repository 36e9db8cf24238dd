import { constants, lstat, readdir, readlink, realpath, stat } from 'node:fs/promises';

/**
 * The inodes of a folder's files that a program on this PC has open for writing. Only Linux tells,
 * and only of programs that this user may look into.
 */
export async function inodesBeingWritten(folder: string): Promise<Set<number>> {
  const inodes = new Set<number>();
  if (process.platform !== 'linux') return inodes;
  const prefix = `${await realpath(folder)}/`;

  async function examine(link: string): Promise<void> {
    if (!(await readlink(link)).startsWith(prefix)) return;
    // The link's own permissions show how the file was opened.
    if ((await lstat(link)).mode & constants.S_IWUSR) inodes.add((await stat(link)).ino);
  }

  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    // Processes end and files close while we look.
    const descriptors = await readdir(`/proc/${pid}/fd`).catch(() => []);
    await Promise.allSettled(descriptors.map((fd) => examine(`/proc/${pid}/fd/${fd}`)));
  }
  return inodes;
}
