import { comesTo, isRounded, isSame, isTaxOn, possibleAdjustments } from './arithmetic.ts';
import type { ColumnType, DocumentType, Kind } from './document-type.ts';
import type { Reason, ReasonCode } from './reasons.ts';
import type { LineItem, Values } from './recognition.ts';
import { isValidJan, isValidRegistrationNumber } from './values/check-digits.ts';
import { daysBetween } from './values/dates.ts';
import { addUp } from './values/numbers.ts';

/** No correction of a value changes what these say about the pages. */
const ABOUT_PAGES: ReasonCode[] = [
  'unreadable',
  'processing_failed',
  'partly_read',
  'several_documents',
  'handwriting',
];

/** Below this confidence a value is doubtful. */
export const SURE_ENOUGH = 0.8;
const SURE_ENOUGH_IF_KEY = 0.85;

/** Nothing checks a name or a place, and one wrong character makes it another. */
const SURE_ENOUGH_IF_NAME = 0.96;
const SURE_ENOUGH_IF_PLACE = 0.93;

/** Prose is long, and of use with a character wrong. It is doubtful only when hardly legible. */
const PROSE: Kind[] = [
  'text',
  'unit',
  'address',
  'bank_account',
  'tax_breakdown',
  'name_reading',
  'currency',
];
const LEGIBLE = 0.5;

const EARLIEST = '2000-01-01';
const YEAR = 366;

/** Why these values need a person's eye. With no type, that is a reason in itself. */
export function reviewReasons(
  values: Values,
  type: DocumentType | undefined,
  today = new Date().toISOString().slice(0, 10),
): Reason[] {
  const kept = (values.review_reasons ?? []).filter((reason) => stillHolds(reason, values));
  if (!type) return [...kept, { code: 'unknown_type' }];

  const own = type.fields.find(({ kind, party }) => kind === 'date' && party === 'issuer');
  const issued = own && values.fields[own.name]?.value;
  const dates = { today, issued: typeof issued === 'string' ? issued : undefined };
  const ofFields = type.fields.flatMap((field) => {
    const found = values.fields[field.name];
    const code = faultOf(field, found?.value, isSure(field, type, found?.confidence), dates);
    return code ? { code, field: field.name } : [];
  });
  const ofLines = values.line_items.flatMap((item, line) =>
    faultsOfLine(item, type, dates).map((fault) => ({ ...fault, line })),
  );
  const lacksLines = values.line_items.length === 0 && type.columns.some(({ key }) => key);
  return [
    ...kept,
    ...ofFields,
    ...ofLines,
    ...holesIn(values.line_items).filter(
      ({ field }) => type.name !== 'receipt' || field === 'quantity',
    ),
    ...(lacksLines ? [{ code: 'missing_lines' as const }] : []),
    ...faultsOfSums(values),
  ];
}

/** Whether a reason that only the pages could give outlasts the corrections so far. */
function stillHolds({ code, field = '', line, page }: Reason, { fields, line_items }: Values) {
  if (code === 'missing_lines') return page !== undefined;
  if (code !== 'possibly_missed') return ABOUT_PAGES.includes(code);
  return line === undefined && !fields[field] && line_items.every((item) => !(field in item));
}

/** Lines that lack a code or a number that most others have, or that their own amount implies. */
function holesIn(items: LineItem[]): Reason[] {
  const needs: [string, (item: LineItem) => boolean][] = [
    ['product_code', (item) => 'quantity' in item],
    ['jan', (item) => 'quantity' in item && !('product_code' in item)],
    [
      'quantity',
      (item) => 'unit_price' in item && 'amount' in item && item.unit_price !== item.amount,
    ],
    ['unit_price', (item) => 'quantity' in item],
    ['amount', (item) => 'unit_price' in item],
  ];
  const isUsual = (field: string) =>
    items.filter((item) => field in item).length >= items.length / 2;
  return needs
    .filter(([field]) => field === 'quantity' || isUsual(field))
    .flatMap(([field, isNeeded]) =>
      items.flatMap((item, line) =>
        field in item || !isNeeded(item) ? [] : { code: 'possibly_missed' as const, field, line },
      ),
    );
}

interface Dates {
  today: string;
  issued?: string;
}

function faultOf(
  { kind, key }: ColumnType,
  value: unknown,
  sure: boolean,
  dates: Dates,
): ReasonCode | undefined {
  if (value === undefined) return key ? 'missing_field' : undefined;
  if (typeof value === 'string') {
    if (kind === 'registration_number' && !isValidRegistrationNumber(value))
      return 'registration_check_digit';
    if (kind === 'jan' && !isValidJan(value)) return 'jan_check_digit';
    if (kind === 'date' && !isPlausible(value, dates)) return 'implausible_date';
  }
  return sure ? undefined : 'low_confidence';
}

