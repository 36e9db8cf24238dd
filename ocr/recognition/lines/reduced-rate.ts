import { isSame } from '../arithmetic.ts';
import { CONFIRMED, DOUBTFUL } from '../fields/candidate.ts';
import { middle, toPlace } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { LineItem, TaxShare } from '../recognition.ts';
import { addUp } from '../values/numbers.ts';

const [REDUCED, STANDARD] = [8, 10];
const LEGEND =
  /([※*★☆◆#]|軽)[」』\])】]? ?(?:印|マーク)?.{0,4}(?:軽減税率|税率 ?8 ?%|8 ?%.{0,2}対象)|軽減税率.{0,12}[「(]?([※*★☆◆#])/;

/**
 * Japanese papers mark the goods that are taxed at the reduced rate, and say so in a note. The rates
 * are sure when the lines come to the amounts that are printed for them.
 */
export function withMarkedRates(
  items: LineItem[],
  sheets: Sheet[],
  shares: TaxShare[],
): LineItem[] {
  const legend = sheets.flatMap(({ phrases }) => phrases).find(({ text }) => LEGEND.test(text));
  if (!legend || items.some((item) => 'tax_rate' in item)) return items;
  const [, before, after] = LEGEND.exec(legend.text)!;
  // Engines take these two for each other.
  const mark = /[※*]/.test(before ?? after!)
    ? /[※*]/
    : before === '軽'
      ? /軽(?![\p{sc=Han}\p{sc=Kana}])/u
      : new RegExp(before ?? after!);
  const byPage = new Map(sheets.map((sheet) => [sheet.page, sheet]));
  const isMarked = ({ page, box }: LineItem) =>
    byPage
      .get(page!)!
      .phrases.some(
        (phrase) =>
          middle(phrase) > box![1] && middle(phrase) < box![1] + box![3] && mark.test(phrase.text),
      );

  const marked = new Set(items.filter(isMarked));
  const rateOf = (item: LineItem) => (marked.has(item) ? REDUCED : STANDARD);
  const printed = shares.filter(({ taxable }) => taxable);
  if (marked.size === 0 && !printed.some(({ rate }) => rate === REDUCED)) return items;
  // An unmarked line may also be free of tax, which shows in the sum for the standard rate.
  const agrees = ({ rate, taxable, tax = 0 }: TaxShare) => {
    const sum = addUp(items.map((item) => (rateOf(item) === rate ? Number(item.amount ?? 0) : 0)));
    return [sum, sum + tax, sum - tax].some((each) => isSame(each, taxable!));
  };
  const unchecked = sheets[0]!.isScanned ? DOUBTFUL : legend.confidence;
  const checked = printed.every(agrees) ? CONFIRMED : DOUBTFUL;
  const confidence = printed.length > 0 ? checked : unchecked;
  return items.map((item) => ({
    ...item,
    tax_rate: rateOf(item),
    confidence: Math.min(item.confidence ?? 1, confidence),
    cells: { ...item.cells, tax_rate: toPlace(legend, confidence) },
  }));
}
