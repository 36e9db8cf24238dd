import { isRounded } from '../arithmetic.ts';
import type { ColumnType, DocumentType } from '../document-type.ts';
import { best } from '../fields/candidate.ts';
import { centre, gapAcross, wordsOf, type Phrase } from '../page/phrase.ts';
import { isValidJan } from '../values/check-digits.ts';
import { findValues, type Style } from '../values/in-text.ts';
import type { Column } from './header.ts';

/** A column with what stands under its label, row by row. */
interface Filled {
  column: Column;
  texts: string[];
}

/** The first rows are enough to tell what a column holds. */
const SAMPLE = 12;

export const UNIT =
  /^([個箱本袋枚式台冊缶巻組点件回人日月束丁瓶玉尾足着双包房部基脚対反俵樽杯食名]|セット|カートン|シート|ケース|パック|ロール|ダース|時間|人[日月]|[ヶヵか]月|kg|g|m[23]?|L|cs|c\/s|pcs?|ea|each|box|set|pk|pack|case|ctn|roll|hrs?|units?)$/i;
const CODE = /^(?=(.*\d){2})[A-Z\d][A-Z\d./-]{3,}$/;
const NUMBER = /^[@¥$€£△▲×x-]{0,2} ?\d[\d,.]* ?[\p{L}ー※*]{0,4}$/u;
const USUAL_RATE = /^\D{0,3}(8|10)(\.0+)? ?%\D{0,3}$/;
const DATE = /^(\d{2,4}[/.年-])?\d\d?[/月]\d\d?|^\d{4}[.-]\d\d?[.-]\d/;

export const isCode = (text: string) =>
  CODE.test(text) && !DATE.test(text) && !/^[\d,]+\.\d+$/.test(text);

const isMoney = (text: string) => NUMBER.test(text) && /[@¥$€£円,.]|\d{3}/.test(text);

/** What a column's cells look like, by its name. */
const LOOKS: Record<string, (text: string) => boolean> = {
  jan: (text) => text.length >= 12 && isValidJan(text),
  unit: (text) => UNIT.test(text),
  tax_rate: (text) => /^\D{0,3}\d\d?(\.\d+)? ?%/.test(text),
  product_code: isCode,
  description: (text) => /\p{L}{2}/u.test(text) && !isCode(text) && !UNIT.test(text),
  delivery_date: (text) => DATE.test(text),
  quantity: (text) => NUMBER.test(text),
  unit_price: isMoney,
  amount: isMoney,
};
/** The others look alike, or like columns that no type wants. */
const TOLD_BY_LOOKS = ['jan', 'unit', 'product_code', 'description'];
const FACTORS = ['quantity', 'unit_price', 'amount'];

/**
 * Gives columns whose labels are not known their type from their cells. `overlooked` names what the
 * table still lacks although a column that is left over could be it.
 */
export function inferColumns(
  known: Column[],
  rows: Phrase[][],
  type: DocumentType,
  style: Style,
): { columns: Column[]; overlooked: string[] } {
  const first = rows.slice(0, 2 * SAMPLE);
  // Sums and second lines of descriptions are short.
  const shortest = Math.max(2, 0.55 * Math.max(...first.map((row) => row.length)));
  const sample = first.filter((row) => row.length >= shortest).slice(0, SAMPLE);
  const columns = [
    ...unlabelledNumbering(known, sample),
    ...known.map((column) => ({ ...column })),
  ];
  const filled = fill(columns, sample);
  const lacking = () => type.columns.filter((each) => !columns.some(({ type }) => type === each));
  const spare = () => filled.filter((each) => isOpen(each) && !isRowNumber(each));
  const fitting = ({ name }: ColumnType) =>
    spare().filter(({ texts }) => LOOKS[name] && mostly(texts.filter(Boolean), LOOKS[name]));

  // "Unit" or "Item" over numbers means something else: a unit's value, the row's number.
  for (const { column, texts } of filled) {
    const isWordy = column.type?.kind === 'unit' || column.type?.name === 'description';
    if (isWordy && mostly(texts, (text) => /^[¥$€£@]{0,2}[\d,.]+$/.test(text)))
      column.type = undefined;
  }
  takeFactors(filled, type, style);
  const rate = lacking().find(({ name }) => name === 'tax_rate');
  const rates = filled.find(
    ({ column, texts }) => !column.type && mostly(texts, (text) => USUAL_RATE.test(text)),
  );
  if (rates && style.isJapanese) rates.column.type = rate;
  for (const name of TOLD_BY_LOOKS) {
    const wanted = lacking().find((column) => column.name === name);
    const [first, second] = (wanted ? fitting(wanted) : []).sort(
      (a, b) => b.texts.join('').length - a.texts.join('').length,
    );
    if (first && (!second || name === 'description')) first.column.type = wanted;
  }

  // With no label known for it, a lone column of numbers is likely the quantity.
  const quantity = lacking().find(({ name }) => name === 'quantity');
  const [count] = quantity ? fitting(quantity) : [];
  if (count && !columns.some(({ type }) => FACTORS.includes(type?.name ?? ''))) {
    Object.assign(count.column, { type: quantity, isGuessed: true });
  }
  const overlooked = lacking().filter((column) => fitting(column).length > 0);
  doubtRivalled(filled);
  return { columns, overlooked: overlooked.map(({ name }) => name) };
}

