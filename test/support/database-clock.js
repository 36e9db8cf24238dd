import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { cacheFolder } from '../../bin/setup/folders.js';
import { getProgramsDirectory } from '../../bin/setup/programs.js';

const [LIBFAKETIME] = fs.globSync('/usr/lib/*/faketime/libfaketime.so.1');

export const hasLibfaketime = LIBFAKETIME !== undefined;

/**
 * Sets the clock of an instance's PostgreSQL, and of no other process. Start the instance with
 * `env`, which names a mirror of the cache whose `postgres` runs under libfaketime.
 */
export class DatabaseClock {
  #directory = fs.mkdtempSync(join(tmpdir(), 'cloudpaper-clock-'));
  #offsetFile = join(this.#directory, 'offset');
  env = { CLOUDPAPER_CACHE: join(this.#directory, 'cache') };

  constructor() {
    // As root, PostgreSQL runs as another user.
    fs.chmodSync(this.#directory, 0o755);
    this.setOffset(0);
    const postgres = join(getProgramsDirectory(), 'postgres');
    const variables = [
      `LD_PRELOAD=${LIBFAKETIME}`,
      `FAKETIME_TIMESTAMP_FILE=${this.#offsetFile}`,
      'FAKETIME_NO_CACHE=1 FAKETIME_DONT_FAKE_MONOTONIC=1 FAKETIME_DISABLE_SHM=1 NO_FAKE_STAT=1',
    ];
    const wrapper = join(this.env.CLOUDPAPER_CACHE, relative(cacheFolder(), postgres));
    fs.mkdirSync(dirname(wrapper), { recursive: true });
    const script = `#!/bin/sh\n${variables.join(' ')} exec '${postgres}' "$@"\n`;
    fs.writeFileSync(wrapper, script, { mode: 0o755 });
    linkSiblings(cacheFolder(), this.env.CLOUDPAPER_CACHE, relative(cacheFolder(), postgres));
  }

  /** Takes effect on the database's next query. */
  setOffset(seconds) {
    fs.writeFileSync(`${this.#offsetFile}.new`, `${seconds < 0 ? '' : '+'}${seconds}\n`);
    fs.renameSync(`${this.#offsetFile}.new`, this.#offsetFile);
  }

  remove() {
    fs.rmSync(this.#directory, { recursive: true, force: true });
  }
}

/** Links every entry of `source` into `target`, except those along `path`. */
function linkSiblings(source, target, path) {
  for (const component of path.split(sep)) {
    for (const name of fs.readdirSync(source)) {
      if (name !== component) fs.symlinkSync(join(source, name), join(target, name));
    }
    [source, target] = [join(source, component), join(target, component)];
  }
}
