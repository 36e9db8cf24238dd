import {
  PoolBusyError,
  PoolError,
  TaskError,
  type Handlers,
  type TaskMessage,
} from './child-protocol.ts';
import { Child, type ChildOptions, type TaskOptions } from './child.ts';
import {
  TaskScheduler,
  type SchedulerOptions,
  type Slot,
  type SlotRequest,
} from './task-scheduler.ts';

export { PoolBusyError, PoolError, TaskError };

export interface PoolOptions extends ChildOptions, SchedulerOptions {
  /** A child is replaced once it has been idle this long after a task. */
  idleTimeoutMs?: number;
  /** A busy child is replaced between tasks, this long after its first one. */
  maxAgeMs?: number;
  /** If set, a task whose child is killed from outside is reported to it, and run once more. */
  onChildLost?: (error: PoolError) => void;
}

const IDLE_TIMEOUT_MS = 15_000;
const MAX_AGE_MS = 300_000;
/** Once a task has run this long in a full pool, the overflow child starts ahead of need. */
const OVERFLOW_DELAY_MS = 1000;

/**
 * Warm child processes with time and memory caps, so that one bad file costs one failed task.
 * They start when first needed, and there are at most `size` + 1. Freed memory still holds what a
 * child has parsed, so every child that has run a task is soon replaced.
 */
export class ChildPool<H extends Handlers> {
  readonly #options: PoolOptions;
  readonly #scheduler: TaskScheduler;
  readonly #children = new Set<Child>();
  /** The last is taken first, so that a light load stays on the warmest child. */
  readonly #idleTimers = new Map<Child, NodeJS.Timeout>();
  #preloadTask?: TaskMessage;
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#scheduler = new TaskScheduler(options);
  }

  /**
   * Runs one of the child's handlers. Rejects with a TaskError when the task fails, with a
   * PoolError when no child could take it, and with the signal's reason when it is aborted.
   * A task may run more than once.
   */
  async run<M extends keyof H & string>(
    method: M,
    input: Parameters<H[M]>[0],
    options: TaskOptions & SlotRequest,
  ): Promise<Awaited<ReturnType<H[M]>>> {
    for (;;) {
      using slot = await this.#scheduler.acquireSlot(options);
      const signal = AbortSignal.any([slot.preemption, options.signal ?? []].flat());
      try {
        const output = await this.#runTask({ method, input }, { ...options, signal }, slot);
        return output as Awaited<ReturnType<H[M]>>;
      } catch (error) {
        if (!slot.preemption.aborted) throw error;
      }
    }
  }

  /** Throws a PoolBusyError if a task of `line` with `canDefer` would be rejected now. */
  throwIfBusy(line: string): void {
    this.#scheduler.throwIfBusy(line);
  }

  /** Sets a task, with no document in it, for each child that is started ahead of need. */
  setPreloadTask<M extends keyof H & string>(method: M, input: Parameters<H[M]>[0]): void {
    this.#preloadTask = { method, input };
  }

  /** Starts `size` children now, so that no task waits for one. */
  async warm(): Promise<void> {
    this.#assertOpen();
    while (this.#countChildren() < this.#options.size) this.#startIdleChild();
    await Promise.all([...this.#children].map((child) => child.ready));
  }

  /** Ends every child. Running and queued tasks fail with a PoolError. */
  async close(): Promise<void> {
    this.#closed = true;
    const children = [...this.#children];
    for (const child of children) child.kill(new PoolError('The pool is closed.'));
    await Promise.all(children.map((child) => child.exited));
  }

  async #runTask(task: TaskMessage, options: TaskOptions, slot: Slot): Promise<unknown> {
    this.#assertOpen();
    let child = this.#takeIdleChild();
    let overflowTimer: NodeJS.Timeout | undefined;
    try {
      // A child that died while it was preloading says nothing about this task.
      await child?.ready.catch(() => {});
      this.#assertOpen();
      if (!child?.alive) child = this.#startChild();
      try {
        await child.ready;
        slot.startTimer();
        overflowTimer = setTimeout(() => this.#prepareOverflowChild(), OVERFLOW_DELAY_MS).unref();
        return await child.run(task, options);
      } catch (error) {
        // Earlier files may have left the child bloated or unsound: only a fresh one can blame this.
        const died = error instanceof TaskError && ['memory', 'crash'].includes(error.kind);
        const { onChildLost } = this.#options;
        if (error instanceof PoolError && onChildLost && !this.#closed) onChildLost(error);
        else if (!died || child.tasksTaken === 1) throw error;
      }
      this.#assertOpen();
      child = this.#startChild();
      return await child.run(task, options);
    } finally {
      clearTimeout(overflowTimer);
      if (child?.alive) this.#releaseChild(child);
    }
  }

  #startChild(preloadTask?: TaskMessage): Child {
    const child = new Child(this.#options, preloadTask);
    this.#children.add(child);
    void child.exited.then(() => {
      this.#children.delete(child);
      this.#clearIdleTimer(child);
    });
    return child;
  }

  #startIdleChild(): void {
    const child = this.#startChild(this.#preloadTask);
    // The next task starts its own child, and reports the error if it lasts.
    child.ready.catch(() => {});
    this.#setIdleTimer(child);
  }

  /** Starts a child in the background unless `childCount` exist already. */
  #replenish(childCount: number): void {
    try {
      if (!this.#closed && this.#countChildren() < childCount) this.#startIdleChild();
    } catch {
      // `fork` throws some errors at once. The next task meets the same one.
    }
  }

  #prepareOverflowChild(): void {
    if (this.#scheduler.isFull) this.#replenish(this.#options.size + 1);
  }

  #takeIdleChild(): Child | undefined {
    const idle = [...this.#idleTimers.keys()].filter(({ alive }) => alive);
    const child = idle.findLast(({ isReady }) => isReady) ?? idle[0];
    if (child) this.#clearIdleTimer(child);
    return child;
  }

  #releaseChild(child: Child): void {
    if (child.ageMs > (this.#options.maxAgeMs ?? MAX_AGE_MS)) this.#replaceChild(child);
    else this.#setIdleTimer(child);
  }

  #setIdleTimer(child: Child): void {
    const expire = () => {
      const isSurplus = this.#countChildren() > this.#getTargetCount();
      if (child.tasksTaken > 0 || isSurplus) this.#replaceChild(child);
      else timer.refresh();
    };
    const timer = setTimeout(expire, this.#options.idleTimeoutMs ?? IDLE_TIMEOUT_MS).unref();
    this.#idleTimers.set(child, timer);
  }

  #clearIdleTimer(child: Child): void {
    clearTimeout(this.#idleTimers.get(child));
    this.#idleTimers.delete(child);
  }

  #replaceChild(child: Child): void {
    child.kill();
    this.#replenish(this.#getTargetCount());
  }

  #getTargetCount(): number {
    return this.#options.size + Number(this.#scheduler.isFull);
  }

  #countChildren(): number {
    return [...this.#children].filter(({ alive }) => alive).length;
  }

  #assertOpen(): void {
    if (this.#closed) throw new PoolError('The pool is closed.');
  }
}
