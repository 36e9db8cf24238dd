import type { Grey } from '../pixels/grey.ts';
import { chain, project, scaling } from '../pixels/homography.ts';
import { resize } from '../pixels/resize.ts';
import type { View } from '../pixels/view.ts';
import { blackOnWhite, eraseCrossingRules, inkColumns, inkRows, type Band } from './line-ink.ts';
import { ontoStrip, type Strip } from './strip.ts';

/** A strip is first drawn this high, with this much more than its thickness in sight. */
const ROWS = 48;
const SURROUNDINGS = 1.35;

// In heights of the line's ink.
const MARGIN = 0.2;
const WIDEST_GAP = 0.7;
const BREAK = 1.15;

export interface Size {
  width: number;
  height: number;
  /** How much of the height the ink takes up. */
  fill: number;
}

/** What the recognizer is shown. Places along it are shares of its length. */
export interface Legible {
  /** In heights of its ink. */
  length: number;
  /** Where its separate patches of ink lie. Each digit or Latin letter is usually one. */
  patches: number[];
  draw(from: number, to: number, size: Size): Grey;
}

/** A stretch of a line between wide gaps or rules. */
export interface Piece {
  /** Where it ends in the picture. */
  until: number;
  /** Whether a rule follows it. */
  ruled: boolean;
  /** Where its ink lies along the strip. */
  start: number;
  end: number;
}

/** A line of text as the recognizer likes it: black on white, cut close, with its gaps closed up. */
export interface LinePicture extends Legible {
  /** The strip, fitted across to the ink. */
  strip: Strip;
  pieces: Piece[];
  /** Where a place in the picture lies along the strip. */
  alongStrip(at: number): number;
}

/**
 * Undefined where the strip holds no ink. With `keepGaps`, characters keep their even pitch.
 * `bolden` brings out faint points and thin letters, but would clog kanji.
 */
export function pictureOf(
  view: View,
  found: Strip,
  { keepGaps = false, bolden = false } = {},
): LinePicture | undefined {
  const thickness = found.thickness * SURROUNDINGS;
  const wide = { ...found, thickness, length: found.length + 0.2 * thickness };
  const width = Math.ceil((ROWS * wide.length) / thickness);
  const toSheet = chain(scaling(1 / width, 1 / ROWS), ontoStrip(wide));
  const drawn = blackOnWhite(view.draw(toSheet, width, ROWS), bolden);
  if (!drawn) return undefined;

  const rules = eraseCrossingRules(drawn, inkRows(drawn));
  const band = inkRows(drawn);
  const height = band.bottom - band.top;
  const { inked, patches } = inkColumns(drawn, band);
  if (inked.length === 0) return undefined;
  const columns = keptColumns(inked, keepGaps ? Infinity : WIDEST_GAP * height, MARGIN * height);

  return {
    ...legible(
      pickColumns(drawn, columns),
      band,
      patches.map((x) => columns.indexOf(x) / columns.length),
    ),
    strip: {
      ...wide,
      centre: project(toSheet, [width / 2, (band.top + band.bottom) / 2]),
      thickness: (thickness * height) / ROWS,
    },
    pieces: splitAtBreaks(inked, rules, BREAK * height).map(({ first, last, ruled }) => ({
      until: (columns.indexOf(last) + (WIDEST_GAP * height) / 2) / columns.length,
      ruled,
      start: first / width,
      end: (last + 1) / width,
    })),
    alongStrip: (at) =>
      columns[Math.min(columns.length - 1, Math.floor(at * columns.length))]! / width,
  };
}

export function legible(picture: Grey, { top, bottom }: Band, patches: number[]): Legible {
  return {
    length: picture.width / (bottom - top),
    patches,
    draw(from, to, { width, height, fill }) {
      const rows = (bottom - top) / fill;
      const [start, length] = [from * picture.width, (to - from) * picture.width];
      return resize(picture, [start, (top + bottom - rows) / 2, length, rows], width, height);
    },
  };
}

/** Those with ink, as much of each gap as shows that it is one, and a margin at each end. */
function keptColumns(inked: number[], widestGap: number, margin: number) {
  const columns: number[] = [];
  const keep = (from: number, to: number) => {
    for (let x = Math.round(from); x < Math.round(to); x++) columns.push(x);
  };
  keep(inked[0]! - margin, inked[0]! + 1);
  for (let index = 1; index < inked.length; index++) {
    const [from, to] = [inked[index - 1]! + 1, inked[index]!];
    const middle = Math.min(to, from + widestGap / 2);
    keep(from, middle);
    keep(Math.max(middle, to - widestGap / 2), to + 1);
  }
  keep(inked.at(-1)! + 1, inked.at(-1)! + 1 + margin);
  return columns;
}

function splitAtBreaks(inked: number[], rules: number[], widestGap: number) {
  const pieces = [{ first: inked[0]!, last: inked[0]!, ruled: false }];
  for (const x of inked) {
    const piece = pieces.at(-1)!;
    piece.ruled = x > piece.last + 1 && rules.some((rule) => rule > piece.last && rule < x);
    if (piece.ruled || x - piece.last > widestGap) pieces.push({ first: x, last: x, ruled: false });
    else piece.last = x;
  }
  return pieces;
}

/** Columns beyond the picture are white. */
function pickColumns({ data, width, height }: Grey, columns: number[]): Grey {
  const out = new Uint8Array(columns.length * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (const x of columns) out[at++] = x >= 0 && x < width ? data[y * width + x]! : 255;
  }
  return { data: out, width: columns.length, height };
}
