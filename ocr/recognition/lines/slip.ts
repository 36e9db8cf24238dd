import { isSame } from '../arithmetic.ts';
import type { DocumentType } from '../document-type.ts';
import { amountsIn } from '../fields/candidate.ts';
import type { Labels } from '../fields/labels.ts';
import { join, slice, wordsOf, type Phrase } from '../page/phrase.ts';
import { findValues, type Style } from '../values/in-text.ts';
import { addUp } from '../values/numbers.ts';
import type { Cells } from './cells.ts';

const PRICE = String.raw`[@¥$]?(?!0\d)(?:\d{1,3}(?:,\d{3})+|\d{1,5})(?:\.\d+)?`;
const COUNT = String.raw`\d{1,3} ?[点個コ本]?`;
const COUNT_BY_PRICE = new RegExp(
  String.raw`(?<![\w.@¥,単])(${COUNT}) ?[x×*@] ?単?価?(${PRICE})(?![\dA-Za-z])`,
  'di',
);
const PRICE_BY_COUNT = new RegExp(
  String.raw`(?:@|(?<!\p{sc=Han})単価?) ?(${PRICE})(?![\d,.]*(?!円)\p{sc=Han})(?:(?: ?[x×*] ?| (?=\d+ ?[点個コ本]))(${COUNT}))?`,
  'diu',
);
const PRICE_THEN_COUNT = new RegExp(
  String.raw`(?<![\w,])(${PRICE})(?:円? ?[x×] ?(?=\d{1,2}(?![\d,.A-Za-z]))|円 (?=\d+ ?[点個枚通本]))(\d{1,3} ?[点個枚通本]?)`,
  'd',
);
const IN_A_COLUMN = /^[@¥$x×]?\d[\d,.]*[円点個コ]?$/;
const HEADER = /\b(qty|amount|price|invoice)\b|品名|金額/i;
const TAX_MARK = /^ ?[A-Z*※外内軽非込)]{0,3}$/i;
const NOT_AN_ITEM = /:|No\b|TEL/i;
/** What stands over the items with a number. レジ袋 is an item. */
const HEAD = /レジ(?!袋)|領収|テーブル|卓|人数/;
/** Items may be grouped by tax rate, each group with its sum. */
const SUM_OF_A_RATE = /\d ?% ?(対象|supplies)/i;
const MAY_BE_A_SUM = /^.{0,2}$|[計額]|\b(total|amt|amount|sales)\b/i;
const SUMS = ['subtotal', 'tax', 'total', 'tendered'];

/** The lines of a till receipt: a name with an amount at the right, and "2点×160" on or by it. */
export function findSlipLines(labels: Labels, type: DocumentType, style: Style): Cells[] {
  const column = (name: string) => type.columns.find((each) => each.name === name);
  const lines: Cells[] = [];
  const put = (line: Cells | undefined, name: string, phrase?: Phrase) => {
    const type = column(name);
    if (type && phrase?.text && !line?.has(type)) line?.set(type, [phrase]);
  };

  let unpriced: Phrase | undefined;
  for (const row of labels.sheet.rows) {
    if (SUM_OF_A_RATE.test(join(row).text)) continue;
    const isSum = row.some((phrase) => SUMS.includes(labels.opening(phrase)?.meaning?.name ?? ''));
    if (isSum && lines.length > 0) break;
    const { amount, quantity, price, name } = takeApart(row, style);
    if (lines.length === 0 && HEAD.test(join(row).text)) continue;
    // The subtotal ends the items, even where its label has faded.
    if (amount && isSumOf(amount, lines, style) && MAY_BE_A_SUM.test(name?.text ?? '')) break;
    if (amount) {
      lines.push(new Map());
      put(lines.at(-1), 'description', name ?? unpriced);
      put(lines.at(-1), 'amount', amount);
    }
    if (amount || !name) {
      put(lines.at(-1), 'quantity', quantity);
      put(lines.at(-1), 'unit_price', price);
    }
    // A name may have a line to itself, with the item's code between it and the amount.
    const isOther = name && (name.text.includes(':') || HEADER.test(name.text));
    unpriced = amount || isOther ? undefined : (name ?? unpriced);
  }
  return lines;
}

function isSumOf(amount: Phrase, lines: Cells[], style: Style) {
  const valueOf = (phrase: Phrase) => amountsIn(phrase, style)[0]?.value ?? 0;
  const amounts = lines.flatMap(
    (line) => [...line].find(([{ name }]) => name === 'amount')?.[1] ?? [],
  );
  return lines.length > 1 && isSame(addUp(amounts.map(valueOf)), valueOf(amount));
}

