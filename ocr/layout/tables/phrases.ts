import type { Character } from '../../fragment.ts';
import { cut, inRows, isLoneJapanese, type Piece, type Row } from '../piece.ts';
import { around, type Rect } from '../rect.ts';
import { pairsOf, runsOf } from '../sequences.ts';
import { toLine } from '../text.ts';
import { isCaption, isPrefix, isValue } from '../wording.ts';

/** Words on one line that are too close to be in different cells. */
export interface Phrase extends Rect {
  text: string;
  isValue: boolean;
  /** The spaces before figures, where a column's border may pass all the same. */
  breaks: [from: number, to: number][];
  /** A heading with a rule beneath it, which says how far it spans. */
  isUnderlined?: boolean;
}

export type PhraseLine = Row<Phrase>;

export const isSplit = ({ items }: PhraseLine) => items.length > 1;

export const opensWithCaption = ({ items }: PhraseLine) => isCaption(items[0]!.text);

// In sizes.
const COLUMN_GAP = 0.7;
const WIDEST_LETTER_SPACING = 2.2;

/** Dots that lead the eye from a label to its value. */
const LEADER = /(?:[.·・] ?){4,}|[…‥]{2,}/g;

export function inPhrases(pieces: Piece[]): PhraseLine[] {
  return inRows(pieces.flatMap(withoutLeaders).flatMap(cutAtGaps)).map(({ items, ...line }) => ({
    ...line,
    items: runsOf(items, belongsTo).map(toPhrase),
  }));
}

export function withoutLeaders(piece: Piece): Piece[] {
  const leaders = [...piece.text.matchAll(LEADER)];
  if (leaders.length === 0) return [piece];
  // A match counts UTF-16 units, of which a character such as 𠮷 has two.
  const byUnit = piece.characters.flatMap((character) =>
    character.text.split('').map(() => character),
  );
  const inLeader = new Set(
    leaders.flatMap(({ index, 0: { length } }) => byUnit.slice(index, index + length)),
  );
  return cut(piece, (before, after) => inLeader.has(before) !== inLeader.has(after)).filter(
    ({ characters }) => !inLeader.has(characters[0]!),
  );
}

function cutAtGaps(piece: Piece): Piece[] {
  if (piece.vertical) return [piece];
  // Figures may stand a mere space apart, but a space also groups thousands.
  const words = piece.text.split(' ');
  const isRowOfFigures = words.every((word) => isValue(word) && /\d[.,]\d/.test(word));
  return cut(
    piece,
    (before, after, spaced) =>
      (spaced && isRowOfFigures) || after.start - before.end > COLUMN_GAP * piece.size,
  );
}

function belongsTo(phrase: Piece[], next: Piece) {
  const last = phrase.at(-1)!;
  const gap = (next.left - last.right) / last.size;
  if (isLoneJapanese(last) && isLoneJapanese(next)) return gap < WIDEST_LETTER_SPACING;
  if (isValue(last.text) && isValue(next.text)) return false;
  return isPrefix(last.text) || gap < 0.5 * COLUMN_GAP;
}

function toPhrase(pieces: Piece[]): Phrase {
  const { text } = toLine(pieces, ' ');
  const words = pieces.flatMap((piece) => cut(piece, (_before, _after, spaced) => spaced));
  const middle = ({ start, end }: Character) => (start + end) / 2;
  const breaks = pairsOf(words)
    .filter(([, word]) => isValue(word.text))
    .map(([a, b]): [number, number] => [middle(a.characters.at(-1)!), middle(b.characters[0]!)]);
  return { ...around(pieces), text, isValue: isValue(text), breaks };
}
