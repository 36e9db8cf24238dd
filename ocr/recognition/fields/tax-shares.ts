import { isTaxOn } from '../arithmetic.ts';
import { join, slice, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import { findValues, type Style } from '../values/in-text.ts';
import { amountsIn, type Candidate } from './candidate.ts';

export interface PrintedShare {
  rate: number;
  taxable?: Candidate<number>;
  tax?: Candidate<number>;
}

const ABOUT_TAX = /税|対象|\b(tax|VAT|GST|HST|SST)/i;
const ABOUT_OTHER =
  /源泉|値引|割引|還元|ポイント|サービス料|discount|service|\b(incl|inc\b|excl)|含む|[。、]/i;
const TAXABLE = /対象|対価|税抜|税込|小計|合計|課税|\b(on(?![^(]*\))|net|taxable|supplies)\b/gi;
const TAX = /消費税|内税|外税|税額|(?<!課)税(?![抜込率])|\b(tax|VAT|GST|HST|SST)\b/gi;

/** The taxable amount and the tax that are printed for each rate, the highest rate first. */
export function findTaxShares(sheets: Sheet[], style: Style, taken: Set<Phrase>): PrintedShare[] {
  const shares = new Map<number, PrintedShare>();
  for (const sheet of sheets) {
    for (const phrase of sheet.phrases) {
      if (!phrase.text.includes('%') || taken.has(phrase)) continue;
      for (const share of sharesAt(phrase, sheet, style)) {
        const known = shares.get(share.rate);
        shares.set(share.rate, {
          rate: share.rate,
          taxable: known?.taxable ?? share.taxable,
          tax: known?.tax ?? share.tax,
        });
      }
    }
  }
  return [...shares.values()].sort((a, b) => b.rate - a.rate);
}

function sharesAt(phrase: Phrase, sheet: Sheet, style: Style): PrintedShare[] {
  const left = sheet.leftOf(phrase);
  const lead = left && phrase.text.length <= 6 && !/\d/.test(left.text) ? [left] : [];
  const following = sheet.rightOf(phrase);
  const nextRate = following.findIndex(
    ({ text }) => text.includes('%') || /(番号|No\.?|コード)$/.test(text),
  );
  const parts = [...lead, phrase, ...following.slice(0, nextRate < 0 ? 4 : nextRate)];
  const rates = findValues('percent', phrase.text, style);

  return rates.flatMap(({ value, start }, index) => {
    const own = slice(phrase, index === 0 ? 0 : start, rates[index + 1]?.start);
    const mine = parts.slice(
      index === 0 ? 0 : lead.length,
      index === rates.length - 1 ? undefined : lead.length + 1,
    );
    const pieces = mine.map((source) => ({ source, part: source === phrase ? own : source }));
    const line = join(pieces.map(({ part }) => part));
    const amounts = pieces.flatMap(({ source, part }) => amountsIn(source, style, part));
    const share = assign(Number(value), amounts, line.text);
    if (share?.taxable) share.tax ??= taxInNextRow(share.taxable, share.rate, sheet, style);
    return share ? [share] : [];
  });
}

/** Tills print a rate's tax under its taxable amount, without naming the rate again. */
function taxInNextRow(
  { source, value }: Candidate<number>,
  rate: number,
  sheet: Sheet,
  style: Style,
) {
  const row = sheet.rows[sheet.rowIndex(source) + 1] ?? [];
  if (!row.some(({ text }) => ABOUT_TAX.test(text))) return undefined;
  return row
    .flatMap((phrase) => amountsIn(phrase, style))
    .find((tax) => value !== 0 && isTaxOn(value, rate, tax.value));
}

/** Two amounts tell by their ratio which is which. One goes by the last word before it. */
function assign(
  rate: number,
  amounts: Candidate<number>[],
  text: string,
): PrintedShare | undefined {
  for (const taxable of amounts) {
    const tax = amounts.find(
      (other) => other !== taxable && isTaxOn(taxable.value, rate, other.value),
    );
    if (tax && taxable.value !== 0 && (ABOUT_TAX.test(text) || rate > 0))
      return { rate, taxable, tax };
  }
  if (!ABOUT_TAX.test(text) || ABOUT_OTHER.test(text) || amounts.length === 0) return undefined;
  const [first, second] = amounts as [Candidate<number>, Candidate<number>?];
  if (second) {
    const [tax, taxable] = [first, second].sort((a, b) => Math.abs(a.value) - Math.abs(b.value));
    return { rate, taxable, tax };
  }
  const before = text.slice(0, text.lastIndexOf(first.phrase.text));
  const lastOf = (words: RegExp) => [...before.matchAll(words)].at(-1)?.index ?? -1;
  const isTax = lastOf(TAX) > lastOf(TAXABLE) || /消費税.*\(.*対象.*\)/.test(before);
  return isTax ? { rate, tax: first } : { rate, taxable: first };
}
