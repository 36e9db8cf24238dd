import type { Page } from './page.ts';
import type { DocumentType } from './recognition/document-type.ts';
import type { Recognition } from './recognition/recognition.ts';
import { summarize } from './result.ts';

/** What stands for a document from which nothing could be taken. */
export function nothingRecognized(
  code: 'unreadable' | 'processing_failed',
  type?: DocumentType,
): Recognition {
  return {
    document_type: type?.name ?? 'unknown',
    confidence: 0,
    needs_review: true,
    review_reasons: [{ code }],
    fields: {},
    line_items: [],
  };
}

/** Whether an OCR result's `code` means that the server failed, and not the file. */
export function isServerFailure(code: string | null | undefined): boolean {
  return code === 'ocr_failed' || code === 'ocr_timeout' || code === 'ocr_unavailable';
}

/** Whether `pages` hold no text because the server failed. */
export function hasOcrFailed(pages: Page[]): boolean {
  return isServerFailure(summarize(pages).code);
}
