import { linesAddUp, sumOfLines } from './checks.ts';
import type { DocumentType } from './document-type.ts';
import { CONFIRMED } from './fields/candidate.ts';
import { findFields } from './fields/fields.ts';
import { firstDocument, type FirstDocument } from './first-document.ts';
import { hasHandwriting } from './handwriting.ts';
import { findLinesBySum } from './lines/by-sum.ts';
import { toLineItem } from './lines/line-item.ts';
import { withMarkedRates } from './lines/reduced-rate.ts';
import { findSlipLines } from './lines/slip.ts';
import { findLineTable, type LineTable } from './lines/table.ts';
import type { Sheet } from './page/sheet.ts';
import { styleOf } from './page/style.ts';
import type { Reason } from './reasons.ts';
import type { Field, LineItem, Recognition } from './recognition.ts';

/** Its reasons are only those about the pages. */
export type Extracted = Pick<Recognition, 'fields' | 'line_items' | 'review_reasons'>;

/** The types whose lines always have amounts. */
const BILLS = ['invoice', 'quote'];

/** The values of the first document on some sheets, not yet checked. */
export function extract(sheets: Sheet[], type: DocumentType): Extracted {
  const style = styleOf(sheets);
  const document = firstDocument(sheets, type, style);
  const { pages, heading } = document;
  const isTill = type.name === 'receipt' && sheets[0]!.isSlip;
  const table: LineTable = isTill
    ? { lines: findSlipLines(pages[0]!, type, style), taken: new Set(), gaps: [], overlooked: [] }
    : findLineTable(pages, type, style);
  const readLines = (near?: string) =>
    table.lines.map((cells) => toLineItem(cells, type, { ...style, near }));

  // The lines' sum helps to pick the total, and then the issue date gives their dates a year.
  const context = { type, pages, style, heading, isTill, taken: table.taken };
  const sum = sumOfLines(readLines());
  const { fields, overlooked } = findFields({ ...context, sumOfLines: sum });
  if (sum === undefined && fields.total && BILLS.includes(type.name)) {
    const sums = [fields.subtotal?.value, fields.total.value].filter(
      (value) => typeof value === 'number',
    );
    const lines = findLinesBySum(sheets[0]!, sums, type, style);
    if (lines.length > 0) table.lines = lines;
    // Some columns were not read: the amounts, or whatever stands between them and the names.
    if (table.lines.length > 0) table.gaps.push(sheets[0]!.page);
  }
  const issued = fields.issue_date?.value;
  const read = readLines(typeof issued === 'string' ? issued : undefined);
  const shares = fields.tax_breakdown?.value;
  const items = type.columns.some(({ name }) => name === 'tax_rate')
    ? withMarkedRates(
        read,
        pages.map(({ sheet }) => sheet),
        Array.isArray(shares) ? shares : [],
      )
    : read;
  const addsUp = linesAddUp({ fields, line_items: items });
  if (addsUp) items.forEach(confirmAmount);

  const missed = [...new Set([...overlooked, ...table.overlooked])];
  const isDropped = isTill && !addsUp && items.length > 0;
  return {
    fields: { ...fields, ...datesOnEveryLine(items, type, fields) },
    // A till roll has no columns to go by, so only their sum shows that its rows were items.
    line_items: isDropped ? [] : items,
    review_reasons: [
      ...reasonsAboutPages(document, table),
      ...missed.map((field) => ({ code: 'possibly_missed' as const, field })),
      ...(isDropped ? [{ code: 'missing_lines' as const, page: sheets[0]!.page }] : []),
    ],
  };
}

function confirmAmount({ cells }: LineItem) {
  if (cells?.amount) cells.amount.confidence = Math.max(CONFIRMED, cells.amount.confidence);
}

/** One delivery date for all may be printed on each line instead of once. */
function datesOnEveryLine(items: LineItem[], type: DocumentType, known: Record<string, Field>) {
  const fields: Record<string, Field> = {};
  for (const { name, kind } of type.fields) {
    const [value, place] = [items[0]?.[name], items[0]?.cells?.[name]];
    if (kind !== 'date' || known[name] || typeof value !== 'string' || !place) continue;
    if (items.every((item) => item[name] === value)) fields[name] = { value, ...place };
  }
  return fields;
}

function reasonsAboutPages({ pages, nextAt }: FirstDocument, { gaps }: LineTable) {
  const reasons: Reason[] = [...new Set(gaps)].map((page) => ({ code: 'missing_lines', page }));
  const written = pages.find(({ sheet }) => hasHandwriting(sheet));
  if (written) reasons.push({ code: 'handwriting', page: written.sheet.page });
  if (nextAt) reasons.push({ code: 'several_documents', page: nextAt });
  return reasons;
}
