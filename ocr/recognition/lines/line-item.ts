import { isRounded } from '../arithmetic.ts';
import type { ColumnType, DocumentType } from '../document-type.ts';
import { candidatesIn, confirmed, doubted, toField, type Candidate } from '../fields/candidate.ts';
import { isJapanese, join, slice, toPlace, wordsOf, type Phrase } from '../page/phrase.ts';
import type { LineItem, Place } from '../recognition.ts';
import { isValidJan } from '../values/check-digits.ts';
import { isFreeText, type Style } from '../values/in-text.ts';
import type { Cells } from './cells.ts';
import { isNumeric } from './header.ts';

/** Reads a line's cells as their columns' kinds. */
export function toLineItem(cells: Cells, type: DocumentType, style: Style): LineItem {
  const values = new Map<string, Candidate>();
  for (const column of type.columns) {
    const phrases = cells.get(column);
    const value = phrases && readCell(unwrap(phrases), column, style);
    if (value) values.set(column.name, value);
  }
  takeJanFromCode(values, type);
  takeStrayQuantity(values, cells, type, style);
  takeUnitFromQuantity(values, type);
  // A digit in the unit's cell may be the end of the quantity.
  const [quantity, unit] = [values.get('quantity'), values.get('unit')];
  if (quantity && /^\d/.test(unit?.phrase.text ?? '')) values.set('quantity', doubted(quantity));
  confirmProduct(values);

  const item: LineItem = {};
  const places: Record<string, Place> = {};
  for (const [name, candidate] of values) {
    const { value, ...place } = toField(candidate);
    item[name] = value;
    places[name] = place;
  }
  const { page, box } = toPlace(join([...cells.values()].flat()));
  const confidence = Math.min(1, ...Object.values(places).map((place) => place.confidence));
  return { ...item, page, box, confidence, cells: places };
}

function unwrap(lines: Phrase[]) {
  const runsOn = (a: Phrase, b: Phrase) => isJapanese(a.text.at(-1)!) && isJapanese(b.text[0]!);
  return lines.reduce((a, b) => join([a, b], runsOn(a, b) ? '' : ' '));
}

function readCell(cell: Phrase, column: ColumnType, style: Style): Candidate | undefined {
  const whole = { value: cell.text, phrase: cell, source: cell, score: 1 };
  if (isFreeText(column.kind)) return whole;
  if (column.kind === 'code') {
    const code = { ...whole, value: cell.text.replace(/ ?- ?/g, '-') };
    const isProse = isJapanese(code.value);
    return isProse || (style.isScanned && isAmbiguous(code.value)) ? doubted(code) : code;
  }
  // Forms have a box for each digit.
  const digits =
    /^\d( \d)+$/.test(cell.text) && isNumeric(column)
      ? join(
          cell.text.split(' ').map((_, at) => slice(cell, 2 * at, 2 * at + 1)),
          '',
        )
      : cell;
  const kind = column.kind === 'percent' && /^\d\d?$/.test(cell.text) ? 'number' : column.kind;
  const [value, second] = candidatesIn(cell, kind, style, digits);
  if (!value) return undefined;
  if (column.kind === 'jan' && isValidJan(value.value as string)) return confirmed(value);
  // Two numbers in one cell may be a correction by hand, and a stray letter may be a digit.
  const isMixed =
    style.isScanned && isNumeric(column) && /^[A-Za-z]\d|\d[OIlSB]($|\d)/.test(cell.text);
  return second || isMixed || digits !== cell ? doubted(value) : value;
}

/** O or I among digits, or text that no code has, is more often a misreading than not. */
const isAmbiguous = (code: string) =>
  /\d[OIl]|[OIl]\d|[^\w./#+-]/.test(code) || (/[a-z]/.test(code) && /[A-Z]/.test(code));

/** Chain stores use the JAN as their product code. */
function takeJanFromCode(values: Map<string, Candidate>, { columns }: DocumentType) {
  const code = values.get('product_code');
  const isJan =
    typeof code?.value === 'string' && /^4[59]\d{11}$/.test(code.value) && isValidJan(code.value);
  if (isJan && !values.has('jan') && columns.some(({ name }) => name === 'jan'))
    values.set('jan', confirmed(code));
}

/** A count that is set far from its label may have fallen into the cell before or after it. */
function takeStrayQuantity(
  values: Map<string, Candidate>,
  cells: Cells,
  type: DocumentType,
  style: Style,
) {
  const amount = values.get('amount')?.value;
  if (values.has('quantity') || !type.columns.some(({ name }) => name === 'quantity')) return;
  const numbersIn = (name: string) =>
    [...cells]
      .flatMap(([column, phrases]) => (column.name === name ? phrases.flatMap(wordsOf) : []))
      .flatMap((word) =>
        /^[@¥$€£]?\d/.test(word.text) ? candidatesIn(word, 'number', style) : [],
      );
  const price = numbersIn('unit_price').at(-1);
  const count = [
    ...numbersIn('description').slice(-1),
    ...numbersIn('unit'),
    ...numbersIn('unit_price').slice(0, -1),
  ].find(({ value }) => isRounded(Number(value) * Number(price?.value), Number(amount)));
  if (!count || !price) return;
  values.set('quantity', count).set('unit_price', price);
  const description = values.get('description');
  if (description?.phrase.text.endsWith(` ${count.source.text}`)) {
    const phrase = slice(
      description.phrase,
      0,
      description.phrase.text.length - count.source.text.length,
    );
    values.set('description', { ...description, phrase, value: phrase.text });
  }
}

function takeUnitFromQuantity(values: Map<string, Candidate>, type: DocumentType) {
  const quantity = values.get('quantity');
  if (!quantity || values.has('unit') || !type.columns.some(({ name }) => name === 'unit')) return;
  const unit = /(?<=\d ?)(?![x×]$)[\p{L}ー]{1,6}$/iu.exec(quantity.source.text);
  if (unit)
    values.set('unit', {
      ...quantity,
      value: unit[0],
      phrase: slice(quantity.source, unit.index),
      confidence: undefined,
    });
}

function confirmProduct(values: Map<string, Candidate>) {
  const names = ['quantity', 'unit_price', 'amount'];
  const [quantity, price, amount] = names.map((name) => values.get(name)?.value);
  if (typeof quantity !== 'number' || typeof price !== 'number' || typeof amount !== 'number')
    return;
  if (!isRounded(quantity * price, amount)) return;
  for (const name of names) values.set(name, confirmed(values.get(name)!));
}