/** With no prices to multiply, only the label tells the quantity from cases or from pieces in a case. */
function doubtRivalled(filled: Filled[]) {
  const named = (name: string) => filled.find(({ column }) => column.type?.name === name);
  const quantity = named('quantity');
  if (!quantity || (named('unit_price') && named('amount'))) return;
  const isRival = (other: Filled) =>
    other.column.isAlsoCount &&
    mostly(other.texts, (text) => NUMBER.test(text)) &&
    String(other.texts) !== String(quantity.texts);
  if (filled.some(isRival)) quantity.column.isGuessed = true;
}

/** The rows' numbers often have no label over them, and must not join the next column's values. */
function unlabelledNumbering([first]: Column[], rows: Phrase[][]): Column[] {
  const numbers = rows
    .map((row) => wordsOf(row[0]!)[0]!)
    .filter(({ text }, row) => text === String(row + 1));
  const [left, right] = [
    Math.min(...numbers.map(({ left }) => left)),
    Math.max(...numbers.map(({ right }) => right)),
  ];
  const isApart = first?.type && first.type.kind !== 'number' && right < first.left;
  return isApart && numbers.length > rows.length / 2
    ? [{ left, right, isBounded: first.isBounded, isUnwanted: true }]
    : [];
}

const isOpen = ({ column }: Filled) => !column.type && !column.isUnwanted;

const isRowNumber = ({ texts }: Filled) =>
  texts.length > 1 &&
  [1, 10].some((step) => mostly(texts, (text, row) => Number(text) === step * (row + 1)));

function mostly(texts: string[], test: (text: string, row: number) => boolean) {
  return texts.length > 0 && texts.filter(test).length >= 0.6 * texts.length;
}

function fill(columns: Column[], rows: Phrase[][]): Filled[] {
  const distance = (phrase: Phrase, column: Column) =>
    Math.max(0, gapAcross(phrase, column)) + Math.abs(centre(phrase) - centre(column)) / 10;
  const nearest = (phrase: Phrase) =>
    columns.reduce((a, b) => (distance(phrase, b) < distance(phrase, a) ? b : a));
  const spansColumns = (phrase: Phrase) =>
    columns.filter((column) => gapAcross(phrase, column) < -phrase.size).length > 1;
  const byColumn = rows.map((row) => {
    const parts = row.flatMap((phrase) => (spansColumns(phrase) ? wordsOf(phrase) : phrase));
    // Where each column has one phrase, their order says more than their place.
    const isFull = row.length === columns.length;
    return isFull ? Map.groupBy(row, (_, at) => columns[at]!) : Map.groupBy(parts, nearest);
  });
  return columns.map((column) => ({
    column,
    texts: byColumn.map((row) => (row.get(column) ?? []).map(({ text }) => text).join(' ')),
  }));
}

/** Where two columns multiply to a third, they are the quantity, the unit price and the amount. */
function takeFactors(filled: Filled[], { columns }: DocumentType, style: Style) {
  const types = FACTORS.map((name) => columns.find((column) => column.name === name));
  if (types.includes(undefined)) return;
  const numbers = new Map(
    filled.map((each) => [
      each,
      each.texts.map((text) => Number(findValues('number', text, style)[0]?.value)),
    ]),
  );
  const numeric = filled
    .filter(({ column }) => !column.type || types.includes(column.type))
    .filter(({ texts }) => mostly(texts, (text) => NUMBER.test(text)))
    .slice(-7);
  const sum = (each: Filled) =>
    numbers.get(each)!.reduce((total, value) => total + (value || 0), 0);
  const decimals = ({ texts }: Filled) =>
    texts.filter((text) => /\.\d?[1-9]|[¥$€£@]/.test(text)).length;

  const triples = numeric.flatMap((count) =>
    numeric.flatMap((price) => numeric.map((amount) => [count, price, amount] as const)),
  );
  const agreeing = triples.flatMap((triple) => {
    const [count, price, amount] = triple;
    const [a, b, c] = triple.map((each) => numbers.get(each)!);
    const agrees = (_: string, row: number) => isRounded(a![row]! * b![row]!, c![row]!);
    if (new Set(triple).size < 3 || !mostly(amount.texts, agrees)) return [];
    // Labels count most. After them, a count is small and whole, and the amount comes last.
    const byLabels = triple.map(({ column }, at) =>
      column.type === types[at] ? 2 : column.type || column.isUnwanted ? -0.5 : 0,
    );
    const isCount = (decimals(price) - decimals(count) || sum(price) - sum(count)) > 0;
    const isLast = centre(amount.column) > centre(price.column);
    return {
      triple,
      score: byLabels.reduce((x: number, y) => x + y, Number(isCount) + Number(isLast)),
    };
  });
  const found = best(agreeing)?.triple;
  if (!found) return;
  for (const { column } of filled) if (types.includes(column.type)) column.type = undefined;
  found.forEach(({ column }, index) => (column.type = types[index]));
}

/** Whether three of a row's numbers are a quantity, a price and their amount. */
export function multiplies(row: Phrase[], style: Style): boolean {
  const numbers = row
    .filter(({ text }) => NUMBER.test(text))
    .slice(-5)
    .map(({ text }) => Number(findValues('number', text, style)[0]?.value));
  return numbers.some((amount, last) =>
    numbers
      .slice(0, last)
      .some((a, at) =>
        numbers.slice(at + 1, last).some((b) => amount > 9 && isRounded(a * b, amount)),
      ),
  );
}
