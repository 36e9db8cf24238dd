import type { ChildProcess } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { signalOnParentExit } from '../../bin/setup/orphan-guard.js';
import type { Log } from '../../core/log.ts';
import { trimLog } from './log-file.ts';
import type { ProcessRecord } from './processes.ts';

const TRIM_LOG_MS = 10_000;

/** How to run one part of an instance. */
export interface Recipe {
  name: string;
  /** Must spawn detached, so that Ctrl-C reaches only `up`, which stops the parts in order. */
  spawn(): Promise<ChildProcess> | ChildProcess;
  isReady(): Promise<boolean> | boolean;
  logFile?: string;
  /** For a part that may fail while what its killed predecessor held is being freed. */
  tries?: number;
  /** After which it counts as hung. None for a part that may be downloading or recovering. */
  startMs?: number;
  stopMs: number;
}

/** A running part, which is started again whenever it dies. */
export class Service {
  readonly #recipe: Recipe;
  readonly #record: ProcessRecord;
  readonly #log: Log;
  #running?: { child: ChildProcess; exited: Promise<void> };
  #trimmer?: NodeJS.Timeout;
  #stopped = false;

  constructor(recipe: Recipe, record: ProcessRecord, log: Log) {
    this.#recipe = recipe;
    this.#record = record;
    this.#log = log;
  }

  async start() {
    const { name, logFile, tries = 1 } = this.#recipe;
    if (logFile) {
      const warn = (err: unknown) => this.#log.warn({ err }, 'a log could not be trimmed');
      this.#trimmer = setInterval(() => void trimLog(logFile).catch(warn), TRIM_LOG_MS).unref();
    }
    for (let tried = 1; !(await this.#launch()); tried++) {
      if (tried >= tries || this.#stopped) {
        const output = logFile ? await readFile(logFile, 'utf8') : '';
        throw new Error(`${name} did not start.\n${output.slice(-1500)}`.trim());
      }
      await sleep(500);
    }
    void this.#keepAlive();
  }

  async stop() {
    this.#stopped = true;
    clearInterval(this.#trimmer);
    await this.#end();
  }

  async #end() {
    if (!this.#running) return;
    const { child, exited } = this.#running;
    child.kill('SIGINT');
    const force = setTimeout(() => child.kill('SIGKILL'), this.#recipe.stopMs);
    await exited;
    clearTimeout(force);
  }

  /** Whether it came up. */
  async #launch() {
    if (this.#stopped) return false;
    const child = await this.#recipe.spawn();
    let alive = true;
    const exited = new Promise<void>((resolve) => {
      child.once('exit', () => resolve()).once('error', () => resolve());
    }).then(() => void (alive = false));
    this.#running = { child, exited };
    if (child.pid) {
      signalOnParentExit(child, 'INT');
      this.#record.add(this.#recipe.name, child.pid);
    }

    const deadline = Date.now() + (this.#recipe.startMs ?? Infinity);
    while (alive && !this.#stopped && Date.now() < deadline) {
      if (await this.#recipe.isReady()) return true;
      await sleep(25);
    }
    await this.#end();
    return false;
  }

  async #keepAlive() {
    for (let pauseMs = 0; ;) {
      const since = Date.now();
      await this.#running?.exited;
      if (this.#stopped) return;
      pauseMs = Date.now() - since > 10_000 ? 0 : Math.min(2 * pauseMs + 200, 3000);
      this.#log.error({ service: this.#recipe.name }, 'a part stopped, and is being started again');
      await sleep(pauseMs);
      await this.#launch().catch((err: unknown) => this.#log.error({ err }, 'it did not start'));
    }
  }
}
