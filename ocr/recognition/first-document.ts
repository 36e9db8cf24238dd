import { BUILT_IN_TYPES } from './built-in-types.ts';
import type { DocumentType } from './document-type.ts';
import { best } from './fields/candidate.ts';
import { findLabelled } from './fields/labelled.ts';
import { Labels } from './fields/labels.ts';
import { findOwnDate, findOwnNumber } from './fields/unlabelled.ts';
import { Headings, type Heading } from './headings.ts';
import { gapAcross, gapDown, type Phrase } from './page/phrase.ts';
import type { Sheet } from './page/sheet.ts';
import type { Style } from './values/in-text.ts';

export interface FirstDocument {
  pages: Labels[];
  heading?: Phrase;
  /** The page on which another document seems to start. */
  nextAt?: number;
}

type Summary = ReturnType<typeof summarize>;

const PAGE_NUMBER = /(?:^|\s)(?:Page |P\.)?(\d\d?) ?(?:\/|of) ?(\d\d?)(?: ?(?:ページ|頁))?$/gim;
const CONTINUED = /続き|つづき|continued/i;

/** The pages up to where another document starts. */
export function firstDocument(sheets: Sheet[], type: DocumentType, style: Style): FirstDocument {
  const headings = new Headings([type, ...BUILT_IN_TYPES]);
  const first = summarize(sheets[0]!, type, headings, style);
  const pages = [first.labels];
  let nextAt = hasSecondHeading(first) ? first.sheet.page : undefined;
  for (const sheet of sheets.slice(1)) {
    const page = summarize(sheet, type, headings, style);
    if (startsAnother(page, first)) {
      nextAt ??= sheet.page;
      break;
    }
    pages.push(page.labels);
  }
  return { pages, heading: first.heading?.phrase, nextAt };
}

/** What tells one document from the next. */
function summarize(sheet: Sheet, type: DocumentType, finder: Headings, style: Style) {
  const labels = new Labels(sheet, type);
  const headings = finder.on(sheet);
  const heading = best(headings);
  const labelled = (name: string) => {
    const field = type.fields.find((each) => each.name === name);
    return field && best(findLabelled(labels, field, style));
  };
  const number = labelled('document_number') ?? findOwnNumber(sheet, style, heading?.phrase);
  const date = labelled('issue_date') ?? findOwnDate(sheet, style, new Set());
  const sender = /T\d{13}|[\w.-]{1,64}@[\w.-]+/.exec(sheet.text)?.[0];
  return { sheet, labels, headings, heading, number: number?.value, date: date?.value, sender };
}

/** Two slips scanned together, or a form with its copy on the same sheet. */
function hasSecondHeading({ sheet, headings, heading }: Summary) {
  if (!heading) return false;
  const main = heading.phrase;
  const isAsLarge = ({ size }: Phrase) => size > Math.max(1.3 * sheet.size, 0.8 * main.size);
  const isApart = (other: Phrase) =>
    Math.max(gapDown(other, main), gapAcross(other, main)) > 8 * sheet.size;
  const isTranslation = (other: Heading) =>
    other.type === heading.type &&
    gapDown(other.phrase, main) < 0 &&
    other.phrase.text !== main.text;
  return headings.some(
    (other) =>
      other.score > 1 && isAsLarge(other.phrase) && isApart(other.phrase) && !isTranslation(other),
  );
}

function startsAnother(page: Summary, first: Summary) {
  const differs = (mark: 'number' | 'date' | 'sender') =>
    page[mark] !== undefined && first[mark] !== undefined && page[mark] !== first[mark];
  const { heading, sheet } = page;
  if (!heading || heading.score < 1.5 || /明細|内訳/.test(heading.phrase.text)) {
    return sheet.isSlip && first.sheet.isSlip && (differs('date') || differs('sender'));
  }
  if (first.heading && heading.type !== first.heading.type) return true;
  if (differs('number') || differs('date') || differs('sender')) return true;

  const position = positionOf(sheet);
  if (position !== undefined) return position === 1;
  return page.number === undefined || isCopy(sheet, first.sheet);
}

/** Which page of its document a sheet says that it is. */
function positionOf({ text, rows }: Sheet) {
  if (CONTINUED.test(text)) return 2;
  // In the body, 3/15 is a date.
  const edges = text.split('\n').filter((_, index) => index < 4 || index >= rows.length - 2);
  const marks = [...edges.join('\n').matchAll(PAGE_NUMBER)].map(
    ([, at, of]) => [Number(at), Number(of)] as const,
  );
  return marks.find(([at, of]) => at <= of && of < 20)?.[0];
}

function isCopy({ phrases }: Sheet, original: Sheet) {
  const seen = new Set(original.phrases.map(({ text }) => text));
  return phrases.filter(({ text }) => seen.has(text)).length > 0.85 * phrases.length;
}
