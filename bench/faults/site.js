// An installation to break. `single` is `up` alone on a folder. `cluster` adds a second API and two
// more workers as processes of their own, all on one PostgreSQL, Temporal and S3.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../cli/instance/ports.ts';
import { DatabaseClock } from '../../test/support/database-clock.js';
import { Instance } from '../../test/support/instance.js';
import { S3Server } from '../../test/support/s3.js';
import { Stack } from '../../test/support/stack.js';

const MAIN = new URL('../../cli/main.ts', import.meta.url).pathname;

/** `cloudpaper api` or `cloudpaper worker`, started again whenever it ends, as an orchestrator would. */
class Extra {
  data = mkdtempSync(join(tmpdir(), 'cloudpaper-extra-'));

  constructor(command, instance, port) {
    this.kept = (async () => {
      while (!this.removed) {
        const settings = JSON.parse(readFileSync(join(instance.data, 'settings.json'), 'utf8'));
        const own = { CLOUDPAPER_PORT: `${port}`, CLOUDPAPER_PUBLIC_URL: instance.url };
        this.child = spawn(process.execPath, [MAIN, command, '--data', this.data], {
          env: { ...process.env, ...settings, ...own },
          stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        });
        this.child.stderr.on('data', (text) => (instance.log += text));
        await once(this.child, 'exit');
        await sleep(300);
      }
    })();
  }

  async remove() {
    this.removed = true;
    this.child.kill('SIGKILL');
    await this.kept;
    rmSync(this.data, { recursive: true, force: true });
  }
}

export class Site {
  stack = new Stack();
  extras = [];

  /** With `ownDisk`, which needs root, the data folder is a file system that can be filled. */
  async start({ cluster, ownDisk }) {
    if (cluster) {
      this.s3 = await new S3Server().start();
      Object.assign(process.env, this.s3.env);
    }
    this.clock = new DatabaseClock();
    this.instance = new Instance({ CLOUDPAPER_LOG_LEVEL: 'warn', ...this.clock.env });
    if (ownDisk) {
      execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=8g,mode=700', 'tmpfs', this.instance.data]);
      this.ownDisk = true;
    }
    await this.stack.adopt(this.instance);
    this.ports = [this.instance.port];
    if (cluster) {
      this.ports.push(await freePort());
      this.extras = ['api', 'worker', 'worker'].map(
        (command) => new Extra(command, this.instance, this.ports[1]),
      );
    }
    return this;
  }

  /** The tenant's origin at each API process. */
  originsOf(tenant) {
    return this.ports.map((port) => tenant.url.replace(/\d+$/, port));
  }

  async stop() {
    await Promise.all(this.extras.map((extra) => extra.remove()));
    if (this.ownDisk) {
      await this.instance.stop();
      execFileSync('umount', ['--lazy', this.instance.data]);
    }
    await this.stack.stop();
    await this.s3?.remove();
    this.clock?.remove();
  }
}
