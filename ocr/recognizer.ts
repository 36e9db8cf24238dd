import { extname } from 'node:path';
import { ChildPool, TaskError } from '../documents/child-pool.ts';
import type { TaskOptions } from '../documents/child.ts';
import { isHostError } from '../documents/internal-errors.ts';
import type { SlotRequest } from '../documents/task-scheduler.ts';
import { hasOcrFailed, nothingRecognized } from './extraction-failure.ts';
import type { Page } from './page.ts';
import type { DocumentType } from './recognition/document-type.ts';
import type { Recognition } from './recognition/recognition.ts';
import type { RecognizerHandlers } from './recognizer-child.ts';

const ENTRY = new URL(`recognizer-child${extname(import.meta.filename)}`, import.meta.url);
const MAX_ATTEMPTS = 3;

const limitsFor = (pages: Page[]) => ({ timeoutMs: 30_000 + 300 * pages.length });

export interface ExtractionOptions extends SlotRequest {
  /** For `onError`. */
  itemId?: string;
}

type ErrorListener = (error: TaskError, itemId?: string) => void;

/**
 * Recognition in capped child processes, so that a long or strange document stalls no server.
 * An extraction that fails on every attempt gives the review reason `processing_failed`. A method
 * rejects only if the host fails.
 */
export class Recognizer {
  readonly #pool = new ChildPool<RecognizerHandlers>({ entry: ENTRY, size: 2, memoryMb: 1024 });
  readonly #onError?: ErrorListener;

  /** `onError` is called for each failed attempt. */
  constructor(onError?: ErrorListener) {
    this.#onError = onError;
  }

  recognize(pages: Page[], types: DocumentType[], options: ExtractionOptions = {}) {
    return this.#runWithRetries(pages, undefined, options, (taskOptions) =>
      this.#pool.run('recognize', { pages, types }, taskOptions),
    );
  }

  recognizeAs(pages: Page[], type: DocumentType | undefined, options: ExtractionOptions = {}) {
    return this.#runWithRetries(pages, type, options, (taskOptions) =>
      this.#pool.run('recognizeAs', { pages, type }, taskOptions),
    );
  }

  throwIfBusy(line: string): void {
    this.#pool.throwIfBusy(line);
  }

  close() {
    return this.#pool.close();
  }

  async #runWithRetries(
    pages: Page[],
    type: DocumentType | undefined,
    options: ExtractionOptions,
    extract: (options: TaskOptions & SlotRequest) => Promise<Recognition>,
  ): Promise<Recognition> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      // A deferral would reset the count of attempts.
      const canDefer = options.canDefer && attempt === 1;
      try {
        const recognition = await extract({ ...options, ...limitsFor(pages), canDefer });
        return hasOcrFailed(pages) ? nothingRecognized('processing_failed', type) : recognition;
      } catch (error) {
        if (!(error instanceof TaskError) || isHostError(error.cause)) throw error;
        this.#onError?.(error, options.itemId);
      }
    }
    return nothingRecognized('processing_failed', type);
  }
}
