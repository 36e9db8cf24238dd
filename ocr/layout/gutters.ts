import { around, centreY, type Rect } from './rect.ts';
import { within } from './sequences.ts';

/** What stands on either side of an upright strip of blank paper. */
export interface Gutter<T> extends Rect {
  before: T[];
  after: T[];
}

interface Strip extends Rect {
  /** How many bands have something on both sides of it. */
  flanked: number;
}

const NARROWEST_GUTTER = 0.8;
// These two keep the time in proportion to the number of items.
const MOST_TRIED = 16;
const MOST_NESTED = 8;

/**
 * Cuts a page at the gutters that `divides` accepts, and gives the parts in reading order: what is
 * above a gutter, its left side, its right side, and what is below.
 */
export function splitAtGutters<T extends Rect>(
  items: T[],
  size: number,
  divides: (gutter: Gutter<T>) => boolean,
  depth = 0,
): T[][] {
  if (items.length === 0) return [];
  const fromTop = items.toSorted((a, b) => centreY(a) - centreY(b));
  const strips = depth < MOST_NESTED ? blankStrips(items, NARROWEST_GUTTER * size) : [];

  for (const strip of strips.sort((a, b) => b.flanked - a.flanked).slice(0, MOST_TRIED)) {
    const beside = within(fromTop, centreY, strip.top, strip.bottom);
    const before = beside.filter(({ left }) => left < strip.right);
    const after = beside.filter(({ left }) => left >= strip.right);
    if (!divides({ ...strip, before, after })) continue;

    const above = fromTop.filter((item) => centreY(item) < strip.top);
    const below = fromTop.filter((item) => centreY(item) > strip.bottom);
    return [above, before, after, below].flatMap((part) =>
      splitAtGutters(part, size, divides, depth + 1),
    );
  }
  return [fromTop];
}

/** Sweeps down the page, and follows each gap between items for as long as it stays open. */
function blankStrips(items: Rect[], narrowest: number): Strip[] {
  const closed: Strip[] = [];
  let open: Strip[] = [];
  for (const band of inBands(items, narrowest / 2)) {
    const { top, bottom } = around(band);
    const next: Strip[] = [];
    const carried = new Set<Strip>();
    let first = 0;
    for (const [left, right] of gapsIn(band, narrowest)) {
      const flanked = Number(Number.isFinite(right - left));
      const count = next.length;
      while (first < open.length && open[first]!.right <= left) first++;
      for (let at = first; at < open.length && open[at]!.left < right; at++) {
        const strip = open[at]!;
        const kept = { left: Math.max(left, strip.left), right: Math.min(right, strip.right) };
        if (kept.right - kept.left < narrowest) continue;
        next.push({ ...kept, top: strip.top, bottom, flanked: strip.flanked + flanked });
        carried.add(strip);
      }
      if (flanked && next.length === count) next.push({ left, right, top, bottom, flanked });
    }
    closed.push(...open.filter((strip) => !carried.has(strip)));
    open = next;
  }
  return [...closed, ...open];
}

/** Groups items that overlap vertically by more than `slack`, from the top. */
function inBands(items: Rect[], slack: number): Rect[][] {
  const bands: Rect[][] = [];
  let reached = -Infinity;
  for (const item of items.toSorted((a, b) => a.top - b.top)) {
    if (item.top + slack >= reached) bands.push([]);
    bands.at(-1)!.push(item);
    reached = Math.max(reached, item.bottom);
  }
  return bands;
}

/** From the left, with the endless margins on both sides. */
function gapsIn(band: Rect[], narrowest: number): [number, number][] {
  const gaps: [number, number][] = [];
  let reached = -Infinity;
  for (const { left, right } of band.toSorted((a, b) => a.left - b.left)) {
    if (left - reached >= narrowest) gaps.push([reached, left]);
    reached = Math.max(reached, right);
  }
  return [...gaps, [reached, Infinity]];
}