function isSure({ name, kind, key }: ColumnType, type: DocumentType, confidence = 1) {
  if (kind === 'organization' || kind === 'person') return confidence >= SURE_ENOUGH_IF_NAME;
  // No one writes or ships to the address on a receipt.
  if (name === 'ship_to' || (kind === 'address' && type.name !== 'receipt'))
    return confidence >= SURE_ENOUGH_IF_PLACE;
  return confidence >= (key ? SURE_ENOUGH_IF_KEY : PROSE.includes(kind) ? LEGIBLE : SURE_ENOUGH);
}

function isPlausible(date: string, { today, issued }: Dates) {
  if (date < EARLIEST) return false;
  if (date === issued) return daysBetween(today, date) <= YEAR;
  // Goods are often delivered, and paid for, some weeks before the paper is made out.
  const days = daysBetween(issued ?? date, date);
  return days >= -62 && days <= 2 * YEAR;
}

function faultsOfLine(item: LineItem, type: DocumentType, dates: Dates): Reason[] {
  const faults: Reason[] = type.columns.flatMap((column) => {
    const sure = isSure(column, type, item.cells?.[column.name]?.confidence);
    const code = faultOf(column, item[column.name], sure, dates);
    // Freight and discounts have an amount and no quantity.
    const isCharge =
      code === 'missing_field' &&
      column.name === 'quantity' &&
      item.amount !== undefined &&
      item.unit_price === undefined;
    return code && !isCharge ? { code, field: column.name } : [];
  });
  const { quantity, unit_price: price, amount } = item;
  if (typeof quantity === 'number' && typeof price === 'number' && typeof amount === 'number') {
    const rate = typeof item.tax_rate === 'number' ? item.tax_rate : 0;
    const products = [1, 1 + rate / 100].map((factor) => Math.abs(quantity * price * factor));
    if (!products.some((product) => isRounded(product, Math.abs(amount))))
      faults.push({ code: 'line_disagrees', field: 'amount' });
  }
  return faults;
}

/** The sum of the lines' amounts, if any line has one. */
export function sumOfLines(items: LineItem[]): number | undefined {
  const amounts = items.map(({ amount }) => amount).filter((amount) => typeof amount === 'number');
  return amounts.length > 0 ? addUp(amounts) : undefined;
}

/** Whether the lines come to the subtotal or the total. Undefined where there is nothing to compare. */
export function linesAddUp({ fields, line_items }: Values): boolean | undefined {
  const amountOf = amountsOf(fields);
  const [sum, subtotal, total] = [sumOfLines(line_items), amountOf('subtotal'), amountOf('total')];
  if (sum === undefined || (subtotal ?? total) === undefined) return undefined;
  const adjustments = possibleAdjustments(amountOf);
  if (subtotal !== undefined && adjustments.some((more) => isSame(sum + more, subtotal)))
    return true;
  return total !== undefined && comesTo(sum, amountOf('tax'), adjustments, total);
}

const amountsOf = (fields: Values['fields']) => (name: string) => {
  const value = fields[name]?.value;
  return typeof value === 'number' ? value : undefined;
};

function faultsOfSums(values: Values): Reason[] {
  const amountOf = amountsOf(values.fields);
  const [subtotal, tax, total] = ['subtotal', 'tax', 'total'].map(amountOf);
  const faults: Reason[] = [];
  if (linesAddUp(values) === false)
    faults.push({ code: 'lines_disagree', field: subtotal === undefined ? 'total' : 'subtotal' });
  if (
    subtotal !== undefined &&
    total !== undefined &&
    !comesTo(subtotal, tax, possibleAdjustments(amountOf), total)
  ) {
    faults.push({ code: 'totals_disagree', field: 'total' });
  }
  if (!taxAgrees(values)) faults.push({ code: 'tax_disagrees', field: 'tax' });
  return faults;
}

function taxAgrees({ fields, line_items }: Values) {
  const amountOf = amountsOf(fields);
  const [tax, total, breakdown] = [amountOf('tax'), amountOf('total'), fields.tax_breakdown?.value];
  if (tax !== undefined && total !== undefined && total > 0 && tax > 0.3 * total) return false;
  if (!Array.isArray(breakdown)) return true;

  // Older invoices round the tax on each line.
  const times = Math.max(1, line_items.length);
  const bases = [amountOf('subtotal'), total].flatMap((base) =>
    base === undefined ? [] : possibleAdjustments(amountOf).map((more) => base + more),
  );
  const fits = breakdown.every((share) => {
    if (share.tax === undefined) return true;
    if (share.taxable !== undefined) return isTaxOn(share.taxable, share.rate, share.tax, times);
    // With no taxable amount printed, some lines may be exempt, so the tax has only a ceiling.
    return (
      bases.length === 0 ||
      bases.some((base) => Math.abs(share.tax!) <= Math.abs(base * share.rate) / 100 + times)
    );
  });
  if (!fits || tax === undefined) return fits;
  const taxes = breakdown.flatMap((share) => share.tax ?? []);
  if (taxes.length === breakdown.length) return isSame(addUp(taxes), tax);
  // One rate's tax must not pass for the whole.
  const least = addUp(breakdown.map(({ rate, taxable = 0 }) => (taxable * rate) / (100 + rate)));
  return taxes.length === 0 || tax > 0.9 * least - times;
}
