import { BUILT_IN_TYPES, builtInType } from './built-in-types.ts';
import type { DocumentType } from './document-type.ts';
import { best } from './fields/candidate.ts';
import { Headings, type Heading } from './headings.ts';
import { isJapanese } from './page/phrase.ts';
import type { Sheet } from './page/sheet.ts';
import { keyOf } from './page/vocabulary.ts';
import { byStatement, byTitleStem, hasTotal } from './unlisted-titles.ts';

export interface Verdict {
  type: DocumentType;
  confidence: number;
}

/** How many of some words are on the page. */
type Count = (words: string[]) => number;

// The confidence of a type, by what told it.
const BY_HEADING = 0.99;
const BY_SHAPE = 0.95;
const BY_CUES = 0.5;

const PAGES_TO_TRY = 3;
const COVER_SHEET = /送付状|送信状|送信票|送付のご?案内|cover (sheet|page)/i;
const PRICE = /\d[.,]\d\d|¥ ?\d|\d ?円|[計額] \d+$/m;

const INVOICE = builtInType('invoice');
const ORDER = builtInType('purchase_order');
const RECEIPT = builtInType('receipt');
const CARD = builtInType('business_card');

const BUILT_IN_HEADINGS = new Headings(BUILT_IN_TYPES);

/** A document's type, and the sheet on which it starts: a fax's cover sheet may come first. */
export function classify(
  sheets: Sheet[],
  customTypes: DocumentType[],
): (Verdict & { sheet: Sheet }) | undefined {
  const first = sheets.slice(0, PAGES_TO_TRY);
  const uncovered = first.filter(({ text }) => !COVER_SHEET.test(text.slice(0, 200)));
  for (const [index, sheet] of (uncovered.length > 0 ? uncovered : first).entries()) {
    const text = keyOf(sheet.text);
    const count: Count = (words) => words.filter((word) => text.includes(keyOf(word))).length;
    const verdict = asCustom(sheet, count, customTypes) ?? asBuiltIn(sheet, count);
    if (verdict && (index === 0 || verdict.confidence === BY_HEADING)) return { ...verdict, sheet };
  }
  return undefined;
}

function asCustom(sheet: Sheet, count: Count, types: DocumentType[]): Verdict | undefined {
  const matches = types.flatMap((type) => {
    const { headings, cues, required_cues: required } = type;
    if (count(required) < required.length) return [];
    const isHeaded = headings.length === 0 || new Headings([type]).on(sheet).length > 0;
    const isCued = count(cues) >= cues.length / 2;
    const fits = required.length > 0 ? isHeaded || (isCued && cues.length > 0) : isHeaded && isCued;
    return fits ? { type, confidence: BY_HEADING, score: 10 * required.length + count(cues) } : [];
  });
  return best(matches);
}

function asBuiltIn(sheet: Sheet, count: Count): Verdict | undefined {
  const withCues = (heading: Heading) => ({
    ...heading,
    score: heading.score + Math.min(0.3, count(heading.type.cues) / 10),
  });
  const heading = best(BUILT_IN_HEADINGS.on(sheet).map(withCues));
  const isMention = heading !== undefined && heading.score < 1;
  const isTill = isFromTill(
    sheet,
    count,
    isMention && heading.type !== INVOICE ? undefined : heading,
  );
  if (isTill) return { type: RECEIPT, confidence: BY_SHAPE };
  const others = BUILT_IN_TYPES.filter((type) => type !== CARD);
  const byCues = best(others.map((type) => ({ type, score: count(type.cues) })))!;
  const titled = !heading || isMention ? byTitleStem(sheet) : undefined;
  if (titled) return { type: titled, confidence: count(titled.cues) > 0 ? BY_SHAPE : BY_CUES };
  if (heading && (heading.score > 1.3 || count(heading.type.cues) > 0 || hasTotal(sheet))) {
    const isOutvoted = byCues.score > count(heading.type.cues);
    return {
      type: heading.type,
      confidence: !isMention ? BY_HEADING : isOutvoted ? BY_CUES : BY_SHAPE,
    };
  }
  if (isCard(sheet, count)) return { type: CARD, confidence: BY_SHAPE };

  const stated = byStatement(sheet);
  if (stated && count(stated.cues) > 0) return { type: stated, confidence: BY_CUES };
  return byCues.score >= 3 ? { type: byCues.type, confidence: BY_CUES } : undefined;
}

function isFromTill({ isSlip, text }: Sheet, count: Count, heading?: Heading) {
  // Tills in many countries head their receipts "Tax Invoice".
  const isWesternInvoice = heading?.type === INVOICE && !isJapanese(heading.phrase.text);
  if (heading && heading.type !== RECEIPT && !isWesternInvoice) return false;
  const [forReceipt, forInvoice] = [count(RECEIPT.cues), count(INVOICE.cues)];
  if (!heading && count(ORDER.cues) >= 2) return false;
  if (!isSlip) return forReceipt >= 3 && forInvoice === 0 && PRICE.test(text);
  if (forInvoice >= 2 && forInvoice >= forReceipt) return false;

  const hasSum = forReceipt > 0 || count(['Total', '合計']) > 0 || heading !== undefined;
  const rowsWithAmounts =
    text.match(/(?:^|[ ¥$€£]|\D:|RM)\d[\d,.]+ ?[円)\w*※-]{0,3}$/gm)?.length ?? 0;
  if (rowsWithAmounts === 0) return false;
  return (
    (hasSum && PRICE.test(text)) ||
    forReceipt > 1 ||
    (/\d\d:\d\d/.test(text) && rowsWithAmounts >= 4)
  );
}

function isCard({ phrases, text }: Sheet, count: Count) {
  const isBrief =
    phrases.length <= 30 && text.length < 500 && !/ます|ください|[¥$]|合計/.test(text);
  return isBrief && count(CARD.cues) > 0 && /\d{3}\D\d{4}|@/.test(text);
}
