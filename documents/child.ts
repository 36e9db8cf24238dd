import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { PoolError, TaskError, type ChildMessage, type TaskMessage } from './child-protocol.ts';
import { isExternalSignal } from './internal-errors.ts';
import { groupMemoryMb } from './process-memory.ts';

export interface ChildOptions {
  /** A module that calls `serve`. */
  entry: URL;
  /** Resident memory of the child and the programs that it runs, together. */
  memoryMb: number;
  /** The child's settings. Of our own environment it sees only paths and the locale. */
  env?: Record<string, string | undefined>;
}

export interface TaskOptions {
  /** Counted from when a child takes the task. */
  timeoutMs: number;
  signal?: AbortSignal;
}

const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'LANG', 'LC_ALL', 'TZ', 'NODE_COMPILE_CACHE'];
const START_TIMEOUT_MS = 120_000;
const MEMORY_POLL_MS = 50;

/** One capped child process, which does one task at a time. */
export class Child {
  /** Rejects with a PoolError if the child does not start. */
  readonly ready: Promise<void>;
  readonly exited: Promise<void>;
  alive = true;
  isReady = false;
  tasksTaken = 0;

  readonly #process: ChildProcess;
  readonly #memoryMb: number;
  #firstTaskAt?: number;
  #exitReason: unknown;
  #waiting?: PromiseWithResolvers<ChildMessage>;

  constructor({ entry, memoryMb, env }: ChildOptions, preloadTask?: TaskMessage) {
    this.#memoryMb = memoryMb;
    this.#process = fork(entry, {
      env: { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), ...env },
      execArgv: [`--max-old-space-size=${memoryMb}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // In a process group of its own it misses Ctrl-C, and one signal ends all that it started.
      detached: true,
    });
    this.#process.on('message', (message: ChildMessage) => {
      this.#waiting?.resolve(message);
      if (message.type === 'error' && message.fatal) this.kill();
    });
    this.exited = new Promise<Error | undefined>((resolve) => {
      this.#process.on('exit', () => resolve(undefined)).on('error', resolve);
    }).then((cause) => {
      // A kill from outside, or a failure to spawn or send, says nothing about the file.
      const { signalCode } = this.#process;
      const isExternal = cause ?? isExternalSignal(signalCode);
      const message = `A child process was stopped (signal: ${signalCode}).`;
      this.kill(isExternal ? new PoolError(message, { cause }) : new TaskError('crash'));
    });
    this.ready = this.#start(preloadTask);
  }

  /** Since its first task. */
  get ageMs(): number {
    return this.#firstTaskAt === undefined ? 0 : performance.now() - this.#firstTaskAt;
  }

  async run(task: TaskMessage, options: TaskOptions): Promise<unknown> {
    await this.ready;
    options.signal?.throwIfAborted();
    this.tasksTaken += 1;
    this.#firstTaskAt ??= performance.now();
    return this.#sendTask(task, options);
  }

  async #sendTask(task: TaskMessage, { timeoutMs, signal }: TaskOptions): Promise<unknown> {
    if (!this.alive) throw new PoolError('A child process has ended.', { cause: this.#exitReason });
    const abort = () => this.kill(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      this.#process.send(task);
      const message = await this.#nextMessage(timeoutMs);
      if (message.type === 'result') return message.output;
      if (message.type === 'ready') throw new PoolError('A child called serve twice.');
      const { name, code, stack } = message;
      const cause = Object.assign(new Error(message.message), { name, code, stack });
      throw new TaskError('threw', cause);
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Ends the child and all that it started. The task in hand fails with `reason`. */
  kill(reason?: unknown): void {
    this.#waiting?.reject(reason);
    if (!this.alive) return;
    this.alive = false;
    this.#exitReason = reason;
    this.#process.ref();
    try {
      if (this.#process.pid) process.kill(-this.#process.pid, 'SIGKILL');
    } catch {
      // The whole group has already gone.
    }
  }

  async #start(preloadTask?: TaskMessage): Promise<void> {
    // Once it has seen a file, what a child prints may quote it, so only start-up output is kept.
    let output = '';
    const collect = (chunk: Buffer) => (output = (output + chunk.toString()).slice(-2000));
    const stderr = this.#process.stderr as Socket | undefined;
    stderr?.on('data', collect).unref();
    this.#process.unref();
    this.#process.channel?.unref();
    try {
      await this.#nextMessage(START_TIMEOUT_MS);
    } catch (cause) {
      if (stderr) await finished(stderr.ref()).catch(() => {});
      throw new PoolError(`A child process did not start. ${output}`.trim(), { cause });
    } finally {
      stderr?.off('data', collect).resume();
    }
    // The first task that needs what failed to load meets the same error, and reports it.
    if (preloadTask)
      await this.#sendTask(preloadTask, { timeoutMs: START_TIMEOUT_MS }).catch(() => {});
    this.isReady = true;
  }

  async #nextMessage(timeoutMs: number): Promise<ChildMessage> {
    const waiting = (this.#waiting = Promise.withResolvers<ChildMessage>());
    // This timer is also what keeps our own process alive while the child works.
    const timer = setTimeout(() => this.kill(new TaskError('timeout')), timeoutMs);
    this.#watchMemory(waiting).catch((cause: unknown) => {
      this.kill(new PoolError("A child's memory could not be measured.", { cause }));
    });
    try {
      return await waiting.promise;
    } finally {
      clearTimeout(timer);
      this.#waiting = undefined;
    }
  }

  /** Watched from outside, since V8's own limit covers neither native nor WebAssembly memory. */
  async #watchMemory(waiting: PromiseWithResolvers<ChildMessage>): Promise<void> {
    for (;;) {
      await sleep(MEMORY_POLL_MS, undefined, { ref: false });
      if (this.#waiting !== waiting || !this.#process.pid) return;
      const usedMb = await groupMemoryMb(this.#process.pid);
      if (usedMb > this.#memoryMb && this.#waiting === waiting) this.kill(new TaskError('memory'));
    }
  }
}
