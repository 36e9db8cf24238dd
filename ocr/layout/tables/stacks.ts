import { around, centreX, heightOf, overlapX, overlapY, widthOf } from '../rect.ts';
import { pairsOf, runsOf, share } from '../sequences.ts';
import { columnBorders, crosses } from './columns.ts';
import { CLOSE, countFringe, type Body } from './fringes.ts';
import { slotOf } from './grid.ts';
import { isSplit, opensWithCaption, type Phrase, type PhraseLine } from './phrases.ts';
import type { Rule } from './rules.ts';

/** In sizes: the most blank space between a table's lines. */
const FARTHEST = 3.5;

/** How many lines with a single phrase may come between those with several. */
const MOST_SINGLES = 5;
const MOST_HEADING_LINES = 8;
/** How many lines a new one is compared with. */
const LOOK_BACK = 4;

const isFigures = ({ items }: PhraseLine) => items.filter(({ isValue }) => isValue).length >= 3;

/** The runs of lines whose phrases stand under one another, and so may be tables. */
export function findStacks(lines: PhraseLine[], level: Rule[], size: number): PhraseLine[][] {
  const indexOf = new Map(lines.map((line, index) => [line, index]));
  const split = lines.filter((line) => isSplit(line) && !opensWithCaption(line));
  const runs = runsOf(split, (run, line) => {
    const stretch = lines.slice(indexOf.get(run.at(-1)!), indexOf.get(line)! + 1);
    return follows(run.slice(-LOOK_BACK), stretch, size);
  });

  let firstFree = 0;
  return runs.flatMap((run) => {
    const body = bodyOf(run);
    if (!body) return [];
    const [first, last] = [indexOf.get(body.first)!, indexOf.get(body.last)!];
    const above = lines.slice(Math.max(firstFree, first - MOST_HEADING_LINES), first + 1).reverse();
    const below = lines.slice(last, last + 1 + MOST_SINGLES);
    const nextSplit = below.findIndex((line) => line !== body.last && isSplit(line));
    const singles = nextSplit < 0 ? below : below.slice(0, nextSplit);

    const start = first - countFringe(above, 'above', body, level, size);
    firstFree = last + 1 + countFringe(singles, 'below', body, level, size);
    return [lines.slice(start, firstFree)];
  });
}

/** `stretch` leads from the last of the `recent` lines, over single phrases, to a new line. */
function follows(recent: PhraseLine[], stretch: PhraseLine[], size: number) {
  const [line, singles] = [stretch.at(-1)!, stretch.slice(1, -1)];
  if (singles.length > MOST_SINGLES) return false;
  const extent = around([...recent, line]);
  const isProse = (single: PhraseLine) =>
    opensWithCaption(single) || overlapX(single, extent) > 0.8 * widthOf(extent);
  // A receipt gives each item's name a line of its own, between lines of figures.
  const isItemName =
    singles.length === 1 &&
    !opensWithCaption(singles[0]!) &&
    [recent.at(-1)!, line].every(isFigures);
  if (singles.some(isProse) && !isItemName) return false;

  const gap = Math.max(...pairsOf(stretch).map(([a, b]) => -overlapY(a, b))) / size;
  if (gap > FARTHEST) return false;
  if (gap < CLOSE && singles.length === 0) return true;
  return recent.some((other) => standsUnder(other, line));
}

/** Whether most phrases of the line with fewer have just one of the other's above or below them. */
function standsUnder(a: PhraseLine, b: PhraseLine) {
  const [few, many] = a.items.length < b.items.length ? [a.items, b.items] : [b.items, a.items];
  const isMatched = (phrase: Phrase) =>
    many.filter((other) => overlapX(phrase, other) > -0.5 * heightOf(phrase)).length === 1;
  return share(few, isMatched) >= 0.7;
}

function bodyOf(run: PhraseLine[]): Body | undefined {
  // Addresses and the like over a table have fewer phrases than its rows, and would blur its columns.
  const counts = run.map(({ items }) => items.length).sort((a, b) => b - a);
  const isFull = ({ items }: PhraseLine) => items.length >= 0.6 * (counts[1] ?? 0);
  const start = run.findIndex((line, at) => isFull(line) && run.slice(at + 1, at + 3).some(isFull));
  const lines = run.slice(Math.max(0, start));
  const borders = columnBorders(lines);
  const xs = [-Infinity, ...borders, Infinity];
  const fitting = lines.filter(
    ({ items }) =>
      new Set(items.map((phrase) => slotOf(xs, centreX(phrase)))).size > 1 &&
      items.every((phrase) => !crosses(phrase, borders[0]!) || items.at(-1)!.isValue),
  );
  if (fitting.length < 2) return undefined;
  return {
    ...around(fitting),
    first: fitting[0]!,
    last: fitting.at(-1)!,
    firstBorder: borders[0]!,
  };
}
