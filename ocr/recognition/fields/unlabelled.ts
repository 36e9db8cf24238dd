import { gapAcross, slice, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { best, candidatesIn, doubted, type Candidate } from './candidate.ts';

const CURRENCIES: [string, RegExp][] = [
  ['JPY', /¥|\bJPY\b|(?<=\d ?)円/],
  ['MYR', /\bRM(?![A-Z])|\bMYR\b/],
  ['EUR', /€|\bEUR\b/],
  ['GBP', /£|\bGBP\b/],
  ['SGD', /\bS\$|\bSGD\b/],
  ['AUD', /\bAU?\$|\bAUD\b/],
  ['CAD', /\bCA?\$|\bCAD\b/],
  ['USD', /\bUS\$|\bUSD\b/],
];

const OTHER_DATE =
  /期限|期日|納期|期間|締|有効|まで|入庫|[~〜]|\b(due|valid|until|expir|period|since)/i;

const PAY_BY = /(まで|迄).*(振込|支払)|(振込|支払).*(まで|迄)|\b(pay|due).* (by|on|before) /i;
const VALID_UNTIL = /(まで|迄).*有効|\b(valid|good|open).* (until|through|to) /i;

function isOtherDate(phrase: Phrase, sheet: Sheet) {
  const left = sheet.leftOf(phrase);
  const isLabel =
    left && /^\D{2,12}$/.test(left.text) && gapAcross(left, phrase) < 10 * phrase.size;
  return (
    OTHER_DATE.test(phrase.text) ||
    (isLabel && !/\p{L}{4}/u.test(phrase.text) && OTHER_DATE.test(left.text))
  );
}

/** The date that stands by itself at the head of a letter, or with the time on a till receipt. */
export function findOwnDate(sheet: Sheet, style: Style, taken: Set<Phrase>): Candidate | undefined {
  const dates = sheet.phrases.flatMap((phrase) => {
    if (taken.has(phrase) || !/\d/.test(phrase.text) || isOtherDate(phrase, sheet)) return [];
    return candidatesIn(phrase, 'date', style).map((date) => {
      const otherWords = phrase.text.replace(date.phrase.text, '').replace(/\P{L}/gu, '').length;
      const hasTime = /\d:\d\d|\d時/.test(phrase.text + (sheet.rightOf(phrase)[0]?.text ?? ''));
      const depth = sheet.rowIndex(phrase) / sheet.rows.length;
      const merit = (hasTime ? 0.1 : 0) + (/\d{4}|年/.test(date.phrase.text) ? 0.1 : 0);
      return { ...date, score: 0.5 + merit - 0.1 * depth - 0.02 * Math.min(otherWords, 10) };
    });
  });
  const date = best(dates);
  // A later date is left for the deadlines. An earlier one could as well be the document's own.
  const isRival = ({ value, score }: Candidate) =>
    (value as string) < (date!.value as string) && score > date!.score - 0.1;
  return date && !sheet.isSlip && dates.some(isRival) ? doubted(date) : date;
}

/** A monthly statement may be dated only by the day on which it was closed. */
export function findClosingDate(sheet: Sheet, style: Style): Candidate | undefined {
  return sheet.phrases
    .filter((phrase) =>
      /締/.test(
        phrase.text + (sheet.leftOf(phrase)?.text ?? '') + (sheet.above(phrase)?.text ?? ''),
      ),
    )
    .flatMap((phrase) => candidatesIn(phrase, 'date', style))[0];
}

/** A date in a sentence such as 3月31日までにお振込みください. */
export function findDeadline(sheets: Sheet[], style: Style, type: string): Candidate | undefined {
  const asks = type === 'quote' ? VALID_UNTIL : PAY_BY;
  const sentences = sheets.flatMap(({ phrases }) => phrases.filter(({ text }) => asks.test(text)));
  return sentences.flatMap((phrase) => candidatesIn(phrase, 'date', style))[0];
}

/** 第 123 号, or a lone code right by the heading. */
export function findOwnNumber(sheet: Sheet, style: Style, heading?: Phrase): Candidate | undefined {
  const isNumbered = (phrase: Phrase) =>
    /第 ?[\w-]{3,} ?号$/.test(phrase.text) ||
    (sheet.leftOf(phrase)?.text === '第' && sheet.rightOf(phrase)[0]?.text === '号');
  const byHeading = heading ? [heading, sheet.rightOf(heading)[0], sheet.below(heading)] : [];
  const isCode = (phrase?: Phrase) =>
    phrase &&
    /(^| )#?[A-Z]{1,5}-?\d[\dA-Z-]{3,}$/.test(phrase.text) &&
    !/T\d{13}/.test(phrase.text);
  const inHeading =
    heading && /[A-Za-z書] #?[A-Z\d-]*\d{3}[A-Z\d-]*$/.test(heading.text) ? heading : undefined;
  const phrase = sheet.phrases.find(isNumbered) ?? inHeading ?? byHeading.find(isCode);
  return phrase && candidatesIn(phrase, 'code', style).at(-1);
}

/** The currency whose sign or code is printed. A bare $ is the US dollar only with a US address. */
export function findCurrency(sheets: Sheet[], { order, isJapanese }: Style): Candidate | undefined {
  const signs: typeof CURRENCIES =
    order === 'month_first' ? [...CURRENCIES, ['USD', /\$/]] : CURRENCIES;
  const phrases = sheets.flatMap((sheet) => sheet.phrases);
  const found = signs.flatMap(([value, sign]) => {
    const sources = phrases.filter(
      ({ text }) => sign.test(text) && (!isJapanese || /[\d(]/.test(text)),
    );
    const [source] = sources;
    const match = source && sign.exec(source.text);
    if (!match) return [];
    return {
      value,
      phrase: slice(source, match.index, match.index + match[0].length),
      source,
      score: sources.length,
    };
  });
  return best(found);
}
