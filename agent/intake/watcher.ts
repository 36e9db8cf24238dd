import { rm } from 'node:fs/promises';
import * as z from 'zod';
import { MAX_FILE_BYTES } from '../../protocol/intake.ts';
import { sha256 } from '../../protocol/keys.ts';
import type { FolderConfig } from '../config.ts';
import type { Context } from '../context.ts';
import { messageOf } from '../errors.ts';
import { oneLine } from '../text.ts';
import { pause } from '../waiting.ts';
import { callerIn } from './caller.ts';
import { completeness } from './complete.ts';
import { Filing } from './filing.ts';
import { isUnchanged, listFiles, readUnchanged, type Listed } from './listing.ts';
import { MustWait, type Sender } from './sender.ts';
import { inodesBeingWritten } from './writers.ts';

/** Longer than the gap between two pages, when a file is whole and yet not finished. */
const SETTLE_SECONDS = { scan: 10, file: 10, fax: 60 };
const CUT_SHORT_MS = 30 * 60_000;
const LOOK_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

const REASONS = {
  large: '200 MiB を超えています。 / The file is larger than 200 MiB.',
  unsupported: 'PDF・JPEG・PNG・TIFF ではありません。 / The file is not a PDF, JPEG, PNG or TIFF.',
  partial: 'ファイルが空か、途中で切れています。 / The file is empty or cut short.',
};

/** What became of a file. It is on disk until the file has been put away, so none goes twice. */
const Verdict = z.object({ refusal: z.string().optional() });
type Verdict = z.output<typeof Verdict>;

/** Only the agent's own scans are deleted once sent. */
export type Watched = Omit<FolderConfig, 'after'> & { after: FolderConfig['after'] | 'delete' };

/** One version of a file: any write makes a new one. */
interface Sighting {
  since: number;
  due: number;
  tries: number;
  problem?: string;
}

/** Sends a folder's files once they are complete. It lists, since shares send no change events. */
export class Watcher {
  #context: Omit<Context, 'hub'>;
  #sender: Pick<Sender, 'check' | 'send'>;
  #folder: Watched;
  #filing: Filing;
  #sightings = new Map<string, Sighting>();

  constructor(
    context: Omit<Context, 'hub'>,
    sender: Pick<Sender, 'check' | 'send'>,
    folder: Watched,
  ) {
    this.#context = context;
    this.#sender = sender;
    this.#folder = folder;
    this.#filing = new Filing(folder.path);
  }

  async run(): Promise<void> {
    const { activity, signal } = this.#context;
    const subject = `folder ${this.#folder.name}`;
    try {
      for (;;) {
        const problem = await this.look().catch(messageOf);
        signal.throwIfAborted();
        if (problem) activity.problem(subject, problem);
        else activity.solved(subject);
        await pause(LOOK_MS, signal);
      }
    } finally {
      activity.solved(subject);
    }
  }

  /** Goes through the folder once, and returns what holds a file back, if anything does. */
  async look(now = performance.now()): Promise<string | undefined> {
    const { path, settle, kind } = this.#folder;
    await this.#filing.bringBackGrown();
    const due = now + (settle ?? SETTLE_SECONDS[kind]) * 1000;
    const files = (await listFiles(path)).map((file) => {
      const id = sha256(`${file.path.toString('hex')} ${file.stamp}`);
      return { file, id, sighting: this.#sightings.get(id) ?? { since: now, due, tries: 0 } };
    });
    this.#sightings = new Map(files.map(({ id, sighting }) => [id, sighting]));

    let found: Promise<Set<number>> | undefined;
    const writers = () => (found ??= inodesBeingWritten(path));
    for (const { file, id, sighting } of files.filter(({ sighting }) => sighting.due <= now)) {
      this.#context.signal.throwIfAborted();
      try {
        const finished = await this.#take(file, id, now - sighting.since, writers);
        sighting.problem = undefined;
        if (finished) sighting.due = Infinity;
      } catch (error) {
        if (error instanceof MustWait) return `Files are waiting. ${error.message}`;
        sighting.problem = `${file.name}: ${messageOf(error)}`;
      }
      const retryMs = Math.min(LOOK_MS * 1.5 ** sighting.tries++, LONGEST_RETRY_MS);
      sighting.due = Math.max(sighting.due, now + retryMs);
    }
    return files.find(({ sighting }) => sighting.problem)?.sighting.problem;
  }

  /** True once nothing is left to do for this version of the file. */
  async #take(file: Listed, id: string, stillMs: number, writers: () => Promise<Set<number>>) {
    const { home, activity } = this.#context;
    const { name, inbox, after } = this.#folder;
    const verdicts = home.records('files', Verdict);
    let verdict = await verdicts.get(id);
    if (!verdict) {
      await this.#sender.check(inbox, Math.min(file.size, MAX_FILE_BYTES));
      if ((await writers()).has(file.inode)) return false;
      verdict = await this.#judge(file, id, stillMs);
      if (!verdict) return false;
      await verdicts.set(id, verdict);
      const outcome = verdict.refusal ? `refused: ${verdict.refusal}` : `sent to ${inbox}`;
      activity.note(`folder ${name}`, `${file.name} ${outcome}`);
    }
    if (after === 'keep') return true;

    if (await isUnchanged(file)) {
      if (after === 'delete' && !verdict.refusal) await rm(file.path);
      else await this.#filing.putAway(file, verdict.refusal);
      await verdicts.delete(id);
    }
    this.#sightings.delete(id);
    return true;
  }

  async #judge(file: Listed, id: string, stillMs: number): Promise<Verdict | undefined> {
    const { name, inbox, kind, callerPattern } = this.#folder;
    if (file.size > MAX_FILE_BYTES) return { refusal: REASONS.large };
    const bytes = await readUnchanged(file);
    if (!bytes) return undefined;
    const state = completeness(bytes);
    if (state === 'partial' && stillMs < CUT_SHORT_MS) throw new Error('it is not complete yet');
    if (state !== 'whole') return { refusal: REASONS[state] };

    const query = {
      key: sha256(`${id} ${inbox} ${sha256(bytes)}`),
      inbox,
      filename: oneLine(file.name, 255) || 'scan',
      source: name,
      kind,
      caller: callerPattern ? callerIn(file.name, callerPattern) : '',
    };
    return this.#sender.send(query, bytes);
  }
}
