import type { Box, Line } from '../../page.ts';
import type { Place } from '../recognition.ts';
import { toPlain } from '../values/plain.ts';

/** A stretch of text on one line, in half-width characters. */
export interface Phrase {
  text: string;
  page: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The height of its characters. */
  size: number;
  confidence: number;
  /** Where each character starts and ends, estimated from its width. */
  spans: [number, number][];
}

/** No line of a form is longer, and the cut keeps the cost of matching patterns in bounds. */
const LONGEST = 400;

const isWide = (character: string) => character >= '\u2e80';

export const isJapanese = (text: string) => /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(text);

export const middle = ({ top, bottom }: Phrase) => (top + bottom) / 2;

type Extent = Pick<Phrase, 'left' | 'right'>;

export const centre = ({ left, right }: Extent) => (left + right) / 2;

/** Negative where they overlap. */
export const gapAcross = (a: Extent, b: Extent) =>
  Math.max(a.left, b.left) - Math.min(a.right, b.right);

/** Negative where they overlap. */
export const gapDown = (a: Phrase, b: Phrase) =>
  Math.max(a.top, b.top) - Math.min(a.bottom, b.bottom);

export function toPhrase({ text: raw, box, confidence }: Line, page: number): Phrase {
  const [left, top, width, height] = box;
  const text = toPlain(raw).slice(0, LONGEST);
  const widths = text.split('').map((character) => (isWide(character) ? 1.8 : 1));
  const unit = width / widths.reduce((sum, each) => sum + each, 0);
  let x = left;
  const spans = widths.map((each): [number, number] => [x, (x += each * unit)]);
  const isVertical = text.length > 1 && height > 1.8 * width;
  const size = Math.max(1, isVertical ? width : height);
  return {
    text,
    page,
    left,
    top,
    right: left + width,
    bottom: top + height,
    size,
    confidence,
    spans,
  };
}

/** A part of a phrase, without the spaces at its ends. */
export function slice(phrase: Phrase, start: number, end = phrase.text.length): Phrase {
  while (start < end && phrase.text[start] === ' ') start++;
  while (start < end && phrase.text[end - 1] === ' ') end--;
  const spans = phrase.spans.slice(start, end);
  const [left, right] = [spans[0]?.[0] ?? phrase.right, spans.at(-1)?.[1] ?? phrase.right];
  return { ...phrase, text: phrase.text.slice(start, end), spans, left, right };
}

export function wordsOf(phrase: Phrase): Phrase[] {
  const words = [...phrase.text.matchAll(/\S+/g)];
  return words.map((word) => slice(phrase, word.index, word.index + word[0].length));
}

/** One phrase of several, placed on the page of the first. */
export function join(phrases: Phrase[], separator: '' | ' ' = ' '): Phrase {
  return phrases.reduce((a, b) => ({
    ...a,
    ...(a.page === b.page && {
      left: Math.min(a.left, b.left),
      right: Math.max(a.right, b.right),
      top: Math.min(a.top, b.top),
      bottom: Math.max(a.bottom, b.bottom),
    }),
    text: a.text + separator + b.text,
    size: Math.max(a.size, b.size),
    confidence: Math.min(a.confidence, b.confidence),
    spans: a.spans.concat(separator ? [[a.right, b.left]] : [], b.spans),
  }));
}

export function toPlace(phrase: Phrase, confidence = phrase.confidence): Place {
  const { text, page, left, top, right, bottom } = phrase;
  const box = [left, top, right - left, bottom - top].map(Math.round) as Box;
  return { text, confidence: Math.round(confidence * 1000) / 1000, page, box };
}
