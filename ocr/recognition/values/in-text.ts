import type { Kind } from '../document-type.ts';
import { findAddress } from './addresses.ts';
import { findDates, type DateHints } from './dates.ts';
import { parseAmount } from './numbers.ts';
import { lengthOfName, startOfName, withLikelyKana } from './organizations.ts';

export interface Found {
  value: string | number;
  start: number;
  end: number;
}

/** How a document writes its values. */
export interface Style extends DateHints {
  isJapanese: boolean;
  isScanned: boolean;
  /** Whether its amounts are written with two decimals. */
  hasCents: boolean;
}

type Finder = (text: string, style: Style) => Found[];

const SIGN = '(?:[△▲] ?|(?<![\\dA-Za-z])-)';
const MONEY = '(?:金|[¥$€£]|US\\$|RM|JPY|USD|EUR|GBP|MYR|SGD)';
const AMOUNT = new RegExp(
  String.raw`(?<!\d|\d[.,/:-])(${SIGN})?(?:${MONEY}{1,2} ?)?(${SIGN})?(\d+(?:[,.] ?\d+)*|(?<!\S)\.\d\d)(?![.,]?\d| ?%|[/:]\d|-\d)( ?円也?|\.?[-ー](?!\w))?`,
  'g',
);
const NOT_MONEY_AFTER = /^ ?[年月日時点個枚本件名万千億]/;
const WRITTEN_OUT =
  /金?[\d,一壱二弐三参四五伍六七八九十拾百千阡]*[万萬億千阡][\d,一壱二弐三参四五伍六七八九十拾百千阡万萬]*[円圓]也?/g;

const PHONE =
  /(?<![\d-])(?:\+\d{1,3}[ .-]?)?(?:\(\d{1,5}\) ?|\d{1,5} ?\(\d{1,4}\) ?)?\d{1,11}(?:(?: ?- ?|[ .])\d{2,8}){0,3}(?![\d-])/g;

export const HONORIFIC =
  / ?(?:御 ?中|(?<![仕客皆同模多])(?:様|殿|さま)(?![\p{sc=Han}\p{sc=Hira}]|No|ID|コード))/u;

/** Every match of a pattern, with the value that `read` makes of it. */
function matches(
  pattern: RegExp,
  read: (match: RegExpExecArray) => Found['value'] | undefined = ([all]) => all,
) {
  const everywhere = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
  return (text: string): Found[] =>
    [...text.matchAll(everywhere)].flatMap((match) => {
      const value = read(match);
      return value === undefined
        ? []
        : { value, start: match.index, end: match.index + match[0].length };
    });
}

const findWrittenOut = matches(WRITTEN_OUT, ([all]) => parseAmount(all));

/** Forms have a box for each digit. */
const findBoxed = matches(/¥ ?\d(?: (?:, )?\d){2,}(?![\d,])/, ([all]) =>
  parseAmount(all.replaceAll(' ', '')),
);

export function findAmounts(text: string, style: Style, isCount = false): Found[] {
  const writtenOut = /[円圓]/.test(text) ? findWrittenOut(text) : [];
  if (writtenOut.length > 0) return writtenOut;
  const boxed = findBoxed(text);
  if (boxed.length > 0) return boxed;
  // A faint decimal point leaves a space.
  const dotted = style.isJapanese ? text : text.replace(/^(\D*\d+) (\d\d)$/, '$1.$2');

  return [...dotted.matchAll(AMOUNT)].flatMap((match) => {
    const [all, before, after, digits, ending] = match;
    const [start, end] = [match.index, match.index + all.length];
    const size = parseAmount(withUsualSeparators(digits!.replaceAll(' ', ''), style));
    if (size === undefined || (!isCount && NOT_MONEY_AFTER.test(text.slice(end)))) return [];
    const inBrackets = text[start - 1] === '(' && text[end] === ')';
    const isWesternMinus =
      !style.isJapanese && /\.\d\d$/.test(digits!) && (ending === '-' || inBrackets);
    const isNegative = Boolean(before ?? after) || isWesternMinus;
    return { value: isNegative && size > 0 ? -size : size, start, end };
  });
}

