import type { Kind } from './document-type.ts';
import type { TaxShare, Value } from './recognition.ts';
import { findDates } from './values/dates.ts';
import { parseAmount } from './values/numbers.ts';
import { toPlain } from './values/plain.ts';

const LONGEST = 500;

const matching = (pattern: RegExp, text: string) => (pattern.test(text) ? text : undefined);
const withoutSeparators = (text: string) => text.replace(/[ -]/g, '');
const withoutHonorific = (text: string) => text.replace(/ ?(御中|様|殿)$/, '') || undefined;

const PARSERS: Partial<Record<Kind, (text: string) => Value | undefined>> = {
  amount: parseAmount,
  number: parseAmount,
  percent: parsePercent,
  date: parseDate,
  organization: withoutHonorific,
  person: withoutHonorific,
  tax_breakdown: parseTaxShares,
  jan: (text) => matching(/^(\d{8}|\d{12,14})$/, withoutSeparators(text)),
  registration_number: (text) =>
    /^T?(\d{13})$/i.exec(withoutSeparators(text))?.[1]?.replace(/^/, 'T'),
  postal_code: (text) => /^〒?(\d{3})(\d{4})$/.exec(withoutSeparators(text))?.slice(1).join('-'),
  phone: (text) => matching(/^\+?(?:[ ().-]*\d){6,15}$/, text),
  email: (text) => matching(/^[^ @]+@[^ @]+$/, text),
  currency: (text) => matching(/^[A-Z]{3}$/, text.replace(/^[円¥]$/, 'JPY').toUpperCase()),
};

/** What a person typed, as a value of this kind. Undefined if it is empty or not of the kind. */
export function parseValue(kind: Kind, typed: string | number): Value | undefined {
  const text = toPlain(String(typed));
  if (text === '' || text.length > LONGEST) return undefined;
  return (PARSERS[kind] ?? String)(text);
}

function parsePercent(text: string) {
  const rate = parseAmount(text.replace(/%$/, ''));
  return rate !== undefined && rate >= 0 && rate <= 100 ? rate : undefined;
}

function parseDate(text: string) {
  const bare = text.replace(/ ?\([日月火水木金土](曜日?)?\)$/, '');
  const [date] = findDates(bare);
  return date?.start === 0 && date.end === bare.length ? date.value : undefined;
}

/** "10% 100,000 10,000; 8% 5,000 400": each rate, then its taxable amount, then its tax. */
function parseTaxShares(text: string) {
  const shares: TaxShare[] = [];
  for (const part of text.split(/[;、]/).filter((part) => part.trim())) {
    const [percent = '', ...rest] = part.trim().split(/(?<=%):? ?| /);
    const rate = parsePercent(percent);
    const amounts = rest.map(parseAmount);
    if (rate === undefined || amounts.length > 2 || amounts.includes(undefined)) return undefined;
    const [taxable, tax] = amounts;
    shares.push({
      rate,
      ...(taxable !== undefined && { taxable }),
      ...(tax !== undefined && { tax }),
    });
  }
  return shares.length > 0 ? shares : undefined;
}
