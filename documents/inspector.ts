import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { ChildPool, TaskError, type PoolOptions } from './child-pool.ts';
import { identify } from './format.ts';
import type { InspectorHandlers } from './inspector-child.ts';
import { isInternalError } from './internal-errors.ts';
import { CHECK_MEMORY_MB, checkTimeoutMs } from './limits.ts';
import { REFUSALS } from './refusals.ts';
import type { SlotRequest } from './task-scheduler.ts';
import type { Mime, Refusal, Verdict } from './verdict.ts';

const ENTRY = new URL(`./inspector-child${extname(import.meta.filename)}`, import.meta.url);

type InspectorOptions = Partial<Pick<PoolOptions, 'size' | 'onChildLost'>>;

/**
 * Looks into untrusted files, in capped child processes. Whatever a file holds, the answer is a
 * value. A method rejects only for a fault of ours, such as a full disk or a missing qpdf.
 */
export class Inspector {
  /** How many files it works on at once. */
  readonly size: number;
  readonly #pool: ChildPool<InspectorHandlers>;

  constructor({ size = availableParallelism(), onChildLost }: InspectorOptions = {}) {
    this.size = size;
    this.#pool = new ChildPool({ entry: ENTRY, size, memoryMb: CHECK_MEMORY_MB, onChildLost });
    this.#pool.setPreloadTask('loadRenderer', undefined);
  }

  /** An accepted image is rewritten to `rewrittenPath`. A PDF is only checked. Senders take turns. */
  async checkUpload(path: string, rewrittenPath: string, sender?: string): Promise<Verdict> {
    const { size } = await stat(path);
    if (size === 0) return REFUSALS.empty;

    const mime = await identify(path);
    if (mime === 'application/pdf') return this.#checkStrictly(path, size, sender);
    if (mime === 'heic') return REFUSALS.heic;
    if (mime !== 'image/jpeg' && mime !== 'image/png') return REFUSALS.unsupported;

    const task = { from: path, to: rewrittenPath, mime };
    return this.#pool
      .run('rewriteImage', task, { timeoutMs: checkTimeoutMs(size), line: sender })
      .catch(refuse(REFUSALS.brokenImage, REFUSALS.costlyImage));
  }

  /** The strict PDF rules alone, as for a print job. */
  async checkPdf(path: string, sender?: string): Promise<Verdict> {
    if ((await identify(path)) !== 'application/pdf') return REFUSALS.notPdf;
    return this.#checkStrictly(path, (await stat(path)).size, sender);
  }

  /** Without the strict rules. Null if the file cannot be opened or has too many pages. */
  async countPages(path: string, mime: Mime, slot?: SlotRequest): Promise<number | null> {
    const timeoutMs = checkTimeoutMs((await stat(path)).size);
    return this.#pool.run('countPages', { path, mime }, { ...slot, timeoutMs }).catch(giveUp);
  }

  /** A JPEG of a page, counted from 1, of at most `longestSide` pixels. Null if it cannot be drawn. */
  async preview(
    path: string,
    mime: Mime,
    page: number,
    longestSide = 1600,
    slot?: SlotRequest,
  ): Promise<Buffer | null> {
    const timeoutMs = checkTimeoutMs((await stat(path)).size);
    return this.#pool
      .run('preview', { path, mime, page, longestSide }, { ...slot, timeoutMs })
      .catch(giveUp);
  }

  /** Starts every child and loads its parsers, so that the first file is as quick as the rest. */
  async warm(): Promise<void> {
    this.#pool.setPreloadTask('load', undefined);
    await this.#pool.warm();
  }

  throwIfBusy(line: string): void {
    this.#pool.throwIfBusy(line);
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #checkStrictly(path: string, size: number, line?: string): Promise<Verdict> {
    return this.#pool
      .run('checkPdf', path, { timeoutMs: checkTimeoutMs(size), line })
      .catch(refuse(REFUSALS.unreadable, REFUSALS.costlyPdf));
  }
}

function isCausedByFile(error: unknown): error is TaskError {
  return error instanceof TaskError && !isInternalError(error.cause);
}

function refuse(broken: Refusal, costly: Refusal) {
  return (error: unknown): Refusal => {
    if (!isCausedByFile(error)) throw error;
    return error.kind === 'timeout' || error.kind === 'memory' ? costly : broken;
  };
}

function giveUp(error: unknown): null {
  if (!isCausedByFile(error)) throw error;
  return null;
}
