import { setTimeout } from 'node:timers/promises';

/** Sleeps, and throws when the signal says to stop. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal });
}

/** Pauses that grow. They are uneven, so that PCs do not return to a restarted hub in step. */
export function backoff(signal: AbortSignal | undefined, firstMs = 200, longestMs = 5000) {
  let ms = firstMs;
  return async () => {
    await pause(ms * (0.75 + Math.random() / 4), signal);
    ms = Math.min(ms * 1.5, longestMs);
  };
}

/** Runs tasks one at a time for each name, in the order given. */
export class Lanes {
  #tails = new Map<string, Promise<unknown>>();

  run<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
    const result = (this.#tails.get(name) ?? Promise.resolve()).then(task);
    const removeIfLast = () => this.#tails.get(name) === tail && this.#tails.delete(name);
    const tail: Promise<unknown> = result.then(removeIfLast, removeIfLast);
    this.#tails.set(name, tail);
    return result;
  }

  /** Whether a task for `name` is running or waiting. */
  isBusy(name: string): boolean {
    return this.#tails.has(name);
  }
}
