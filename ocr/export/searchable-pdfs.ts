import { extname } from 'node:path';
import { ChildPool, type PoolOptions } from '../../documents/child-pool.ts';
import type { SearchableHandlers } from './searchable-child.ts';

/** Every path is absolute. */
export interface SearchableJob {
  original: string;
  mime: string;
  pageCount: number;
  /** A file with every page's result, in order, as a line of JSON each. */
  pages: string;
  /** Where a working file may go. The caller removes it. */
  scratch: string;
  output: string;
}

const AT_ONCE = 2;
const MOST_WAITING = 32;
const MEMORY_MB = 1024;

const timeoutMsFor = (pageCount: number) => 60_000 + 1000 * pageCount;

/** Makes searchable PDFs in capped child processes, which start when first needed. */
export class SearchablePdfs {
  readonly #pool: ChildPool<SearchableHandlers>;
  #unfinished = 0;

  constructor({ onChildLost }: Pick<PoolOptions, 'onChildLost'> = {}) {
    this.#pool = new ChildPool({
      size: AT_ONCE,
      entry: new URL(`searchable-child${extname(import.meta.filename)}`, import.meta.url),
      memoryMb: MEMORY_MB,
      // glibc keeps freed memory in an arena for each thread, which grows with every page.
      env: { MALLOC_ARENA_MAX: '1' },
      onChildLost,
    });
  }

  /** A place among the PDFs that are being made or wait for it, if there is one. Hold it with `using`. */
  takePlace(): Disposable | undefined {
    if (this.#unfinished === AT_ONCE + MOST_WAITING) return undefined;
    this.#unfinished++;
    return { [Symbol.dispose]: () => void this.#unfinished-- };
  }

  /** Rejects with a TaskError if the file cannot be worked on, or takes too much time or memory. */
  async write(job: SearchableJob, signal?: AbortSignal, line?: string): Promise<void> {
    await this.#pool.run('write', job, { timeoutMs: timeoutMsFor(job.pageCount), signal, line });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
