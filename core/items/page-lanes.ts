import { selectItem, type ItemRow } from '../../db/items.ts';
import { insertPageResult, selectFinishedPages } from '../../db/ocr.ts';
import { PoolBusyError } from '../../documents/child-pool.ts';
import type { Page } from '../../ocr/page.ts';
import type { Reader } from '../../ocr/reader.ts';
import type { Hub } from '../hub.ts';
import { isOcrRunning } from './ocr-summary.ts';
import { verifyOriginal, withOriginal } from './original-file.ts';
import { shouldRetryOutage, UNAVAILABLE } from './outages.ts';

// A lane gives up its worker after this long, so that a long document holds up no other.
const TURN_MS = 1500;
const TRIES_PER_PAGE = 3;

/** Lane `index` of `count` has every `count`th page of the item, so no two lanes share a page. */
export interface Lane {
  index: number;
  count: number;
}

export interface Turn {
  /** Pages finished in this turn. */
  pages: number;
  /** `engine_unavailable` stands for any outage, of storage too. */
  next: 'done' | 'more' | 'engine_unavailable';
}

/** Reads the lane's unfinished pages for one turn. Each is stored as soon as it is read. */
export async function readLane(
  hub: Hub,
  reader: Reader,
  { tenantId, id, lane }: { tenantId: string; id: string; lane: Lane },
  signal: AbortSignal,
): Promise<Turn> {
  reader.throwIfBusy(tenantId);
  const item = await selectItem(hub.sql, tenantId, id);
  if (!item || !isOcrRunning(item)) return { pages: 0, next: 'done' };
  const finished = await selectFinishedPages(hub.sql, item);

  let pages = 0;
  let ends: number | undefined;
  for (let page = lane.index + 1; page <= item.ocrPagesTotal; page += lane.count) {
    if (finished.has(page)) continue;
    ends ??= performance.now() + TURN_MS;
    if (performance.now() > ends) return { pages, next: 'more' };
    const result = await readStoredPage(hub, reader, item, page, signal);
    if (failedWith(result, 'ocr_unavailable') && (await shouldRetryOutage(hub, item))) {
      return { pages, ...UNAVAILABLE };
    }
    await insertPageResult(hub.sql, item, result);
    pages++;
  }
  return { pages, next: 'done' };
}

/** A storage error gives `ocr_unavailable`. Every error of ours is logged. */
async function readStoredPage(
  hub: Hub,
  reader: Reader,
  item: ItemRow,
  page: number,
  signal: AbortSignal,
): Promise<Page> {
  const { id, tenantId, mime, ocrMode: mode, ocrLang: lang, ocrCapture: capture } = item;
  if (mode === 'off') throw new Error(`OCR is running for ${id}, whose ocrMode is off`);
  const onError = (err: unknown) => hub.log.error({ err, item: id, page }, 'page OCR failed');
  const options = { signal, line: tenantId, canDefer: true, onError };
  try {
    return await withOriginal(hub, item, async (path) => {
      for (let tries = 1; ; tries++) {
        const result = await reader.readPage({ path, mime, page, mode, lang, capture }, options);
        // A page that fails because the worker is stopping has not failed.
        signal.throwIfAborted();
        if (failedWith(result, 'unsupported_document')) await verifyOriginal(item, path);
        if (tries === TRIES_PER_PAGE || !failedWith(result, 'ocr_failed', 'ocr_timeout'))
          return result;
        // A deferral would reset the count of tries.
        options.canDefer = false;
      }
    });
  } catch (error) {
    if (signal.aborted || error instanceof PoolBusyError) throw error;
    onError(error);
    return { page, status: 'failed', code: 'ocr_unavailable' };
  }
}

function failedWith(result: Page, ...codes: string[]) {
  return result.status === 'failed' && codes.includes(result.code);
}
