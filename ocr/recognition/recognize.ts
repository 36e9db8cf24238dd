import type { Page } from '../page.ts';
import { reviewReasons, SURE_ENOUGH } from './checks.ts';
import { classify, type Verdict } from './classify.ts';
import type { DocumentType } from './document-type.ts';
import { extract, type Extracted } from './extract.ts';
import { Sheet } from './page/sheet.ts';
import type { Recognition } from './recognition.ts';

/** A document's type, fields and line items, checked. The pages may come in any order. */
export function recognize(pages: Page[], customTypes: DocumentType[] = []): Recognition {
  const sheets = toSheets(pages);
  const verdict = classify(sheets, customTypes);
  return read(pages, verdict ? sheets.slice(sheets.indexOf(verdict.sheet)) : sheets, verdict);
}

/** The same, for a type that a person chose. */
export function recognizeAs(pages: Page[], type: DocumentType | undefined): Recognition {
  return read(pages, toSheets(pages), type && { type, confidence: 1 });
}

function toSheets(pages: Page[]) {
  return pages
    .filter((page) => page.status === 'done')
    .sort((a, b) => a.page - b.page)
    .map((page) => new Sheet(page))
    .filter(({ phrases }) => phrases.length > 0);
}

function read(pages: Page[], sheets: Sheet[], verdict?: Verdict): Recognition {
  const { type, confidence = 0 } = verdict ?? {};
  const nothing: Extracted = { fields: {}, line_items: [], review_reasons: [] };
  const values = type && sheets.length > 0 ? extract(sheets, type) : nothing;

  const failed = pages.filter(({ status }) => status === 'failed').map(({ page }) => page);
  if (sheets.length === 0) values.review_reasons.push({ code: 'unreadable' });
  else if (failed.length > 0)
    values.review_reasons.push({ code: 'partly_read', page: Math.min(...failed) });

  const reasons = reviewReasons(values, type);
  if (type && confidence < SURE_ENOUGH)
    reasons.push({ code: 'low_confidence', field: 'document_type' });
  const keys = type?.fields.filter(({ key }) => key) ?? [];
  return {
    document_type: type?.name ?? 'unknown',
    confidence: Math.min(
      confidence,
      ...keys.map(({ name }) => values.fields[name]?.confidence ?? 0),
    ),
    needs_review: reasons.length > 0,
    review_reasons: reasons,
    fields: values.fields,
    line_items: values.line_items,
  };
}
