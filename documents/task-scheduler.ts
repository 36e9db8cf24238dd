import { PoolBusyError } from './child-protocol.ts';

export interface SchedulerOptions {
  /** How many tasks run at once, not counting the overflow slot. */
  size: number;
  /** A task that has run this long is slow. */
  slowTaskMs?: number;
}

export interface SlotRequest {
  /** Whose task it is, usually a tenant id. Waiting tasks are taken from each line in turn. */
  line?: string;
  signal?: AbortSignal;
  /** Reject with a PoolBusyError instead of queueing behind slow tasks. */
  canDefer?: boolean;
}

/** The right to run one task. Hold it with `using`. */
export interface Slot extends Disposable {
  /** Aborts when the task must give up the overflow slot and queue again. */
  preemption: AbortSignal;
  /** Starts counting towards `slowTaskMs`, which excludes the time that a child takes to start. */
  startTimer(): void;
}

interface RunningTask {
  line: string;
  isSlow: boolean;
  preemption: AbortController;
}

interface WaitingTask extends PromiseWithResolvers<Slot> {
  line: string;
  canDefer: boolean;
}

const SLOW_TASK_MS = 3000;
/** After this many a line waits for a regular slot, so that slow lines do not preempt each other endlessly. */
const MAX_PREEMPTIONS = 2;

/**
 * Shares `size` slots among lines. A running task cannot be paused, so a line with no running task
 * may take one overflow slot, which the operating system time-slices with the rest. A slow task in
 * that slot is preempted when another line needs it.
 */
export class TaskScheduler {
  readonly #size: number;
  readonly #slowTaskMs: number;
  /** In start order, so the task at index `size` holds the overflow slot. */
  readonly #running: RunningTask[] = [];
  /** In round-robin order. No queue is empty. */
  readonly #queues = new Map<string, Set<WaitingTask>>();
  /** By line, since it last had a regular slot or a fast task. */
  readonly #preemptionCounts = new Map<string, number>();

  constructor({ size, slowTaskMs = SLOW_TASK_MS }: SchedulerOptions) {
    this.#size = size;
    this.#slowTaskMs = slowTaskMs;
  }

  get isFull(): boolean {
    return this.#running.length >= this.#size;
  }

  async acquireSlot({ line = '', signal, canDefer = false }: SlotRequest): Promise<Slot> {
    signal?.throwIfAborted();
    const task = { line, canDefer, ...Promise.withResolvers<Slot>() };
    this.#queues.set(line, (this.#queues.get(line) ?? new Set()).add(task));
    const abort = () => this.#rejectTask(task, signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#schedule();
    return task.promise.finally(() => signal?.removeEventListener('abort', abort));
  }

  /** Throws the PoolBusyError that a deferrable task of `line` would get, before it is prepared. */
  throwIfBusy(line: string): void {
    const [next] = this.#listDeferrableTasks();
    if (next && this.#isBlocked(line) && this.#countRunning(next.line) <= this.#countRunning(line))
      throw new PoolBusyError();
  }

  #schedule(): void {
    while (this.#running.length <= this.#size) {
      const isOverflow = this.#running.length === this.#size;
      const line = this.#queues.keys().find((key) => !isOverflow || this.#mayOverflow(key));
      if (line === undefined) break;
      this.#startNextTask(line);
    }

    const overflow = this.#running[this.#size];
    const isPreemptible = overflow?.isSlow && !overflow.preemption.signal.aborted;
    if (isPreemptible && this.#queues.keys().some((line) => this.#mayOverflow(line))) {
      this.#preemptionCounts.set(overflow.line, this.#countPreemptions(overflow.line) + 1);
      overflow.preemption.abort();
    }
    // One blocked task stays queued, so that no slot idles when a slow task ends.
    for (const task of this.#listDeferrableTasks().slice(1)) {
      this.#rejectTask(task, new PoolBusyError());
    }
    if (this.#running.length === 0) this.#preemptionCounts.clear();
  }

  #startNextTask(line: string): void {
    const queue = this.#queues.get(line)!;
    const waiting = queue.values().next().value!;
    queue.delete(waiting);
    this.#queues.delete(line);
    if (queue.size > 0) this.#queues.set(line, queue);
    if (this.#running.length < this.#size) this.#preemptionCounts.delete(line);

    const task = { line, isSlow: false, preemption: new AbortController() };
    this.#running.push(task);
    let timer: NodeJS.Timeout | undefined;
    const markSlow = () => {
      task.isSlow = true;
      this.#schedule();
    };
    waiting.resolve({
      preemption: task.preemption.signal,
      startTimer: () => void (timer ??= setTimeout(markSlow, this.#slowTaskMs).unref()),
      [Symbol.dispose]: () => {
        clearTimeout(timer);
        if (!task.isSlow) this.#preemptionCounts.delete(line);
        this.#running.splice(this.#running.indexOf(task), 1);
        this.#schedule();
      },
    });
  }

  #rejectTask(task: WaitingTask, reason: unknown): void {
    const queue = this.#queues.get(task.line);
    if (queue?.delete(task) && queue.size === 0) this.#queues.delete(task.line);
    task.reject(reason);
  }

  /** The deferrable tasks that are blocked, those of the least served line first. */
  #listDeferrableTasks(): WaitingTask[] {
    return [...this.#queues]
      .filter(([line]) => this.#isBlocked(line))
      .sort(([a], [b]) => this.#countRunning(a) - this.#countRunning(b))
      .flatMap(([, queue]) => [...queue].filter(({ canDefer }) => canDefer));
  }

  /** Whether the next task of `line` must wait for a slow task to end. */
  #isBlocked(line: string): boolean {
    return (
      this.isFull &&
      !this.#mayOverflow(line) &&
      this.#running.every((task) => task.line !== line || task.isSlow)
    );
  }

  #mayOverflow(line: string): boolean {
    return this.#countRunning(line) === 0 && this.#countPreemptions(line) < MAX_PREEMPTIONS;
  }

  #countPreemptions(line: string): number {
    return this.#preemptionCounts.get(line) ?? 0;
  }

  #countRunning(line: string): number {
    return this.#running.filter((task) => task.line === line).length;
  }
}
