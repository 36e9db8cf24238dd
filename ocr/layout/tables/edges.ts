import type { Grey } from '../../pixels/grey.ts';
import type { Rect } from '../rect.ts';
import { median } from '../sequences.ts';
import type { Rule } from './rules.ts';

/** Pixels are averaged this many at a time along a rule, which quiets noise and saves time. */
const STEP = 4;
/** The change of grey across an edge: some times the paper's grain, within bounds. */
const CONTRAST = { timesGrain: 6, least: 11, most: 28 };
/** In steps: the widest gap in a dotted or broken rule. */
const WIDEST_GAP = 3;
/** In steps: an edge with this much of it outside text is no part of a character. */
const LEAST_CLEAR = 4;
/** In pixels: how far beside a rule the paper must be plain. */
const CLEARANCE = 7;
/** In pixels: how far outside its box the edges of a text still show. */
const TEXT_MARGIN = 3;

/** In steps: an unbroken edge this long does not come about by chance in speckle. */
const SOLID = 10;
/** In steps: a broken edge this long may be the border of a dotted shade. */
const LONG = 60;

export const WIDEST_GAP_IN_PIXELS = STEP * WIDEST_GAP;

/** A straight boundary between lighter and darker. */
export interface Edge extends Rule {
  /** Whether it keeps to the boxes of text, and so may be a stroke of a character. */
  inText: boolean;
}

/** A page as lanes that run one way, a pixel wide and `steps` long. */
interface Lanes {
  grey: Uint8Array;
  /** Not zero where text is. */
  text: Uint8Array;
  count: number;
  steps: number;
  leastContrast: number;
}

/** The level and upright edges on a page. Those in text are given only from `shortestInText` up. */
export function findEdges(page: Grey, text: Rect[], shortestInText: number) {
  const [level, upright] = intoLanes(page);
  for (const { left, top, right, bottom } of text) {
    markText(level, [top, bottom], [left, right]);
    markText(upright, [left, right], [top, bottom]);
  }
  return { level: edgesIn(level, shortestInText), upright: edgesIn(upright, shortestInText) };
}

function intoLanes({ data, width, height }: Grey): [level: Lanes, upright: Lanes] {
  const blank = (count: number, length: number) => {
    const steps = Math.floor(length / STEP);
    const [grey, text] = [new Uint8Array(count * steps), new Uint8Array(count * steps)];
    return { grey, text, count, steps, leastContrast: CONTRAST.least };
  };
  const [level, upright] = [blank(height, width), blank(width, height)];
  const [across, down] = [level.grey, upright.grey];

  for (let y = 0, to = 0; y < height; y++) {
    for (let step = 0, at = y * width; step < level.steps; step++, at += STEP) {
      across[to++] = (data[at]! + data[at + 1]! + data[at + 2]! + data[at + 3]!) >> 2;
    }
  }
  for (let step = 0; step < upright.steps; step++) {
    for (let x = 0, at = step * STEP * width; x < width; x++, at++) {
      const total = data[at]! + data[at + width]! + data[at + 2 * width]! + data[at + 3 * width]!;
      down[x * upright.steps + step] = total >> 2;
    }
  }
  level.leastContrast = upright.leastContrast = leastContrastFor(level);
  return [level, upright];
}

/** Most of a page is plain paper, so the median of a sample of its contrasts is its grain. */
function leastContrastFor(lanes: Lanes) {
  const [first, span] = [2 * lanes.steps, Math.max(0, lanes.count - 3) * lanes.steps];
  const sample = Array.from({ length: 997 }, (_, index) =>
    Math.abs(contrastAt(lanes, first + Math.floor((span * index) / 997))),
  );
  return Math.min(CONTRAST.most, Math.max(CONTRAST.least, CONTRAST.timesGrain * median(sample)));
}

function markText(
  { text, count, steps }: Lanes,
  across: [number, number],
  along: [number, number],
) {
  const start = Math.max(0, Math.floor(along[0] / STEP));
  const end = Math.min(steps, Math.ceil(along[1] / STEP));
  const first = Math.max(0, Math.round(across[0]) - TEXT_MARGIN);
  const last = Math.min(count, Math.round(across[1]) + TEXT_MARGIN);
  for (let lane = first; lane < last; lane++) {
    text.fill(1, lane * steps + start, lane * steps + end);
  }
}

/** The change of grey across a lane, at one place in it. */
const contrastAt = ({ grey, steps }: Lanes, at: number) =>
  grey[at + steps]! - grey[at - 2 * steps]!;

function edgesIn(lanes: Lanes, shortestInText: number): Edge[] {
  const { grey, steps, count, leastContrast } = lanes;
  const edges: Edge[] = [];
  for (let lane = CLEARANCE + 3; lane < count - CLEARANCE - 2; lane++) {
    const [first, last] = [lane * steps, (lane + 1) * steps];
    for (let at = first; at < last; at++) {
      const contrast = grey[at + steps]! - grey[at - 2 * steps]!;
      if (contrast < leastContrast && contrast > -leastContrast) continue;

      const { end, clear, gaps } = follow(lanes, at, last, contrast < 0 ? -1 : 1);
      const inText = clear < LEAST_CLEAR;
      if ((!inText || (end - at) * STEP > shortestInText) && standsClear(lanes, at, end, gaps)) {
        edges.push({ at: lane, from: (at - first) * STEP, to: (end - first) * STEP, inText });
      }
      at = end - 1;
    }
  }
  return edges;
}

/** Follows an edge to its end, over gaps except in text, and counts its steps clear of text. */
function follow(lanes: Lanes, start: number, last: number, sign: number) {
  let end = start;
  let clear = 0;
  let gaps = 0;
  for (let at = start; at < last && at - end <= WIDEST_GAP; at++) {
    const goesOn = sign * contrastAt(lanes, at) >= lanes.leastContrast;
    const inText = lanes.text[at] !== 0;
    if (inText && (!goesOn || at > end)) break;
    if (!goesOn) continue;
    gaps += at - end;
    end = at + 1;
    if (!inText) clear++;
  }
  return { end, clear, gaps };
}

/**
 * A fax turns grey into dots, and dots line up everywhere, as do the strokes of unread text. So a
 * broken edge needs plain paper beside it, and a solid one must not be one of a halftone's rows.
 */
function standsClear(lanes: Lanes, start: number, end: number, gaps: number) {
  const length = end - start;
  const sides = [-1, 1].map((side) => {
    const offset = side * CLEARANCE * lanes.steps;
    let seen = 0;
    let busy = 0;
    for (let at = start + offset; at < end + offset; at++) {
      if (lanes.text[at] !== 0) continue;
      seen++;
      if (Math.abs(contrastAt(lanes, at)) >= lanes.leastContrast) busy++;
    }
    return { seen, busy };
  });
  if (length >= SOLID && gaps < 0.1 * length)
    return sides.some(({ seen, busy }) => busy <= 0.8 * seen);

  const plain = sides.filter(({ seen, busy }) => busy <= 0.12 * seen);
  const needed = gaps > 0 && length < LONG ? 2 : 1;
  return plain.length >= needed && plain.some(({ seen }) => seen >= 0.2 * length);
}
