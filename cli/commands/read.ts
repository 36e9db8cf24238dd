import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { identify } from '../../documents/format.ts';
import { MAX_PAGES } from '../../documents/limits.ts';
import { hasOcrFailed, nothingRecognized } from '../../ocr/extraction-failure.ts';
import type { FailedPage, Page } from '../../ocr/page.ts';
import { codeFor, Reader, type PageRequest } from '../../ocr/reader.ts';
import type { DocumentType } from '../../ocr/recognition/document-type.ts';
import { recognize } from '../../ocr/recognition/recognize.ts';
import { assemble, summarize } from '../../ocr/result.ts';
import { engines } from '../engines/index.ts';
import { readTypes } from '../types-file.ts';

interface ReadOptions extends Pick<PageRequest, 'mode' | 'lang' | 'capture'> {
  json?: boolean;
  /** A JSON file with a tenant's own document types. */
  types?: string;
}

interface Job {
  file: string;
  pagesTotal: number;
  pages: Page[];
  /** Why the file could not be opened. */
  message?: string;
  /** Set if that was not the file's fault. */
  failureCode?: FailedPage['code'];
}

type Printing = Pick<ReadOptions, 'json' | 'mode'> & { types: DocumentType[]; named: boolean };

const PROGRESS_MS = 3000;

/** `cloudpaper read`: the item workflow's own reading, on all cores, with no server. */
export async function read(files: string[], options: ReadOptions): Promise<void> {
  const { mode, lang, capture } = options;
  const settings = { mode, lang, capture };
  const types = options.types ? await readTypes(options.types) : [];
  const reader = new Reader({ engines });
  await reader.engineName(settings.lang);

  const unprinted: Job[] = [];
  const progress = { files: 0, pages: 0 };
  function printFinished() {
    while (unprinted[0] && unprinted[0].pages.length === unprinted[0].pagesTotal) {
      print(unprinted.shift()!, { ...options, types, named: files.length > 1 });
      progress.files++;
    }
  }

  async function* everyPage() {
    for (const file of files) {
      const opened = await open(reader, resolve(file));
      const job: Job = { file, pagesTotal: 0, pages: [], ...opened };
      unprinted.push(job);
      printFinished();
      if ('message' in opened) continue;
      for (let page = 1; page <= job.pagesTotal; page++) {
        yield { job, request: { path: opened.path, mime: opened.mime, page, ...settings } };
      }
    }
  }

  const queue = everyPage();
  async function work() {
    for await (const { job, request } of queue) {
      const onError = (error: unknown) => printError(job.file, error);
      job.pages.push(await reader.readPage(request, { onError }));
      progress.pages++;
      printFinished();
    }
  }

  const ticker = setInterval(() => {
    console.error(`Read ${progress.files} of ${files.length} files (pages: ${progress.pages})`);
  }, PROGRESS_MS);
  try {
    await Promise.all(Array.from({ length: reader.size }, work));
  } finally {
    clearInterval(ticker);
    await reader.close();
  }
}

async function open(reader: Reader, path: string) {
  let mime;
  try {
    if (!(await stat(path)).isFile()) return { message: 'This is a folder or a device.' };
    mime = await identify(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { message: code === 'ENOENT' ? 'There is no such file.' : `Cannot open it (${code}).` };
  }
  if (!mime || mime === 'heic') return { message: 'This is not a PDF, JPEG, PNG or TIFF file.' };

  let pagesTotal;
  try {
    pagesTotal = await reader.countPages({ path, mime });
  } catch (error) {
    printError(path, error);
    return { message: 'An internal error kept it from being opened.', failureCode: codeFor(error) };
  }
  if (!pagesTotal) return { message: 'The file is broken or needs a password.' };
  if (pagesTotal > MAX_PAGES) return { message: `It has more than ${MAX_PAGES} pages. Split it.` };
  return { path, mime, pagesTotal };
}

function printError(file: string, error: unknown) {
  console.error(`${file}:`, error);
}

function extractFields({ file, pages, failureCode }: Job, types: DocumentType[]) {
  try {
    if (!failureCode && !hasOcrFailed(pages)) return recognize(pages, types);
  } catch (error) {
    printError(file, error);
    process.exitCode = 1;
  }
  return nothingRecognized('processing_failed');
}

function print(job: Job, { json, mode, types, named }: Printing) {
  const { file, pagesTotal, pages, message } = job;
  const { status, code, pages_done } = summarize(pages);
  const result = assemble(pages);
  if (status === 'failed' || status === 'partial') process.exitCode = 1;

  if (json) {
    const summary = {
      status,
      code: job.failureCode ?? code,
      message,
      pages_total: pagesTotal,
      pages_done,
    };
    const recognition = mode === 'text+tables+recognize' ? extractFields(job, types) : undefined;
    console.log(JSON.stringify({ file, ...summary, ...result, recognition }));
    return;
  }
  if (message) console.error(`${file}: ${message}`);
  if (status === 'unreadable') console.error(`${file}: No text was found.`);
  for (const page of result.pages) {
    if (page.status === 'failed')
      console.error(`${file}: Page ${page.page} failed (${page.code}).`);
  }
  const parts = [result.text, ...result.codes.map(({ format, text }) => `${format}: ${text}`)];
  const text = parts.filter(Boolean).join('\n\n');
  if (text) console.log(named ? `==> ${file} <==\n${text}\n` : text);
}
