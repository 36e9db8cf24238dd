import { ItemAnswer, Status, type ItemQuery } from '../../protocol/intake.ts';
import { messageOf } from '../errors.ts';
import { refusedWith, type Hub } from '../hub.ts';
import { Lanes } from '../waiting.ts';

/** Answers about the file itself, which no retry will change. */
const REFUSALS = [
  'too_large',
  'unsupported',
  'heic',
  'file',
  'too_many_pages',
  'idempotency_key_reused',
];
const ASK_AGAIN_MS = 3000;
const LONGEST_WAIT_MS = 60_000;

/** The file is fine, but it must wait on the PC. */
export class MustWait extends Error {}

/** Sends every folder's files, one at a time and within the PC's allowance. */
export class Sender {
  #hub: Hub;
  #lanes = new Lanes();
  #status: Status | undefined;
  #staleAt = 0;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  /** Throws unless a file of this size could be sent now. */
  check(inbox: string, size: number): Promise<void> {
    return this.#lanes.run('hub', () => this.#check(inbox, size));
  }

  /** Returns once the hub has the file, or with its reason for refusing it for good. */
  send(query: ItemQuery, bytes: Buffer): Promise<{ refusal?: string }> {
    return this.#lanes.run('hub', async () => {
      await this.#check(query.inbox, bytes.length);
      const path = `/items?${new URLSearchParams(query).toString()}`;
      try {
        const { allowance } = await this.#hub.call('POST', path, bytes, ItemAnswer);
        this.#remember({ ...this.#status!, allowance });
        return {};
      } catch (error) {
        // The file may have been counted all the same.
        this.#status = undefined;
        if (refusedWith(error, ...REFUSALS)) return { refusal: error.message };
        throw error;
      }
    });
  }

  async #check(name: string, size: number): Promise<void> {
    if (!this.#status || performance.now() > this.#staleAt) {
      const status = await this.#hub.call('GET', '/status', undefined, Status).catch((cause) => {
        throw new MustWait(messageOf(cause), { cause });
      });
      this.#remember(status);
    }
    const { paused, inboxes, allowance } = this.#status!;
    const inbox = inboxes.find((other) => other.name.normalize('NFC') === name);
    if (paused) throw new MustWait('This PC or its tenant is paused.');
    if (!inbox) throw new MustWait(`The hub has no inbox "${name}" that this PC may send to.`);
    if (inbox.paused) throw new MustWait(`The inbox "${name}" is paused.`);
    if (allowance.files < 1 || allowance.bytes < size) {
      throw new MustWait("This PC's intake allowance is used up for now.");
    }
  }

  #remember(status: Status): void {
    const { files, retry_after } = status.allowance;
    const waitMs = files > 0 ? ASK_AGAIN_MS : Math.min(retry_after * 1000, LONGEST_WAIT_MS);
    this.#status = status;
    this.#staleAt = performance.now() + waitMs;
  }
}
