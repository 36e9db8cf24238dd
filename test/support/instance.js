import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const MAIN = new URL('../../cli/main.ts', import.meta.url).pathname;

/** Runs `cloudpaper` to its end. `lines` holds the output parsed, for `--json`. */
export async function cloudpaper(args, { env, ...options } = {}) {
  const settled = await promisify(execFile)(process.execPath, [MAIN, ...args], {
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 28,
    ...options,
  }).catch((error) => error);
  const { code = 0, stdout, stderr } = settled;
  const lines = args.includes('--json') ? stdout.split('\n').filter(Boolean).map(JSON.parse) : [];
  return { code, stdout, stderr, lines };
}

/** Origins for test receivers. The operator's list is fixed at start, so it is made generous. */
function receiverOrigins() {
  const first = randomInt(10_000, 19_000);
  return Array.from({ length: 200 }, (_, i) => `http://127.0.0.1:${first + i}`).join(',');
}

/** A real `cloudpaper up` on a temporary data folder. It keeps its port when started again. */
export class Instance {
  data = mkdtempSync(join(tmpdir(), 'cloudpaper-test-'));
  port = 0;
  /** Everything that it has written to standard error. */
  log = '';

  constructor(env = {}) {
    this.env = {
      CLOUDPAPER_WEBHOOK_ALLOW: receiverOrigins(),
      CLOUDPAPER_TRUSTED_PROXIES: '127.0.0.1',
      ...env,
    };
  }

  async start() {
    const args = [MAIN, 'up', '--json', '--data', this.data, '--port', `${this.port}`];
    // With a channel, it stops when the test's process dies.
    const stdio = ['ignore', 'pipe', 'pipe', 'ipc'];
    this.child = spawn(process.execPath, args, { env: { ...process.env, ...this.env }, stdio });
    this.exited = once(this.child, 'exit');
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.log += text));
    for await (const line of createInterface(this.child.stdout)) {
      ({ url: this.url, temporal_ui: this.temporalUi } = JSON.parse(line));
      this.port = new URL(this.url).port;
      return this;
    }
    await this.exited;
    throw new Error(`cloudpaper up failed:\n${this.log}`);
  }

  /** By name: up, postgres, temporal, api and worker. */
  pids() {
    const record = JSON.parse(readFileSync(join(this.data, 'processes.json'), 'utf8'));
    return Object.fromEntries(Object.entries(record).map(([name, { pid }]) => [name, pid]));
  }

  /** `kill -9` of one part, which `up` then restarts. */
  killPart(name) {
    process.kill(this.pids()[name], 'SIGKILL');
  }

  /** `kill -9` of everything. */
  async kill() {
    for (const pid of Object.values(this.pids())) process.kill(pid, 'SIGKILL');
    await this.exited;
  }

  async stop() {
    this.child?.kill('SIGINT');
    return (await this.exited)?.[0];
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
  }
}
