import type { Glyph, Rectangle, TextLayer } from '../../documents/pages/document.ts';
import { isJapanese, tidySpaces, toFragment, type Character, type Fragment } from '../fragment.ts';
import type { Box } from '../page.ts';
import { boxAround, chain, cornersOf, projectBox, scaling } from '../pixels/homography.ts';
import { Sheet } from '../pixels/sheet.ts';
import { ordinaryForm } from './characters.ts';

/** Text layers are measured as if scanned at 200 dpi, so that all pages have like units. */
const UNITS_PER_POINT = 200 / 72;

/** In page units: the same character, this near, is the same character again. */
const OVERPRINT = 1.5;

// Gaps between glyphs, as shares of the line's thickness.
const WORD_GAP = 0.12;
const JAPANESE_WORD_GAP = 0.4;
const FRAGMENT_GAP = 1.1;

interface Placed {
  text: string;
  box: Box;
  /** Quarter turns clockwise on the upright page. */
  turns: number;
}

/** Glyphs that follow one another in a line. A single glyph has no direction yet. */
interface Run {
  glyphs: Placed[];
  vertical?: boolean;
}

export function readTextLayer(layer: TextLayer) {
  const stored = new Sheet(layer.width * UNITS_PER_POINT, layer.height * UNITS_PER_POINT);
  const sheet = stored.turned((4 - commonestTurns(layer.glyphs)) % 4);
  const toSheet = chain(scaling(UNITS_PER_POINT, UNITS_PER_POINT), stored.mapTo(sheet));
  const place = ({ left, top, right, bottom }: Rectangle) =>
    projectBox(toSheet, [left, top, right - left, bottom - top]);

  const glyphs = layer.glyphs.map((glyph, index) => ({
    text: ordinaryForm(glyph.text, layer.glyphs[index - 1]?.text, layer.glyphs[index + 1]?.text),
    box: place(glyph),
    turns: (glyph.turn / 90 + sheet.turns) % 4,
  }));
  const fragments = intoRuns(withoutOverprint(glyphs)).map(runToFragment);
  const fills = layer.fills.map((fill) => ({ box: place(fill), color: fill.color }));
  return { sheet, fragments, rules: { segments: layer.rules.map(place), fills } };
}

function commonestTurns(glyphs: Glyph[]) {
  const counts = [0, 90, 180, 270].map((turn) => glyphs.filter((g) => g.turn === turn).length);
  return counts.indexOf(Math.max(...counts));
}

/** Producers fake bold and shadows by drawing the same glyph again, a hair to one side. */
function withoutOverprint(glyphs: Placed[]) {
  const seen = new Map<string, Box[]>();
  const rowOf = (text: string, row: number) => seen.get(`${row} ${text}`) ?? [];
  const isNew = ({ text, box }: Placed) => {
    const row = Math.round(box[1] / (2 * OVERPRINT));
    const neighbour = box[1] / (2 * OVERPRINT) < row ? row - 1 : row + 1;
    const isSame = ([x, y]: Box) =>
      Math.abs(x - box[0]) < OVERPRINT && Math.abs(y - box[1]) < OVERPRINT;
    const inRow = rowOf(text, row);
    if (text === '' || inRow.some(isSame) || rowOf(text, neighbour).some(isSame)) return false;
    inRow.push(box);
    seen.set(`${row} ${text}`, inRow);
    return true;
  };

  const kept: Placed[] = [];
  for (const [index, glyph] of glyphs.entries()) {
    const before = glyphs[index - 1];
    const stays = before && sharesLigature(before, glyph) ? kept.at(-1) === before : isNew(glyph);
    if (stays) kept.push(glyph);
  }
  return kept;
}

/** Both letters of a ligature such as ff or tt are given its whole box. */
function sharesLigature(a: Placed, b: Placed) {
  return a.text === b.text && /[flt]/.test(a.text) && a.box.every((at, side) => at === b.box[side]);
}

