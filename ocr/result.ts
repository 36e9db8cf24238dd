import type { Code, FailedPage, Page, ReadPage, Table } from './page.ts';

export interface Summary {
  status: 'done' | 'partial' | 'unreadable' | 'failed';
  code?: FailedPage['code'] | 'unreadable';
  pages_done: number;
  tables: number;
}

export interface Assembled {
  /** Null when no page was read. */
  engine: string | null;
  text: string;
  markdown: string;
  pages: (Omit<ReadPage, 'engine' | 'markdown' | 'tables' | 'codes'> | FailedPage)[];
  tables: Table[];
  codes: (Code & { page: number })[];
}

const wasRead = (page: Page) => page.status === 'done';

/** How a document's reading ended, given every one of its pages. */
export function summarize(pages: Page[]): Summary {
  const read = pages.filter(wasRead);
  const failure = inOrder(pages).find((page) => page.status === 'failed');

  if (read.length === 0) {
    const code = failure?.code ?? 'unsupported_document';
    return { status: 'failed', code, pages_done: 0, tables: 0 };
  }
  if (read.every(({ text, codes }) => text === '' && codes.length === 0)) {
    // The text may be on the pages that failed, so this is not known to be unreadable.
    if (failure) return { status: 'failed', code: failure.code, pages_done: 0, tables: 0 };
    return { status: 'unreadable', code: 'unreadable', pages_done: 0, tables: 0 };
  }
  const tables = read.reduce((count, page) => count + page.tables.length, 0);
  return { status: failure ? 'partial' : 'done', pages_done: read.length, tables };
}

/** The pages of a document, in any order, as one result. */
export function assemble(pages: Page[]): Assembled {
  const ordered = inOrder(pages);
  const read = ordered.filter(wasRead);
  const joined = (texts: string[]) => texts.filter(Boolean).join('\n\n');
  return {
    engine: (read.find(({ source }) => source === 'ocr') ?? read[0])?.engine ?? null,
    text: joined(read.map(({ text }) => text)),
    markdown: joined(read.map(({ markdown }) => markdown)),
    pages: ordered.map((page) => (wasRead(page) ? withoutDocumentParts(page) : page)),
    tables: read.flatMap(({ tables }) => tables),
    codes: read.flatMap(({ page, codes }) => codes.map((code) => ({ page, ...code }))),
  };
}

function inOrder(pages: Page[]) {
  return pages.toSorted((a, b) => a.page - b.page);
}

function withoutDocumentParts(read: ReadPage) {
  const { page, status, source, width, height, rotation, to_stored, text, lines } = read;
  return { page, status, source, width, height, rotation, to_stored, text, lines };
}
