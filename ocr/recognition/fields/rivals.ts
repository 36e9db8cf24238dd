import type { FieldType, Kind } from '../document-type.ts';
import { hasLegalForm } from '../values/organizations.ts';
import { doubted, isAlike, type Candidate } from './candidate.ts';
import type { Chosen, Context, Labelled } from './context.ts';
import { knownSoFar } from './overlooked.ts';
import { isDeadline, NOT_A_DEADLINE } from './signs/dates.ts';
import { sparesFor } from './signs/index.ts';
import type { Known } from './signs/sign.ts';
import { overlaps, spareValues, wordingOf } from './spare.ts';

/** The kinds whose choice no sum or check digit bears out. */
const UNCHECKED: Kind[] = ['date', 'code', 'organization'];
/** Labels whose scores are this close are equally good. */
const TIE = 0.02;
const NO_PARTY = /[。、]|ます|名義|銀行|金庫|普通|当座|bank|payable|account/i;

/** Lowers the confidence of each value that was well read but may be the wrong one. */
export function doubtRivalled(chosen: Chosen, labelled: Labelled, context: Context) {
  // A till prints its numbers and names in no order, and a card has one of each.
  if (context.pages[0]!.sheet.isSlip) return;
  const known = knownSoFar(chosen, context);
  for (const [field, value] of chosen) {
    if (!value || !UNCHECKED.includes(field.kind)) continue;
    const isRivalled =
      isTied(value, labelled.get(field)!, known) ||
      servesTwice(field, value, chosen, known) ||
      isOutnamed(field, value, known) ||
      (value.label === undefined && hasSpareRival(field, value, known));
    if (isRivalled) chosen.set(field, doubted(value));
  }
}

/** Whether another value, which no field has taken, has as good a label. */
function isTied(value: Candidate, others: Candidate[], { claimed }: Known) {
  return others.some(
    (other) =>
      value.label !== undefined &&
      (other.score > value.score - TIE ||
        (other.label === value.label && other.score > value.score - 10 * TIE)) &&
      !isAlike(other, value) &&
      (hasLegalForm(other.phrase.text) || !hasLegalForm(value.phrase.text)) &&
      !claimed.some(({ phrase }) => overlaps(phrase, other.phrase)),
  );
}

function servesTwice(field: FieldType, value: Candidate, chosen: Chosen, { type }: Known) {
  // A delivery note is often dated by its delivery alone.
  if (type === 'delivery_note' && field.kind === 'date') return false;
  return [...chosen].some(
    ([other, its]) =>
      its && other !== field && other.kind === field.kind && overlaps(its.phrase, value.phrase),
  );
}

/** A value with no label is only a guess while something else on the page could be meant. */
function hasSpareRival(field: FieldType, value: Candidate, known: Known) {
  if (field.kind === 'code') return sparesFor(field, known).sure !== undefined;
  if (field.party !== 'issuer') return false;
  return field.kind === 'date' ? mayBeAnotherDate(value, known) : hasThirdParty(known);
}

function mayBeAnotherDate(date: Candidate, known: Known) {
  const sheet = known.sheets.find(({ page }) => page === date.source.page);
  if (sheet && known.type !== 'receipt' && isDeadline(wordingOf(date, sheet), known.type))
    return true;
  return spareValues('date', known).some(
    ({ value, wording, source }) =>
      (value as string) < (date.value as string) &&
      /\d{4}|年/.test(source.text) &&
      !NOT_A_DEADLINE.test(`${wording} ${source.text}`),
  );
}

/** A party with no legal form may be a stray word, while a company on the page has no part. */
function isOutnamed({ kind, party }: FieldType, { phrase }: Candidate, known: Known) {
  const isBareName = kind === 'organization' && party && !hasLegalForm(phrase.text);
  return Boolean(isBareName) && hasSpareCompany(known);
}

/** With no recipient, a spare company is reported as a missed one instead. */
const hasThirdParty = (known: Known) =>
  known.found('recipient_name') !== undefined && hasSpareCompany(known);

function hasSpareCompany(known: Known) {
  const parties = ['issuer_name', 'recipient_name'].flatMap((name) => known.found(name) ?? []);
  return spareValues('organization', known).some(
    (name) =>
      hasLegalForm(name.phrase.text) &&
      !NO_PARTY.test(`${name.wording} ${name.source.text}`) &&
      !parties.some((party) => isAlike(party, name)),
  );
}
