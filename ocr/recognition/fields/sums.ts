import { isSame } from '../arithmetic.ts';
import { join, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { addUp } from '../values/numbers.ts';
import { amountsIn, best, type Candidate } from './candidate.ts';
import type { PrintedShare } from './tax-shares.ts';

export type Amount = Candidate<number>;

export interface Evidence {
  sheets: Sheet[];
  style: Style;
  isTill: boolean;
  /** Labelled amounts by field name. */
  labelled: (field: string) => Amount[];
  shares: PrintedShare[];
  sumOfLines?: number;
  taken: Set<Phrase>;
}

/** The amounts that may be each sum, the likeliest first. */
export interface Sums {
  subtotals: Amount[];
  taxes: Amount[];
  totals: Amount[];
  /** The cash handed over less the change, where both are printed. */
  paid: number[];
}

const BEFORE_TAX = /税抜|税別|本体|\bex[cd]|\bbefore|\bnet(?! total)\b/i;
const WITH_TAX = /税込|\binc|\bwith\b/i;
const NOT_A_SUM =
  /点数|数量|(?<!^課税)対象|ポイント|値引|割引|前回|前月|入金|預|\b(qty|quantity|items?|savings?|disc|points?|tender|paid|supplies|weight)/i;
const ONLY_TAX = /^\W*total\W*(\w+\W+)?(GST|VAT|tax)\b|消費税(?!.*[込含])/i;
const TOTAL_WITH_TAX = /^\W*total\W+(GST|VAT|tax)\W+inc/i;
const NET_OF_DISCOUNTS = /^\W*net+ ?(total|amount)/i;
const TAXABLE = /対象\W*([¥\d]|$)(?!.*\))|対象額/;

/** No more than this many of each sum are tried against each other. */
const MOST = 12;

const says = ({ label = '' }: Amount, words: RegExp) => words.test(label);

/** Sorts the labelled amounts by what their labels say in full. */
export function findSums(evidence: Evidence): Sums {
  const sums = (field: string) => evidence.labelled(field).filter((sum) => !says(sum, NOT_A_SUM));
  const [subtotals, taxes, totals]: [Amount[], Amount[], Amount[]] = [[], [], []];

  for (const amount of sums('subtotal')) {
    if (evidence.isTill && says(amount, NET_OF_DISCOUNTS)) totals.push(amount);
    else subtotals.push(amount);
  }
  for (const amount of evidence.labelled('tax')) {
    if (says(amount, TOTAL_WITH_TAX)) totals.push(amount);
    else if (!says(amount, TAXABLE)) taxes.push(amount);
  }
  for (const amount of sums('total')) {
    // On a till roll, 金額 heads the prices.
    if (evidence.isTill && amount.isUnderLabel && says(amount, /^金.$/)) continue;
    const next = amount.isUnderLabel ? undefined : amountAfter(amount, evidence);
    if (says(amount, BEFORE_TAX)) subtotals.push(amount);
    else if (says(amount, ONLY_TAX) && !says(amount, WITH_TAX)) taxes.push(amount);
    else if (!next)
      totals.push({ ...amount, score: amount.score - (amount.value === 0 ? 0.5 : 0) });
    else if (next.value >= amount.value) totals.push({ ...next, score: amount.score - 0.1 });
    else {
      // The last row of a table of taxes by rate.
      subtotals.push({ ...amount, score: 0.5 });
      taxes.push({ ...next, score: 0.5 });
    }
  }

  const settled = evidence.isTill ? settledInCash(evidence) : [];
  const isRoundedTotal = ({ value }: Amount) =>
    totals.some((total) => isRounding(total.value, value));
  const unlabelled =
    totals.length > 0 ? settled.filter(isRoundedTotal) : [...settled, ...prominent(evidence)];
  return {
    subtotals: distinct(wholeSubtotals(subtotals, evidence)),
    taxes: distinct(wholeTaxes(taxes, evidence.shares)),
    totals: distinct(afterRounding([...totals, ...unlabelled])),
    paid: [...settled.map(({ value }) => value), ...lessChange(evidence)],
  };
}

function amountAfter({ source }: Amount, { sheets, style }: Evidence) {
  const next = sheets.find(({ page }) => page === source.page)!.rightOf(source)[0];
  const [amount] =
    next && /^(RM|[¥$€£])? ?[\d,.]+ ?円?$/.test(next.text) ? amountsIn(next, style) : [];
  return amount && amount.value > 0 ? amount : undefined;
}

