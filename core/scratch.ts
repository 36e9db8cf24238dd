import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Hub } from './hub.ts';
import { HOUR } from './time.ts';

/** Paths for the files of one piece of work. `await using` removes whichever are still there. */
export class Scratch {
  readonly #folder: string;
  readonly #paths: string[] = [];

  constructor(hub: Hub) {
    this.#folder = hub.settings.scratchFolder;
  }

  newPath() {
    const path = join(this.#folder, randomUUID());
    this.#paths.push(path);
    return path;
  }

  async [Symbol.asyncDispose]() {
    await Promise.all(this.#paths.map((path) => rm(path, { force: true })));
  }
}

/** Every hour, removes what killed processes have left behind on this machine. */
export function keepScratchClean(hub: Hub) {
  const warn = (err: unknown) => hub.log.warn({ err }, 'the scratch folder could not be swept');
  setInterval(() => void sweep(hub).catch(warn), HOUR * 1000).unref();
}

async function sweep({ settings }: Hub) {
  for (const name of await readdir(settings.scratchFolder)) {
    const path = join(settings.scratchFolder, name);
    const file = await stat(path).catch(() => null);
    if (file && Date.now() - file.mtimeMs > 2 * HOUR * 1000) await rm(path, { force: true });
  }
}
