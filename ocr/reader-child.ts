import { stat } from 'node:fs/promises';
import sharp from 'sharp';
import { serve } from '../documents/child-serve.ts';
import { HostError } from '../documents/internal-errors.ts';
import { openDocument, type Document } from '../documents/pages/open.ts';
import type { Engine, EngineSetup } from './engine.ts';
import type { Page } from './page.ts';
import { PageFailure, readPage, type PageRequest } from './read-page.ts';

type File = Pick<PageRequest, 'path' | 'mime'>;

/** Consecutive pages of a document are never this far apart unless other work has come between. */
const CLOSE_DELAY_MS = 2000;

let closeTimer: NodeJS.Timeout | undefined;
let open: { identity: string; document: Document } | undefined;
let paddle: Engine | undefined;

/** Keeps the last document open, so that page 500 costs what page 1 did. */
async function documentAt({ path, mime }: File) {
  const { ino, size, mtimeMs } = await stat(path);
  const identity = JSON.stringify([path, mime, ino, size, mtimeMs]);
  if (open?.identity !== identity) {
    closeDocument();
    open = { identity, document: await openDocument(path, mime) };
  }
  return open.document;
}

function closeDocument() {
  open?.document.close();
  open = undefined;
}

/** Hold it with `using` during a task. An open file would keep its disk blocks after deletion. */
function keepDocumentOpen(): Disposable {
  clearTimeout(closeTimer);
  return { [Symbol.dispose]: () => void (closeTimer = setTimeout(closeDocument, CLOSE_DELAY_MS)) };
}

async function engineFor(setup: EngineSetup | undefined): Promise<Engine> {
  if (!setup) throw new PageFailure('ocr_unavailable', 'No engine could be provided');
  return loadEngine(setup).catch((error: Error) => {
    throw new HostError('ENOENGINE', `${setup.name} did not load: ${error.message}`);
  });
}

async function loadEngine(setup: EngineSetup): Promise<Engine> {
  if (setup.name === 'tesseract') {
    const { tesseractEngine } = await import('./tesseract/engine.ts');
    return tesseractEngine(setup);
  }
  const { loadPaddle } = await import('./paddle/engine.ts');
  return (paddle ??= await loadPaddle(setup));
}

const handlers = {
  async load(setup: EngineSetup) {
    await Promise.all([engineFor(setup), import('../documents/pages/pdf.ts')]);
  },

  async countPages(file: File) {
    using _ = keepDocumentOpen();
    return (await documentAt(file)).pageCount;
  },

  async readPage({ request, setup }: { request: PageRequest; setup?: EngineSetup }): Promise<Page> {
    using _ = keepDocumentOpen();
    try {
      const document = await PageFailure.as('unsupported_document', () => documentAt(request));
      const engine = () => engineFor(setup);
      return await readPage(request, { document, engine, engineName: setup?.name ?? 'none' });
    } catch (error) {
      if (!(error instanceof PageFailure)) throw error;
      return { page: request.page, status: 'failed', code: error.code };
    }
  },
};

export type ReaderHandlers = typeof handlers;

sharp.concurrency(1);
sharp.cache(false);
serve(handlers);