/** Where 小計 stands between lines it sums a page or a section, so only the sum of all counts. */
function wholeSubtotals(subtotals: Amount[], { taken, sumOfLines }: Evidence) {
  const isBefore = (a: Phrase, b: Phrase) =>
    a.page < b.page || (a.page === b.page && a.bottom < b.top);
  const table = [...taken];
  const [first, last] = [table[0], table.at(-1)];
  const isBetween = ({ source }: Amount) =>
    first && last && isBefore(first, source) && isBefore(source, last);
  if (sumOfLines === undefined || !subtotals.some(isBetween)) return subtotals;
  return subtotals.filter(({ value }) => isSame(value, sumOfLines));
}

/** One rate's tax is not the tax. Where it is printed only rate by rate, the tax is their sum. */
function wholeTaxes(taxes: Amount[], shares: PrintedShare[]) {
  const perRate = shares.flatMap(({ tax }) => tax ?? []).filter(({ value }) => value !== 0);
  const parts = [
    ...shares.flatMap(({ taxable }) => taxable ?? []),
    ...(perRate.length > 1 ? perRate : []),
  ];
  const whole = taxes.filter((tax) => !parts.some(({ value }) => value === tax.value));
  if (perRate.length === 0) return whole;
  const value = addUp(perRate.map((tax) => tax.value));
  const phrase = join(perRate.map((tax) => tax.phrase));
  return [...whole, { ...perRate[0]!, value, phrase, score: 0.45 }];
}

/** Tills that round to five cents print the total twice, and the second counts. */
function afterRounding(totals: Amount[]) {
  return totals.map((total, index) => {
    const earlier = totals
      .slice(Math.max(0, index - 3), index)
      .find(({ value }) => isRounding(value, total.value));
    return earlier ? { ...total, score: Math.max(total.score, earlier.score) + 0.35 } : total;
  });
}

const isRounding = (exact: number, rounded: number) =>
  exact !== rounded && Math.abs(exact - rounded) < 0.05 && Math.round(rounded * 100) % 5 === 0;

function lessChange({ labelled }: Evidence) {
  const changes = labelled('change').slice(0, MOST);
  return labelled('tendered')
    .slice(0, MOST)
    .flatMap((cash) => changes.map((change) => addUp([cash.value, -Math.abs(change.value)])));
}

/** Faded labels or not, a till's last amounts are the total, a round sum of cash and the change. */
function settledInCash({ sheets, style }: Evidence): Amount[] {
  const amounts = loneAmounts(sheets[0]!, style).slice(-8);
  const note = style.hasCents ? 0.05 : 10;
  const total = amounts.findLast(({ value }, index) => {
    const [cash, change] = amounts.slice(index + 1, index + 3).map((amount) => amount.value);
    if (!cash || !change || change < 0 || value <= 0) return false;
    return isSame(cash - change, value) && isSame(cash, Math.round(cash / note) * note);
  });
  return total ? [{ ...total, score: 0.45 }] : [];
}

/** A receipt form shows its amount large and alone, with no label. */
function prominent({ sheets, style, taken }: Evidence): Amount[] {
  const sheet = sheets[0]!;
  return loneAmounts(sheet, style).flatMap((amount) => {
    const isMoney = /[¥$€£円]|,\d{3}\.?-/.test(amount.phrase.text);
    const prominence = amount.source.size / sheet.size;
    if (!isMoney || prominence < 1.15 || taken.has(amount.source)) return [];
    return { ...amount, score: 0.4 + Math.min(0.3, prominence / 10) };
  });
}

function loneAmounts({ phrases }: Sheet, style: Style) {
  return phrases.flatMap((phrase) =>
    amountsIn(phrase, style).filter(
      (amount) =>
        amount.phrase.text.length >= Math.max(phrase.text.length - 4, phrase.text.length / 2) &&
        !/^T/.test(phrase.text),
    ),
  );
}

/** The best of each value, best first. */
function distinct(amounts: Amount[]) {
  const byValue = Map.groupBy(amounts, ({ value }) => value);
  const bests = [...byValue.values()].map((same) => best(same)!);
  return bests.sort((a, b) => b.score - a.score).slice(0, MOST);
}