/** Scans confuse points with commas, and much of Europe swaps them: the digits' grouping decides. */
function withUsualSeparators(digits: string, { isJapanese, isScanned }: Style) {
  const [, whole, cents] = /^(\d{1,3}(?:[.,]\d{3})*|\d+)[.,](\d\d)$/.exec(digits) ?? [];
  if (whole && (!isJapanese || digits.at(-3) === '.'))
    return `${whole.replace(/\D/g, '')}.${cents}`;
  const isGrouped = /^[1-9]\d{0,2}([.,]\d{3})+$/.test(digits);
  return isGrouped && isJapanese && isScanned ? digits.replace(/\D/g, '') : digits;
}

function findPhones(text: string): Found[] {
  return matches(PHONE, ([all]) => {
    const count = all.replace(/\D/g, '').length;
    return count >= 9 && count <= 13 ? all.replace(/ ?- ?/g, '-') : undefined;
  })(text);
}

function findOrganization(text: string, { isScanned }: Style): Found[] {
  const start = startOfName(text);
  const name = text.slice(start).split(HONORIFIC)[0]!;
  const value = name.slice(0, lengthOfName(name)).replace(/[ ・,、:|_-]+$|(?<=[^ -~])\.$/, '');
  return /\p{L}.*\p{L}/u.test(value)
    ? [{ value: isScanned ? withLikelyKana(value) : value, start, end: start + value.length }]
    : [];
}

const findAnything = matches(/[\p{L}\p{N}(].*/u);

const FINDERS: Partial<Record<Kind, Finder>> = {
  amount: findAmounts,
  number: (text, style) => findAmounts(text, style, true),
  date: findDates,
  phone: findPhones,
  organization: findOrganization,
  person: findOrganization,
  percent: matches(/(?<![\d.])(\d\d?(?:\.\d+)?) ?%/, ([, rate]) => Number(rate)),
  code: matches(
    /(?!N[Oo]\.)(?<!N(?=[Oo]\.))[A-Za-z\d]+(?:(?: ?- ?|[_/.])[A-Za-z\d]+)*/,
    ([code]) => (/\d/.test(code) ? code.replaceAll(' ', '') : undefined),
  ),
  jan: matches(/(?<!\d)(?:\d(?: ?\d){11,13}|\d{8})(?!\d)/, ([code]) => code.replaceAll(' ', '')),
  registration_number: matches(
    /(?:(?<![A-Z])T[ -]?|^)(\d(?:[ -]?\d){12})(?!\d)/,
    ([, digits]) => `T${digits!.replace(/\D/g, '')}`,
  ),
  postal_code: matches(/〒 ?(\d{3})[ -]?(\d{4})|(?<![\d)-])(\d{3})-(\d{4})(?![\d-])/, (match) =>
    match.slice(1).filter(Boolean).join('-'),
  ),
  address: (text, { isJapanese }) => findAddress(text, isJapanese),
  // Engines drop the space after the label.
  email: matches(/[\w.+-]{1,64} ?@ ?[\w-]+(?:\. ?[\w-]+)+/, ([all]) =>
    all.replaceAll(' ', '').replace(/^(E-?[Mm]ail|E-?MAIL|Mail|MAIL|e-mail)\.?(?=[a-z])/, ''),
  ),
  url: matches(/(?:https?: ?\/\/ ?|www\.)[\w./~%?=&#-]+/i, ([all]) => all.replaceAll(' ', '')),
};

/** Kinds whose values have no shape of their own, so that any text may be one. */
export const isFreeText = (kind: Kind) =>
  !FINDERS[kind] || kind === 'organization' || kind === 'person';

/** The values of one kind in half-width text, from the left. */
export function findValues(kind: Kind, text: string, style: Style): Found[] {
  return (FINDERS[kind] ?? findAnything)(text, style);
}
