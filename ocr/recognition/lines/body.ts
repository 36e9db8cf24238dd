import { ADJUSTMENTS, isRounded, isSame } from '../arithmetic.ts';
import type { Labels } from '../fields/labels.ts';
import { centre, join, middle, wordsOf, type Phrase } from '../page/phrase.ts';
import { findValues, type Style } from '../values/in-text.ts';
import { addUp } from '../values/numbers.ts';
import { toCells, type Cells } from './cells.ts';
import { isNumeric, type Column, type Header, type Panel } from './header.ts';

export interface Row {
  phrases: Phrase[];
  cells: Cells;
  y: number;
  /** Whether it has a quantity or an amount, as one row of each line item does. */
  hasNumbers: boolean;
}

const SUMS = ['subtotal', 'tax', 'total'];
const CLOSING =
  /^[^\p{L}\p{N}]*(以下余白|以上$|備考|特記|通信欄|連絡事項|お?振込先|次[頁ペ]|[頁ペ].*計$|計$|Notes?\b|Remarks|Comments|Terms|Thank|Continued|Page \d)/iu;
const FOOTNOTE = /^\(?\d+ ?% ?対象|[印は]軽減税率|。$/;
const PAGE_NUMBER = /^\d+ ?\/ ?\d+$/;
const CODE = /^(?=.*\d)[A-Z\d-]{4,}$/;

/** A wider gap than this, in line heights, ends a table that has no frame. */
const WIDEST_GAP = 5;

/** More rows than a page has, which bounds the cost of adding them up again and again. */
const MOST_SUMMED = 100;

/** The rows of a page that belong to its line table. */
export function bodyRows(
  labels: Labels,
  { columns, left, right }: Panel,
  header: Header | undefined,
  style: Style,
): Row[] {
  const { sheet } = labels;
  const bottom = header?.bottom ?? -Infinity;
  const rows: Row[] = [];
  // After a sum, or on a page with no header, only a row that is surely a line opens the table.
  let isOpen = header !== undefined;
  let lastY = header ? middle(header.phrases.at(-1)!) : 0;

  for (const whole of sheet.rows.slice(header?.bodyStart ?? 0)) {
    const phrases = whole.flatMap((phrase) => partWithin(phrase, left, right));
    if (phrases.length === 0) continue;
    const row = toRow(phrases, columns, style);
    // A frame that was only inferred may end before the last line's code.
    const isCodeBelow = row.y - lastY < 1.3 * sheet.size && CODE.test(join(phrases).text);
    const leavesFrame = rows.length > 0 && lastY < bottom && !isCodeBelow;
    const isOutside = row.y > bottom && (leavesFrame || row.y - lastY > WIDEST_GAP * sheet.size);
    const closes = () =>
      isOutside || isSum(row, columns, labels) || isRemark(row, labels) || sumsUp(row, rows, style);
    if (isSurelyLine(row, style)) isOpen = true;
    else if (!isDiscount(row, labels) && closes()) isOpen = false;
    if (!isOpen) continue;
    lastY = row.y;
    if (row.cells.size > 0 || columns.every(({ type }) => !type)) rows.push(row);
  }
  return rows;
}

function partWithin(phrase: Phrase, left: number, right: number): Phrase[] {
  if (phrase.left >= left && phrase.right < right) return [phrase];
  const words = wordsOf(phrase).filter((word) => centre(word) >= left && centre(word) < right);
  return words.length === wordsOf(phrase).length ? [phrase] : words;
}

function toRow(phrases: Phrase[], columns: Column[], style: Style): Row {
  const cells = toCells(phrases, columns, style);
  const isNumber = ({ text }: Phrase) =>
    /^\D{0,3}\d/.test(text) && findValues('number', text, style).length > 0;
  const hasNumbers = [...cells].some(([type, texts]) => isNumeric(type) && texts.some(isNumber));
  return { phrases, cells, y: middle(phrases[0]!), hasNumbers };
}

const textIn = (cells: Cells, name: string) =>
  [...cells].find(([type]) => type.name === name)?.[1][0]?.text ?? '';

const numberIn = (cells: Cells, name: string, style: Style) =>
  Number(findValues('number', textIn(cells, name), style)[0]?.value);

/** Whatever its label, a row with no quantity whose amount is that of all before it is their sum. */
function sumsUp({ cells }: Row, before: Row[], style: Style) {
  const amount = numberIn(cells, 'amount', style);
  if (
    !amount ||
    numberIn(cells, 'quantity', style) ||
    cells.size > 2 ||
    before.length > MOST_SUMMED
  )
    return false;
  const amounts = before.map((row) => numberIn(row.cells, 'amount', style)).filter(Boolean);
  return amounts.length > 1 && isSame(addUp(amounts), amount);
}

/** Its numbers multiply, or it has a code, a name and a quantity. */
function isSurelyLine({ cells }: Row, style: Style) {
  const textOf = (name: string) => textIn(cells, name);
  const numberOf = (name: string) => numberIn(cells, name, style);
  const [product, amount] = [numberOf('quantity') * numberOf('unit_price'), numberOf('amount')];
  if (product && amount) return isRounded(product, amount);
  const hasCode = CODE.test(textOf('product_code')) || CODE.test(textOf('jan'));
  return hasCode && cells.size >= 3 && /^\d/.test(textOf('quantity'));
}

/** One that comes before the sums is a line. */
const isDiscount = ({ phrases, cells }: Row, labels: Labels) =>
  labels.opening(phrases[0]!)?.meaning?.name === 'discount' &&
  /[1-9]/.test(textIn(cells, 'amount'));

function isSum({ phrases, cells }: Row, columns: Column[], labels: Labels) {
  return phrases.some((phrase) => {
    const label = labels.opening(phrase);
    if (!label) return false;
    const name = label.meaning?.name ?? '';
    // Freight is a line only where it is set like the goods.
    if (name in ADJUSTMENTS)
      return cells.size < 2 || phrase.left > (columns[0]!.left + columns.at(-1)!.right) / 2;
    if (!SUMS.includes(name)) return /^(合計|数量|Total)/i.test(phrase.text);
    // "Tax return preparation" is a line.
    const goesOn = phrase.text.slice(label.end).replace(/\(.*|\P{L}/gu, '').length > 4;
    return !goesOn || phrase.text.includes(':') || (cells.size <= 2 && phrase !== phrases[0]);
  });
}

/** A note under the table, or a field such as 納期：3月15日. */
function isRemark({ phrases, cells, hasNumbers }: Row, labels: Labels) {
  const { text } = phrases[0]!;
  if (phrases.length === 1 && PAGE_NUMBER.test(text)) return true;
  if (cells.size <= 3 && (CLOSING.test(text) || FOOTNOTE.test(text))) return true;
  const label = labels.opening(phrases[0]!);
  if (!label?.meaning || label.meaning.kind === 'amount' || label.length < 2) return false;
  const rest = text.slice(label.end);
  return hasNumbers ? cells.size <= 2 && /^ ?(:|$)/.test(rest) : /^( |:|$|\d)/.test(rest);
}
