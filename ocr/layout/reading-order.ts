import { splitAtGutters, type Gutter } from './gutters.ts';
import { inRows, type Piece, type Row } from './piece.ts';
import { around, centreY, overlapY, widthOf, type Rect } from './rect.ts';
import { firstPast, median, runsOf, share } from './sequences.ts';
import type { Grid } from './tables/grid.ts';
import { isMostlyVertical, toLine, turnedLeft, type TextLine } from './text.ts';
import { isValue } from './wording.ts';

/** A line with its place as it is read: on a vertical page, as if that were turned level. */
export type PlacedLine = TextLine & Rect;

export type Block = PlacedLine | Grid;

/** Text that runs across the page's main direction, in reading order. */
type Aside = Rect & { lines: Piece[] };

type Item = Piece | Grid | Aside;

// In sizes.
const NARROWEST_PROSE = 9;
const WIDEST_LABEL = 6;
const GAP_BETWEEN_BLOCKS = 3;

export const isTable = (item: Item | Block): item is Grid => 'cells' in item;
export const isPiece = (item: Item): item is Piece => 'characters' in item;

/** Cuts a page into its columns of prose, so that their lines are not taken for a table's rows. */
export function intoColumns(items: (Piece | Grid)[], size: number): (Piece | Grid)[][] {
  return splitAtGutters(items, size, (gutter) => dividesProse(gutter, size));
}

/** The page's columns and side-by-side blocks in reading order, each with its lines and tables. */
export function inReadingOrder(pieces: Piece[], tables: Grid[], size: number): Block[][] {
  const vertical = isMostlyVertical(pieces);
  // A lone character has no direction of its own.
  const follows = (piece: Piece) => piece.vertical === vertical || piece.text.length === 1;
  const asides = intoAsides(pieces.filter((piece) => !follows(piece)));
  const items: Item[] = [...pieces.filter(follows), ...tables, ...asides];

  const placed = items.map((item) => ({ ...(vertical ? turnedLeft(item) : around([item])), item }));
  const parts = splitAtGutters(placed, size, ({ before, after, ...strip }) => {
    if (vertical) return dividesTiers(before, after);
    const [left, right] = [before.map(({ item }) => item), after.map(({ item }) => item)];
    const gutter = { ...strip, before: left, after: right };
    return dividesProse(gutter, size) || dividesBlocks(gutter, size);
  });
  return parts.map(blocksOf);
}

function intoAsides(pieces: Piece[]): Aside[] {
  const { upright = [], level = [] } = Object.groupBy(pieces, ({ vertical }) =>
    vertical ? 'upright' : 'level',
  );
  const adjoins = (run: Piece[], piece: Piece) =>
    overlapY(run.at(-1)!, piece) > 0 && run.at(-1)!.left - piece.right < 2 * piece.size;
  const groups = [
    ...runsOf(
      upright.sort((a, b) => b.right - a.right),
      adjoins,
    ),
    ...inRows(level).map(({ items }) => items),
  ];
  return groups.map((lines) => ({ ...around(lines), lines }));
}

function blocksOf(part: (Rect & { item: Item })[]): Block[] {
  const rows = inRows(part.filter(({ item }) => isPiece(item)));
  const blocks = rows.map(({ items, ...place }): { top: number; blocks: Block[] } => {
    const pieces = items.map(({ item }) => item).filter(isPiece);
    return { top: place.top, blocks: [{ ...place, ...toLine(pieces, '\t') }] };
  });
  for (const { item, ...place } of part) {
    if (isPiece(item)) continue;
    const toBlock = (piece: Piece) => ({ ...place, ...toLine([piece], '') });
    blocks.push({ top: place.top, blocks: isTable(item) ? [item] : item.lines.map(toBlock) });
  }
  return blocks.sort((a, b) => a.top - b.top).flatMap(({ blocks }) => blocks);
}

/** Vertical text is set in tiers, one above another. */
function dividesTiers(before: Rect[], after: Rect[]) {
  return Math.min(before.length, after.length) >= 3;
}

function dividesProse({ before, after }: Gutter<Item>, size: number) {
  const [left, right] = [inRows(before.filter(isPiece)), inRows(after.filter(isPiece))];
  const leftProse = proseWidth(
    left.map(({ items }) => items.at(-1)!),
    size,
  );
  const rightProse = proseWidth(
    right.map(({ items }) => items[0]!),
    size,
  );
  if (!leftProse && !rightProse) return false;

  const [narrow, wide] = [Math.min(leftProse, rightProse), Math.max(leftProse, rightProse)];
  if (narrow > 0.75 * wide) return true;
  // Prose beside something else is a table's column, unless the two keep to lines of their own.
  const [prose, other] = leftProse === wide ? [left, right] : [right, left];
  return other.length >= 3 && shareInLine(other, prose, 0.2 * size) < 0.6;
}

/** The width of the column if `lines` are prose, which fills its lines, and otherwise zero. */
function proseWidth(lines: Piece[], size: number) {
  const long = lines.filter((line) => widthOf(line) >= NARROWEST_PROSE * size);
  const width = median(long.map(widthOf));
  const full = long.filter((line) => Math.abs(widthOf(line) - width) < 0.12 * width);
  return full.length >= Math.max(3, 0.4 * lines.length) ? width : 0;
}

/** Blocks such as an addressee and a sender are read in turn, but a label stays by its value. */
function dividesBlocks(gutter: Gutter<Item>, size: number) {
  const { before, after } = gutter;
  if (![...before, ...after].every(isPiece)) return true;
  const [left, right] = [inRows(before.filter(isPiece)), inRows(after.filter(isPiece))];
  if (Math.min(left.length, right.length) < 2) return false;
  if (widthOf(gutter) < GAP_BETWEEN_BLOCKS * size) return false;

  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  if (shareInLine(fewer, more, 0.6 * size) < 0.5) return true;
  const isLabel = (piece: Piece) =>
    widthOf(piece) < WIDEST_LABEL * size || /[:：]$/.test(piece.text);
  return (
    share(left, ({ items }) => isLabel(items.at(-1)!)) < 0.6 &&
    share(right, ({ items }) => isValue(items[0]!.text)) < 0.3
  );
}

/** The share of `rows` that are level with one of `others`. */
function shareInLine(rows: Row[], others: Row[], slack: number) {
  return share(rows, (row) => {
    const nearest = others[firstPast(others, (other) => centreY(other) >= centreY(row) - slack)];
    return nearest !== undefined && centreY(nearest) <= centreY(row) + slack;
  });
}
