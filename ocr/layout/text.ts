import { isJapanese } from '../fragment.ts';
import { inRows, isLoneJapanese, type Piece } from './piece.ts';
import { overlapX, overlapY, type Rect } from './rect.ts';
import { runsOf, sum } from './sequences.ts';

/** A line as it is read: level from the left, or vertical from the top. */
export interface TextLine {
  pieces: Piece[];
  text: string;
}

// Gaps between pieces, in sizes.
const WORD_GAP = 0.15;
const PHRASE_GAP = 1;

export function isMostlyVertical(pieces: Piece[]): boolean {
  return sum(pieces.map(({ vertical, text }) => (vertical ? 1 : -1) * text.length)) > 0;
}

/** A place on a page turned a quarter to the left, where vertical text lies like level text. */
export function turnedLeft({ left, top, right, bottom }: Rect): Rect {
  return { left: top, top: -right, right: bottom, bottom: -left };
}

/** The pieces of one line as text. `separator` goes between those that are far apart. */
export function toLine(pieces: Piece[], separator: string): TextLine {
  const parts = pieces.map((piece, index) => {
    const before = pieces[index - 1];
    return before ? joint(before, piece, separator) + piece.text : piece.text;
  });
  return { pieces, text: parts.join('') };
}

function joint(before: Piece, after: Piece, separator: string) {
  // Labels are spaced out to fill their place, as in 請 求 書.
  if (isLoneJapanese(before) && isLoneJapanese(after)) return '';
  const gap = -Math.min(overlapX(before, after), overlapY(before, after)) / before.size;
  if (gap > PHRASE_GAP) return separator;
  const japanese = [before.text.at(-1)!, after.text[0]!].filter(isJapanese).length;
  return japanese === 2 || (japanese === 1 && gap < WORD_GAP) ? '' : ' ';
}

/** The lines of a cell, in the order in which they are read. */
export function linesOfCell(pieces: Piece[]): TextLine[] {
  if (isMostlyVertical(pieces)) {
    const columns = inRows(pieces.map((piece) => ({ ...turnedLeft(piece), piece })));
    return columns.map(({ items }) =>
      toLine(
        items.map(({ piece }) => piece),
        ' ',
      ),
    );
  }
  // Characters stacked one to a line are a vertical label.
  const isStacked = (row: Piece[]) => row.length === 1 && isLoneJapanese(row[0]!);
  const rows = inRows(pieces).map(({ items }) => items);
  const lines = runsOf(
    rows,
    (run, row) => isStacked(run[0]!) && isStacked(row) && row[0]!.text !== run.at(-1)![0]!.text,
  );
  return lines.map((run) => toLine(run.flat(), ' '));
}

/** Wrapped lines as one: Japanese runs on, and other text takes a space. */
export function unwrap(lines: string[]): string {
  const runsOn = (line: string, next: string) => isJapanese(line.at(-1)!) && isJapanese(next[0]!);
  return lines
    .map((line, index) => (index === 0 || runsOn(lines[index - 1]!, line) ? line : ` ${line}`))
    .join('');
}
