import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import type { Cause } from '../refusals.ts';

/** pdf.js walks the page tree afresh for each page, so opening them all would be quadratic. */
const PAGES_TO_OPEN = 50;

/** Opens the PDF in pdf.js, and gives its page count or what pdf.js holds against it. */
export async function openInReader(bytes: Buffer): Promise<number | Cause> {
  const loading = getDocument({
    // A copy, because pdf.js detaches what it is given.
    data: new Uint8Array(bytes),
    stopAtErrors: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const document = await loading.promise;
    const pages = spread(document.numPages, PAGES_TO_OPEN);
    const [scripts, attachments] = await Promise.all([
      document.getJSActions(),
      document.getAttachments(),
      ...pages.map((page) => document.getPage(page)),
    ]);
    if (scripts) return 'script';
    if (attachments) return 'attachment';
    return document.numPages;
  } catch {
    return 'unreadable';
  } finally {
    await loading.destroy();
  }
}

/** Up to `most` page numbers at even steps, the first and the last among them. */
function spread(pages: number, most: number): number[] {
  const step = Math.max(1, (pages - 1) / (most - 1));
  return Array.from({ length: Math.min(pages, most) }, (_, index) => 1 + Math.round(index * step));
}