/** A glyph's extent along a line and across it. Text that reads upwards or leftwards counts back. */
function measure({ box: [x, y, width, height], turns }: Placed, vertical: boolean) {
  const [start, length] = vertical ? [y, height] : [x, width];
  const [side, thickness] = vertical ? [x, width] : [y, height];
  const from = turns >= 2 ? -(start + length) : start;
  return { start: from, end: from + length, side, thickness };
}

/** The gap before `next`, as a share of the line's thickness, if it lies ahead on the same line. */
function gapBetween(last: Placed, next: Placed, vertical: boolean) {
  const [a, b] = [measure(last, vertical), measure(next, vertical)];
  const overlap = Math.min(a.side + a.thickness, b.side + b.thickness) - Math.max(a.side, b.side);
  const thickness = Math.max(a.thickness, b.thickness);
  if (overlap < 0.5 * Math.min(a.thickness, b.thickness)) return undefined;
  if (b.start < a.start - 0.1 * thickness) return undefined;
  return (b.start - a.end) / thickness;
}

function intoRuns(glyphs: Placed[]): Run[] {
  const runs: Run[] = [];
  let spaces: Placed[] = [];
  for (const glyph of glyphs) {
    if (glyph.text.trim() === '') {
      spaces.push(glyph);
      continue;
    }
    const run = runs.at(-1);
    const vertical = run && directionOnto(run, glyph);
    if (run && vertical !== undefined) {
      run.vertical = vertical;
      run.glyphs.push(...spaces.slice(0, 1), glyph);
    } else {
      runs.push({ glyphs: [glyph] });
    }
    spaces = [];
  }
  return runs;
}

/** Whether `next` continues `run` vertically (true), horizontally (false) or not at all. */
function directionOnto(run: Run, next: Placed): boolean | undefined {
  const last = run.glyphs.at(-1)!;
  const follows = (vertical: boolean, widest: number) =>
    (gapBetween(last, next, vertical) ?? Infinity) <= widest;

  if (run.vertical !== undefined) {
    return follows(run.vertical, FRAGMENT_GAP) ? run.vertical : undefined;
  }
  const lying = last.turns % 2 === 1;
  if (last.turns === next.turns && follows(lying, FRAGMENT_GAP)) return lying;
  // Upright characters stacked closely are vertical Japanese; stacked digits are a table's column.
  const stacked = isJapanese(last.text) && isJapanese(next.text) && follows(true, 0.25);
  return stacked ? true : undefined;
}

function runToFragment({ glyphs, vertical = false }: Run): Fragment {
  const characters: Character[] = [];
  for (const [index, glyph] of glyphs.entries()) {
    const last = glyphs[index - 1];
    const [x, y, width, height] = glyph.box;
    const [start, end] = vertical ? [y, y + height] : [x, x + width];
    // Many producers draw no spaces, and only move on.
    if (last && (gapBetween(last, glyph, vertical) ?? 0) > wordGap(last, glyph)) {
      characters.push({ text: ' ', start, end: start });
    }
    characters.push({ text: glyph.text, start, end });
  }

  const inked = glyphs.filter(({ text }) => text.trim() !== '');
  const box = inked
    .map((glyph) => glyph.box)
    .reduce((all, next) => boxAround([...cornersOf(all), ...cornersOf(next)]));
  const thickness = vertical ? box[2] : box[3];
  const words = characters
    .map(({ text }) => text)
    .join('')
    .split(/\s+/);
  const letterSpaced = words.filter((word) => word.length === 1).length > words.length / 2;
  const partsWords = (before: Character, after: Character) =>
    !letterSpaced && after.start - before.end > 0.15 * thickness;
  return toFragment(tidySpaces(characters, partsWords), { box, vertical, confidence: 1 });
}

function wordGap(a: Placed, b: Placed) {
  return isJapanese(a.text) || isJapanese(b.text) ? JAPANESE_WORD_GAP : WORD_GAP;
}