function takeApart(row: Phrase[], style: Style) {
  const whole = join(row);
  const product = findProduct(whole, style);
  const amount = amountAtEnd(slice(whole, product?.end ?? 0), row.at(-1)!, style);
  const end = product?.start ?? (amount ? whole.text.lastIndexOf(amount.text) : undefined);
  const columns = amount && !product ? inColumns(row, amount, style) : undefined;
  const { name, count } = splitName(
    slice(whole, 0, columns ? whole.spans.findIndex(([left]) => left >= columns.first.left) : end),
    style,
  );
  return {
    amount: NOT_AN_ITEM.test(whole.text) ? undefined : amount,
    quantity: product?.quantity ?? columns?.quantity ?? count,
    price: product?.price ?? columns?.price,
    name,
  };
}

/** A count, or a count and a price in either order, that stand apart before the amount. */
function inColumns(row: Phrase[], amount: Phrase, style: Style) {
  const numbers = row
    .flatMap(wordsOf)
    .filter(({ right }) => right <= amount.left)
    .slice(-2);
  const valueOf = ({ text }: Phrase) =>
    IN_A_COLUMN.test(text) ? Number(findValues('number', text, style)[0]?.value) : NaN;
  const [a, b] = numbers.map(valueOf);
  if (isSame(a! * b!, valueOf(amount))) {
    const isCountFirst = style.hasCents ? !numbers[0]!.text.includes('.') || a! <= b! : a! <= b!;
    const [quantity, price] = isCountFirst ? numbers : numbers.toReversed();
    return { first: numbers[0]!, quantity, price };
  }
  const last = numbers.at(-1);
  const isCount =
    last && /^[x×]?\d{1,2}[点個コ]?$/.test(last.text) && last.left >= (row[1]?.left ?? Infinity);
  return isCount ? { first: last, quantity: last, price: undefined } : undefined;
}

/** "2点×160", "@160×2" or "160円 2枚". */
function findProduct(line: Phrase, { hasCents }: Style) {
  const counted = COUNT_BY_PRICE.exec(line.text);
  const isSound = counted && (!hasCents || counted[2]!.includes('.'));
  const match = isSound
    ? counted
    : (PRICE_BY_COUNT.exec(line.text) ?? PRICE_THEN_COUNT.exec(line.text));
  if (!match) return undefined;
  const [first, second] = match.indices!.slice(1).map((range) => range && slice(line, ...range));
  // With only × between two whole numbers, the count is the smaller.
  const isSwapped =
    isSound &&
    /^\d+$/.test(first!.text + second!.text) &&
    !/[@単]/.test(match[0]) &&
    Number(first!.text) > Number(second!.text);
  const [quantity, price] = isSound && !isSwapped ? [first, second] : [second, first];
  return { quantity, price, start: match.index, end: match.index + match[0].length };
}

/** A number that ends the row, but for a tax mark, and that looks like money or stands apart. */
function amountAtEnd(line: Phrase, lastPhrase: Phrase, style: Style) {
  const amount = amountsIn(line, style).at(-1)?.phrase;
  if (!amount) return undefined;
  const mark = line.text.slice(line.text.lastIndexOf(amount.text) + amount.text.length);
  const standsApart =
    /[¥$]|\.\d\d/.test(amount.text) || amount.left <= lastPhrase.left + amount.size;
  return standsApart && TAX_MARK.test(mark) && !/\d{5}/.test(amount.text) ? amount : undefined;
}

/** A count may come before or after the name: "2点 パン", "2 Coffee", "パン ×2". */
function splitName(line: Phrase, { hasCents }: Style) {
  const before = /^\d{1,2}( ?[点個x×] ?(?=\S)| (?=[A-Z]{2}))/i.exec(line.text)?.[0].length ?? 0;
  const after = / ?[x×] ?(\d{1,2})$/d.exec(line.text)?.indices;
  // Western tills put columns of numbers and tax codes after the name.
  const end =
    after?.[0]![0] ?? (hasCents ? line.text.search(/( ([\d.,]+|\*?[SZ]R?L?|x))*$/) : undefined);
  const name = slice(line, before, end);
  return {
    name: /\p{L}{3}|[^\x20-\x7e¥×]/u.test(name.text) ? name : undefined,
    count: before > 0 ? slice(line, 0, before) : after && slice(line, ...after[1]!),
  };
}
