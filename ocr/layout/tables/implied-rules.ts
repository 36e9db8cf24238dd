// Many tables leave out rules that a reader supplies from how the text lines up. These functions
// supply them too, so that ruled and unruled tables are cut into cells by the same code.

import { centreX, centreY, overlapX, type Rect } from '../rect.ts';
import { pairsOf, within } from '../sequences.ts';
import { bordersCrossed, bordersInside } from './columns.ts';
import { slotOf } from './grid.ts';
import type { Phrase, PhraseLine } from './phrases.ts';
import { bordersOf, type Rule, type Rules } from './rules.ts';

/** In lines, each way. */
const TALLEST_SPAN = 8;

/** The borders of the strips that `parts`, from the top, take within `band`. */
export function stripBorders(band: Rect, parts: Rect[][]): number[] {
  const between = pairsOf(parts).map(([above, below]) => {
    const [last, first] = [above.at(-1)!, below[0]!];
    const gap = (last.bottom + first.top) / 2;
    return Math.min(Math.max(gap, centreY(last) + 1), centreY(first) - 1);
  });
  return [band.top, ...between, band.bottom];
}

/**
 * Divides one row of a table at the column borders `xs`. A heading that reaches over a border
 * stays whole, and is parted from the headings below it.
 */
export function divideRow(row: Rect, lines: PhraseLine[], xs: number[]): Rules {
  const inner = bordersInside(xs, row);
  const borders = [row.left, ...inner, row.right];
  const ys = stripBorders(
    row,
    lines.map((line) => [line]),
  );
  const open = ys.slice(1).map(() => new Set<number>());
  const level: Rule[] = [];

  for (const [index, line] of lines.entries()) {
    for (const phrase of line.items) {
      const span = spanOf(phrase, line, borders);
      if (!span) continue;
      // It takes in the lines above and below it, up to a rule or to a line with several phrases.
      const isBlocked = (from: number, to: number) =>
        !lines[to] ||
        Math.abs(to - index) > TALLEST_SPAN ||
        phrasesIn(span, lines[to]).length > 1 ||
        lines[Math.min(from, to)]!.items.some(
          (other) => other.isUnderlined && overlapX(other, span) > 0,
        );
      let [first, last] = [index, index];
      while (!isBlocked(first, first - 1)) first--;
      while (!isBlocked(last, last + 1)) last++;

      for (const strip of open.slice(first, last + 1)) {
        for (const x of bordersInside(inner, span)) strip.add(x);
      }
      level.push(...bordersOf({ ...span, top: ys[first]!, bottom: ys[last + 1]! }).level);
    }
  }
  const upright = pairsOf(ys).flatMap(([from, to], strip) =>
    inner.filter((x) => !open[strip]!.has(x)).map((at) => ({ at, from, to })),
  );
  return { level, upright };
}

/** The columns that a phrase reaches over, unless it only leans into a neighbour's. */
function spanOf(phrase: Phrase, line: PhraseLine, borders: number[]): Rect | undefined {
  const crossed = bordersCrossed(borders, phrase);
  if (crossed.length === 0) return undefined;
  const left = borders[slotOf(borders, crossed[0]! - 1)]!;
  const right = borders[slotOf(borders, crossed.at(-1)!) + 1]!;
  const span = { left, right, top: phrase.top, bottom: phrase.bottom };
  return phrasesIn(span, line).length > 1 ? undefined : span;
}

const phrasesIn = ({ left, right }: Rect, { items }: PhraseLine) =>
  within(items, centreX, left, right);
