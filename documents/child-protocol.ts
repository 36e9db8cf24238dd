/** What a child can do: each method takes one input and gives one output, both cloneable. */
export type Handlers = Record<string, (input: never) => unknown>;

export interface TaskMessage {
  method: string;
  input: unknown;
}

export type ChildMessage =
  | { type: 'ready' }
  | { type: 'result'; output: unknown }
  | { type: 'error'; name: string; message: string; stack: string; code?: string; fatal: boolean };

export type TaskFailure = 'timeout' | 'memory' | 'crash' | 'threw';

/**
 * A task failed in its child. For `threw`, `cause` has the `name`, `code` and stack frames of the
 * handler's error, and its message only if that cannot quote the input. So it may be logged.
 */
export class TaskError extends Error {
  override name = 'TaskError';
  readonly kind: TaskFailure;
  declare cause?: Error & { code?: string };

  constructor(kind: TaskFailure, cause?: Error) {
    super(`The task failed in its child process (${kind}).`, { cause });
    this.kind = kind;
  }
}

/** No child could take the task. That is our fault and says nothing about the input. */
export class PoolError extends Error {
  override name = 'PoolError';
}

/** A task with `canDefer` would have to wait for slow tasks. Submit it again later. */
export class PoolBusyError extends Error {
  override name = 'PoolBusyError';
}
