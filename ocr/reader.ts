import { availableParallelism, totalmem } from 'node:os';
import { extname } from 'node:path';
import { ChildPool, PoolBusyError, TaskError } from '../documents/child-pool.ts';
import { isHostError, isInternalError } from '../documents/internal-errors.ts';
import type { SlotRequest } from '../documents/task-scheduler.ts';
import type { Engines } from './engine.ts';
import type { FailedPage, Page } from './page.ts';
import type { PageRequest } from './read-page.ts';
import type { ReaderHandlers } from './reader-child.ts';

export type { PageRequest };

export interface ReaderOptions {
  engines: Engines;
  /** How many pages are read at once. One a core unless stated, as far as memory allows. */
  size?: number;
  pageTimeoutMs?: number;
}

export interface ReadPageOptions extends SlotRequest {
  /** Gets the error behind a page that failed through no fault of the file. It may be logged. */
  onError?: (error: unknown) => void;
}

const DEFAULT_LANG = 'ja+en';
const MEMORY_MB = 1024;
const PAGE_TIMEOUT_MS = 120_000;

/** Reads pages in capped child processes, each with one single-threaded engine. */
export class Reader {
  readonly size: number;
  readonly #engines: Engines;
  readonly #timeoutMs: number;
  readonly #pool: ChildPool<ReaderHandlers>;

  constructor({ engines, size = defaultSize(), pageTimeoutMs = PAGE_TIMEOUT_MS }: ReaderOptions) {
    this.size = size;
    this.#engines = engines;
    this.#timeoutMs = pageTimeoutMs;
    this.#pool = new ChildPool({
      size,
      entry: new URL(`reader-child${extname(import.meta.filename)}`, import.meta.url),
      memoryMb: MEMORY_MB,
      // glibc keeps freed memory in an arena for each thread, which grows with every page.
      env: { ORT_DISABLE_TELEMETRY: '1', MALLOC_ARENA_MAX: '1' },
    });
  }

  /** Provides the engine for `lang` and names it. Rejects with the cause if there is none. */
  async engineName(lang = DEFAULT_LANG): Promise<string> {
    return (await this.#engines.provide(lang)).name;
  }

  /** Starts the children and loads the default engine, so that the first page does not wait. */
  async warm(): Promise<void> {
    this.#pool.setPreloadTask('load', await this.#engines.provide(DEFAULT_LANG));
    await this.#pool.warm();
  }

  /** Undefined if the file cannot be opened. Rejects for an error of ours. */
  async countPages(file: Pick<PageRequest, 'path' | 'mime'>): Promise<number | undefined> {
    try {
      return await this.#pool.run('countPages', file, { timeoutMs: this.#timeoutMs });
    } catch (error) {
      if (error instanceof TaskError && !isInternalError(error.cause)) return undefined;
      throw error;
    }
  }

  /** Makes one try. A failure is a page with a code: only an abort or a PoolBusyError rejects. */
  async readPage(request: PageRequest, { onError, ...slot }: ReadPageOptions = {}): Promise<Page> {
    // A sound text layer can be read even when there is no engine.
    let engineError: unknown;
    const setup = await this.#engines.provide(request.lang).catch((error: unknown) => {
      engineError = error;
      return undefined;
    });
    try {
      const options = { ...slot, timeoutMs: this.#timeoutMs };
      const page = await this.#pool.run('readPage', { request, setup }, options);
      if (page.status === 'failed' && page.code === 'ocr_unavailable') onError?.(engineError);
      return page;
    } catch (error) {
      slot.signal?.throwIfAborted();
      if (error instanceof PoolBusyError) throw error;
      onError?.(error);
      return { page: request.page, status: 'failed', code: codeFor(error) };
    }
  }

  throwIfBusy(line: string): void {
    this.#pool.throwIfBusy(line);
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

function defaultSize() {
  const memoryMb = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memoryMb / MEMORY_MB)));
}

/** The code for an error of ours. */
export function codeFor(error: unknown): FailedPage['code'] {
  if (!(error instanceof TaskError) || isHostError(error.cause)) return 'ocr_unavailable';
  return error.kind === 'timeout' ? 'ocr_timeout' : 'ocr_failed';
}
