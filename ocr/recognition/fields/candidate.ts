import type { Kind } from '../document-type.ts';
import { slice, toPlace, type Phrase } from '../page/phrase.ts';
import { keyOf } from '../page/vocabulary.ts';
import type { Field, Value } from '../recognition.ts';
import { findValues, type Style } from '../values/in-text.ts';

/** Something on the page that may be a field's value. */
export interface Candidate<T extends Value = Value> {
  value: T;
  /** Just the value's text. */
  phrase: Phrase;
  /** The sheet's phrase in which it stands. */
  source: Phrase;
  /** About 1 when it stands by its best label. Only the order matters. */
  score: number;
  /** The label with what qualifies it, such as "Total (excl. VAT)". */
  label?: string;
  isUnderLabel?: boolean;
  /** Set where more is known than how well the text was read. */
  confidence?: number;
}

/** The confidence of a value that a sum or a check digit bears out. */
export const CONFIRMED = 0.99;

/** The confidence of a value that may well belong to something else. */
export const DOUBTFUL = 0.4;

export function candidatesIn(source: Phrase, kind: Kind, style: Style, part = source): Candidate[] {
  return findValues(kind, part.text, style).map(({ value, start, end }) => ({
    value,
    phrase: slice(part, start, end),
    source,
    score: 0.5,
  }));
}

/** Where a document writes cents, a bare whole number is a count or a year rather than money. */
export function amountsIn(source: Phrase, style: Style, part = source): Candidate<number>[] {
  const amounts = candidatesIn(source, 'amount', style, part) as Candidate<number>[];
  return amounts.filter(({ phrase }) => !style.hasCents || /[.,$€£]|\d \d\d$/.test(phrase.text));
}

/** The highest score, and of equals the first. */
export function best<T extends { score: number }>(candidates: T[]): T | undefined {
  return candidates.reduce<T | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);
}

/** Whether two texts are the same, or one is the other written more fully. */
export function isAlike(a: Candidate, b: Candidate): boolean {
  const [first, second] = [keyOf(a.value as string), keyOf(b.value as string)];
  return first.includes(second) || second.includes(first);
}

export function confirmed<T extends Candidate>(candidate: T): T {
  return { ...candidate, confidence: Math.max(CONFIRMED, candidate.phrase.confidence) };
}

export function doubted<T extends Candidate>(candidate: T): T {
  return { ...candidate, confidence: Math.min(DOUBTFUL, candidate.phrase.confidence) };
}

export function toField({ value, phrase, confidence }: Candidate): Field {
  return { value, ...toPlace(phrase, confidence) };
}
