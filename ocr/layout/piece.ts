import { isJapanese, type Character, type Fragment } from '../fragment.ts';
import { around, centreY, heightOf, overlapY, toRect, widthOf, type Rect } from './rect.ts';
import { median, runsOf } from './sequences.ts';

/** A fragment, or the part of one that lies in one cell. */
export interface Piece extends Rect {
  text: string;
  confidence: number;
  vertical: boolean;
  characters: Character[];
  /** The thickness of its line, a little over an em. Distances are judged against it. */
  size: number;
}

/** Things side by side, from the left. */
export interface Row<T extends Rect = Piece> extends Rect {
  items: T[];
}

export function toPiece({ text, confidence, vertical, characters, box }: Fragment): Piece {
  const rect = toRect(box);
  const size = Math.max(1, vertical ? widthOf(rect) : heightOf(rect));
  // An engine only guesses where the first and last characters end.
  const [first, last] = vertical ? [rect.top, rect.bottom] : [rect.left, rect.right];
  const inBox = (place: number) => Math.min(last, Math.max(first, place));
  const placed = characters.map(({ text, start, end }) => ({
    text,
    start: inBox(start),
    end: inBox(end),
  }));
  return { ...rect, text, confidence, vertical, characters: placed, size };
}

export const usualSize = (pieces: Piece[]) => median(pieces.map(({ size }) => size));

export const isLoneJapanese = ({ text }: Piece) => text.length === 1 && isJapanese(text);

/** Cuts a piece wherever two characters `part`. `spaced` says that a space lies between them. */
export function cut(
  piece: Piece,
  part: (before: Character, after: Character, spaced: boolean) => boolean,
): Piece[] {
  const { characters } = piece;
  const parts: Character[][] = [];
  let [first, last] = [0, 0];
  for (let index = 1; index < characters.length; index++) {
    if (characters[index]!.text === ' ') continue;
    if (part(characters[last]!, characters[index]!, index > last + 1)) {
      parts.push(characters.slice(first, last + 1));
      first = index;
    }
    last = index;
  }
  if (parts.length === 0) return [piece];
  return [...parts, characters.slice(first)].map((kept) => partOf(piece, kept));
}

function partOf(piece: Piece, characters: Character[]): Piece {
  const [first, last] = [characters[0]!, characters.at(-1)!];
  const [start, end] = [Math.min(first.start, last.start), Math.max(first.end, last.end)];
  const extent = piece.vertical ? { top: start, bottom: end } : { left: start, right: end };
  return { ...piece, ...extent, characters, text: characters.map(({ text }) => text).join('') };
}

/** Groups things that share a line, from the top. */
export function inRows<T extends Rect>(items: T[]): Row<T>[] {
  const sharesLine = (a: T, b: T) => overlapY(a, b) > 0.55 * Math.min(heightOf(a), heightOf(b));
  const fromTop = items.toSorted((a, b) => centreY(a) - centreY(b));
  // Both ends are asked, so that one tall item does not gather the lines beside it into one.
  const rows = runsOf(
    fromTop,
    (row, item) => sharesLine(row[0]!, item) && sharesLine(row.at(-1)!, item),
  );
  return rows.map((row) => ({ ...around(row), items: row.sort((a, b) => a.left - b.left) }));
}
