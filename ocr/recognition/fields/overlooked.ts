import { ADJUSTMENTS } from '../arithmetic.ts';
import type { FieldType } from '../document-type.ts';
import { slice, type Phrase } from '../page/phrase.ts';
import { findValues, isFreeText, type Style } from '../values/in-text.ts';
import { candidatesIn, doubted } from './candidate.ts';
import type { Chosen, Context, Labelled } from './context.ts';
import type { Labels } from './labels.ts';
import { sparesFor } from './signs/index.ts';
import type { Known } from './signs/sign.ts';
import { overlaps } from './spare.ts';

export function knownSoFar(chosen: Chosen, { type, pages, style, taken, isTill }: Context): Known {
  const byName = new Map([...chosen].map(([{ name }, value]) => [name, value]));
  // The breakdown's place spans the sums between its amounts, and the currency's is part of one.
  const placed = [...chosen].filter(([{ kind }]) => !['tax_breakdown', 'currency'].includes(kind));
  return {
    type: type.name,
    // Fields stand at the head of a document or at its foot.
    sheets: [...new Set([pages[0]!, pages.at(-1)!])].map(({ sheet }) => sheet),
    style: { ...style, near: byName.get('issue_date')?.value as string | undefined },
    taken,
    isTill,
    claimed: placed.flatMap(([, value]) => value ?? []),
    found: (name) => byName.get(name),
  };
}

/** Gives each absent field the spare value that is surely its own. */
export function chooseSpares(chosen: Chosen, _labelled: Labelled, context: Context) {
  for (const field of context.type.fields.filter((each) => !chosen.get(each))) {
    const known = knownSoFar(chosen, context);
    chosen.set(
      field,
      sharedLine(field, known) ?? sparesFor(field, known).sure ?? senderInBanner(field, known),
    );
  }
}

/** TEL/FAX has one number for both, or the two in that order. */
function sharedLine({ name }: FieldType, { found, style }: Known) {
  const phone = name.endsWith('fax') ? found(name.replace(/fax$/, 'phone')) : undefined;
  if (!phone || !/FAX/i.test(phone.label ?? '')) return undefined;
  return candidatesIn(phone.source, 'phone', style).at(-1);
}

/** A fax machine prints its own number along the top of what it sends. */
function senderInBanner({ name }: FieldType, { sheets, style }: Known) {
  if (name !== 'issuer_fax') return undefined;
  const numbers = sheets[0]!.banner
    .flatMap((phrase) => candidatesIn(phrase, 'phone', style, afterTime(phrase)))
    .filter(({ phrase }) => /^[0+(]/.test(phrase.text) && !/^\d\d[.-]\d\d[.-]/.test(phrase.text));
  const isAddressed = /\bTO\b|宛先|送信先/i.test(
    sheets[0]!.banner.map(({ text }) => text).join(' '),
  );
  return numbers[0] && (isAddressed || numbers.length > 1) ? doubted(numbers[0]) : numbers[0];
}

function afterTime(phrase: Phrase) {
  const time = /^.*?\d:\d\d(?=.*\d{4})/.exec(phrase.text);
  return slice(phrase, time?.[0].length ?? 0);
}

/** The fields that are absent although the pages hold something that may be their value. */
export function findOverlooked(chosen: Chosen, labelled: Labelled, context: Context): string[] {
  const known = knownSoFar(chosen, context);
  // Such as the subtotal of one page.
  const isRuledOut = (field: FieldType) =>
    field.kind === 'amount' && labelled.get(field)!.length > 0;
  const mayBeThere = (field: FieldType) =>
    sparesFor(field, known).maybe.length > 0 ||
    (!(field.name in ADJUSTMENTS) &&
      field.name !== 'tendered' &&
      context.pages.some((labels) => hasUnreadValue(field, labels, known)));
  return context.type.fields
    .filter((field) => !field.key && !chosen.get(field) && !isRuledOut(field) && mayBeThere(field))
    .map(({ name }) => name);
}

/** Whether the field's own label is on a page with a number by it that could not be read. */
function hasUnreadValue(field: FieldType, labels: Labels, known: Known): boolean {
  if (isFreeText(field.kind) || (field.kind === 'phone' && known.isTill)) return false;
  const isUnread = (value?: Phrase) =>
    value !== undefined &&
    isMostlyDigits(value, known.style) &&
    !known.claimed.some((each) => overlaps(value, each.phrase)) &&
    // A number that was read is the other party's.
    (field.kind !== 'phone' || findValues('phone', value.text, known.style).length === 0);
  return labels.sheet.phrases.some((phrase) => {
    const label = labels.opening(phrase);
    if (label?.meaning !== field || known.taken.has(phrase)) return false;
    const rest = slice(phrase, label.end);
    if (/[\p{L}\d]/u.test(rest.text)) return isUnread(rest);
    const under = field.kind === 'amount' ? undefined : labels.sheet.below(phrase);
    return [labels.sheet.rightOf(phrase)[0], under].some(isUnread);
  });
}

function isMostlyDigits({ text }: Phrase, style: Style) {
  const bare = text.replace(/[\d.]+ ?%/g, '');
  const [digits, letters] = [/[1-9]/g, /\p{L}/gu].map((each) => bare.match(each)?.length ?? 0);
  return digits! >= 2 && digits! > letters! - (style.isJapanese ? 3 : 0);
}
