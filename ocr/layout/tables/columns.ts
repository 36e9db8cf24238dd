import { centreX, type Rect } from '../rect.ts';
import { pairsOf, within } from '../sequences.ts';
import { slotOf } from './grid.ts';
import { isSplit, type Phrase, type PhraseLine } from './phrases.ts';

/** A stretch of x over which the same number of lines have text. */
interface Stretch {
  from: number;
  to: number;
  lines: number;
}

/** A gap may be crossed by headings, up to this share of the lines in the columns beside it. */
const MOST_CROSSING = 0.4;

/** The borders between the columns in which `lines` stand, from the left. */
export function columnBorders(lines: PhraseLine[]): number[] {
  const split = lines.filter(isSplit);
  return withoutFalseBorders(valleysOf(profileOf(split)), lines);
}

/** Whether a phrase reaches well into the columns on both sides of `x`. */
export function crosses({ left, right, top, bottom, breaks }: Phrase, x: number): boolean {
  const slack = 0.3 * (bottom - top);
  return left < x - slack && right > x + slack && !breaks.some(([from, to]) => from < x && x < to);
}

/** Those of the sorted borders `xs` that lie inside `rect`. */
export const bordersInside = (xs: number[], { left, right }: Rect) =>
  within(xs, (x) => x, left + 1, right - 1);

export const bordersCrossed = (xs: number[], phrase: Phrase) =>
  bordersInside(xs, phrase).filter((x) => crosses(phrase, x));

function profileOf(lines: PhraseLine[]): Stretch[] {
  const changes = lines
    .flatMap(({ items }) => items)
    .flatMap(({ left, right }) => [
      { x: left, by: 1 },
      { x: right, by: -1 },
    ])
    .sort((a, b) => a.x - b.x);
  let count = 0;
  return pairsOf(changes)
    .map(([start, end]) => ({ from: start.x, to: end.x, lines: (count += start.by) }))
    .filter(({ from, to }) => to > from);
}

function valleysOf(profile: Stretch[]): number[] {
  const borders: number[] = [];
  let peak = 0;
  let valley: Stretch | undefined;
  for (const stretch of profile) {
    if (valley && valley.lines <= MOST_CROSSING * Math.min(peak, stretch.lines)) {
      borders.push((valley.from + valley.to) / 2);
      [peak, valley] = [0, undefined];
    }
    if (stretch.lines >= peak) [peak, valley] = [stretch.lines, undefined];
    else if (!valley || stretch.lines < valley.lines) valley = stretch;
  }
  return borders;
}

/**
 * A heading that is set off from its figures looks like a column of its own, but no line fills
 * both. Nor does one wide space make a column, where other text runs across it.
 */
function withoutFalseBorders(borders: number[], lines: PhraseLine[]): number[] {
  const all = [-Infinity, ...borders, Infinity];
  const filledBy = all.slice(1).map(() => new Set<PhraseLine>());
  for (const line of lines.filter(isSplit)) {
    for (const phrase of line.items) filledBy[slotOf(all, centreX(phrase))]!.add(line);
  }
  const crossed = new Set(
    lines.flatMap(({ items }) => items.flatMap((phrase) => bordersCrossed(borders, phrase))),
  );

  let column = filledBy[0]!;
  return borders.filter((border, index) => {
    const next = filledBy[index + 1]!;
    const fewer = Math.min(next.size, column.size);
    const isReal =
      fewer > 2 || (!next.isDisjointFrom(column) && (fewer > 1 || !crossed.has(border)));
    column = isReal ? next : column.union(next);
    return isReal;
  });
}
