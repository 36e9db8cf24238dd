import type { Records } from '../disk.ts';
import type { Home } from '../home.ts';
import { Entry, journalOf } from './journal.ts';

const MAX_FINISHED_JOBS = 10_000;
const SEQUENCE_DIGITS = 12;
const KEY_PATTERN = /^\d+-\w+$/;

/**
 * The journal entries of the latest finished jobs, for a hub that rolls back and offers one again.
 * A record's key is `<sequence>-<job id>`, so eviction depends on no clock.
 */
export class FinishedJobs {
  #journal: Records<typeof Entry>;
  #records: Records<typeof Entry>;
  #maxCount: number;
  /** Oldest first. */
  #keysById = new Map<string, string>();
  #lastSequence = 0;

  private constructor(home: Home, maxCount: number) {
    this.#journal = journalOf(home);
    this.#records = home.records('finished', Entry);
    this.#maxCount = maxCount;
  }

  static async open(home: Home, maxCount = MAX_FINISHED_JOBS): Promise<FinishedJobs> {
    const finishedJobs = new FinishedJobs(home, maxCount);
    for (const key of await finishedJobs.#records.keys()) {
      if (!KEY_PATTERN.test(key)) continue;
      const [sequence, id] = key.split('-');
      finishedJobs.#keysById.set(id!, key);
      finishedJobs.#lastSequence = Number(sequence);
    }
    return finishedJobs;
  }

  has(id: string): boolean {
    return this.#keysById.has(id);
  }

  async get(id: string): Promise<Entry | undefined> {
    const key = this.#keysById.get(id);
    return key ? this.#records.get(key) : undefined;
  }

  /** Moves the job's entry out of the journal, and evicts the oldest records beyond `maxCount`. */
  async add(id: string): Promise<void> {
    const key =
      this.#keysById.get(id) ??
      `${String(++this.#lastSequence).padStart(SEQUENCE_DIGITS, '0')}-${id}`;
    // Indexed first: the move can fail after its rename, and the record must then be found.
    this.#keysById.set(id, key);
    await this.#journal.moveTo(id, this.#records, key);
    for (const [oldestId, oldestKey] of this.#keysById) {
      if (this.#keysById.size <= this.#maxCount) break;
      this.#keysById.delete(oldestId);
      await this.#records.delete(oldestKey);
    }
  }
}
