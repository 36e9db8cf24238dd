import type { Kind } from '../document-type.ts';
import { gapAcross, gapDown, type Phrase } from '../page/phrase.ts';
import type { Sheet } from '../page/sheet.ts';
import type { Style } from '../values/in-text.ts';
import { amountsIn, candidatesIn, type Candidate } from './candidate.ts';

/** A value that no field has taken. */
export interface Spare extends Candidate {
  /** The words that stand with it, which may be a label that no type lists. */
  wording: string;
  sheet: Sheet;
}

/** What is on the pages, and what of it is accounted for. */
export interface Remains {
  sheets: Sheet[];
  style: Style;
  /** The phrases of the line table. */
  taken: Set<Phrase>;
  claimed: Candidate[];
}

export const overlaps = (a: Phrase, b: Phrase) =>
  a.page === b.page && gapAcross(a, b) < -0.3 * a.size && gapDown(a, b) < -0.4 * a.size;

/** The values of one kind that stand outside the line table and outside every field. */
export function spareValues(kind: Kind, { sheets, style, taken, claimed }: Remains): Spare[] {
  const isFree = ({ phrase }: Candidate) => !claimed.some((each) => overlaps(phrase, each.phrase));
  const valuesIn = (phrase: Phrase): Candidate[] =>
    kind === 'amount' ? amountsIn(phrase, style) : candidatesIn(phrase, kind, style);
  return sheets.flatMap((sheet) =>
    sheet.phrases
      .filter((phrase) => !taken.has(phrase))
      .flatMap(valuesIn)
      .filter(isFree)
      .map((value) => ({ ...value, sheet, wording: wordingOf(value, sheet) })),
  );
}

export function wordingOf({ source, phrase }: Candidate, sheet: Sheet) {
  const [before = '', rest = ''] = source.text.split(phrase.text);
  const after = /\d{3}/.test(rest) ? '' : rest;
  // Words that come before another number belong to that one.
  const own = before.replace(/^.*\d{3}/, '');
  if (/\p{L}{2}|#/u.test(own)) return `${own}${after}`.trim();
  const isLabel = (other?: Phrase) =>
    other && /\p{L}/u.test(other.text) && !/\d{3}/.test(other.text);
  const label = [sheet.leftOf(source), sheet.above(source)]
    .filter(isLabel)
    .find((other) => gapAcross(other!, source) < 15 * source.size || /[,.]\d\d/.test(phrase.text));
  return `${label?.text ?? ''}${after}`.trim();
}
