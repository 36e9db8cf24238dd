import { busy } from './problem.ts';

/** One to hold the lock, and one ready to take it over. */
const AT_ONCE = 2;
const MAX_WAIT_MS = 10_000;

/**
 * Lines up the transactions that want the same database lock. Waiting here costs nothing, whereas
 * waiting in PostgreSQL holds a pooled connection, so that one busy tenant would stall all others.
 */
export class Turnstile {
  readonly #lines = new Map<string, { inside: number; waiting: Set<() => void> }>();

  async pass<T>(lock: string, work: () => Promise<T>) {
    const line = this.#lines.get(lock) ?? { inside: 0, waiting: new Set() };
    this.#lines.set(lock, line);
    if (line.inside < AT_ONCE) line.inside++;
    else await turnIn(line.waiting);
    try {
      return await work();
    } finally {
      const [next] = line.waiting;
      if (next) next();
      else if (--line.inside === 0) this.#lines.delete(lock);
    }
  }
}

function turnIn(waiting: Set<() => void>) {
  return new Promise<void>((resolve, reject) => {
    const admit = () => {
      clearTimeout(giveUp);
      waiting.delete(admit);
      resolve();
    };
    const giveUp = setTimeout(() => {
      waiting.delete(admit);
      reject(busy());
    }, MAX_WAIT_MS);
    waiting.add(admit);
  });
}
