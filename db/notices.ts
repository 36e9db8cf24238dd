import { EventEmitter } from 'node:events';
import type { Db, Pool } from './connect.ts';

const CHANNEL = 'notices';

/** Tells every process, once the transaction commits, that `topic` is worth another look. */
export async function notify(sql: Db, topic: string) {
  await sql`select pg_notify(${CHANNEL}, ${topic})`;
}

/** Waiting for changes without polling, over one LISTEN connection per process. */
export class Notices {
  readonly #pool: Pool;
  readonly #topics = new EventEmitter().setMaxListeners(0);
  #listening?: Promise<unknown>;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** Calls `listener` after each notice, and after a reconnect, which may have lost some. */
  async subscribe(topic: string, listener: () => void) {
    this.#listening ??= this.#pool.listen(
      CHANNEL,
      (noticed) => this.#topics.emit(noticed),
      () => this.#topics.eventNames().forEach((name) => this.#topics.emit(name)),
    );
    try {
      await this.#listening;
    } catch (error) {
      this.#listening = undefined;
      throw error;
    }
    this.#topics.on(topic, listener);
    return () => void this.#topics.off(topic, listener);
  }

  /** Runs `look` now and after each notice, until it finds something or `signal` aborts. */
  async waitFor<T>(
    topics: string | string[],
    signal: AbortSignal,
    look: () => Promise<T | undefined>,
  ) {
    let noticed = Promise.withResolvers<void>();
    const wake = () => noticed.resolve();
    const subscriptions = await Promise.all(
      [topics].flat().map((one) => this.subscribe(one, wake)),
    );
    signal.addEventListener('abort', wake);
    try {
      for (;;) {
        const found = await look();
        if (found !== undefined || signal.aborted) return found;
        await noticed.promise;
        if (signal.aborted) return undefined;
        noticed = Promise.withResolvers();
      }
    } finally {
      for (const unsubscribe of subscriptions) unsubscribe();
      signal.removeEventListener('abort', wake);
    }
  }
}
