import type { Character } from '../../fragment.ts';
import { cut, type Piece } from '../piece.ts';
import { around, centreX, centreY, heightOf, widthOf, type Rect } from '../rect.ts';
import { firstPast, runsOf } from '../sequences.ts';
import type { Lattice } from './lattices.ts';
import type { Rule } from './rules.ts';

export interface GridCell extends Rect {
  row: number;
  col: number;
  rowSpan: number;
  colSpan: number;
  pieces: Piece[];
  /** Whether rules part it from all its neighbours. */
  isClosed: boolean;
}

/** Cells, row by row. A corner that the rules leave open has none. */
export interface Grid extends Rect {
  /** The borders of the columns and of the rows, outer ones included. */
  xs: number[];
  ys: number[];
  cells: GridCell[];
  /** The pieces that it took, as they were before they were cut at cell borders. */
  sources: Piece[];
}

export const isFilled = ({ pieces }: GridCell) => pieces.length > 0;

// In sizes.
const SAME_BORDER = 0.4;
const NARROWEST_OPEN_CELL = 0.8;
const WIDEST_SLIVER = 0.6;
const WORD_GAP = 0.3;

/** The share of a cell's side that must be drawn. */
const LEAST_DRAWN = 0.6;
/** More than this is graph paper or a drawing. */
const MOST_SLOTS = 100_000;

/** The borders that run one way, and the rules on each. */
interface Axis {
  places: number[];
  rules: Rule[][];
}

/**
 * The cells that a lattice's rules make, each with its share of `pieces`. A drawn rule cuts text
 * wherever it passes; one that is only `implied` cuts between words, and must leave no piece
 * outside.
 */
export function gridOf(
  lattice: Lattice,
  pieces: Piece[],
  size: number,
  rules: 'drawn' | 'implied',
): Grid | undefined {
  const x = axisOf(lattice.upright, [lattice.left, lattice.right], size);
  const y = axisOf(lattice.level, [lattice.top, lattice.bottom], size);
  const slots = (x.places.length - 1) * (y.places.length - 1);
  if (!(slots >= 1 && slots <= MOST_SLOTS)) return undefined;

  const { cells, cellAt } = mergeSlots(x, y);
  const cellHolding = (atX: number, atY: number) =>
    cellAt(slotOf(y.places, atY), slotOf(x.places, atX));
  const homeOf = (piece: Piece) => cellHolding(centreX(piece), centreY(piece));

  const sources = pieces.filter(homeOf);
  if (rules === 'implied' && sources.length < pieces.length) return undefined;
  for (const piece of sources) {
    const cellOf = ({ start, end }: Character) =>
      piece.vertical
        ? cellHolding(centreX(piece), (start + end) / 2)
        : cellHolding((start + end) / 2, centreY(piece));
    const parts = cut(piece, (before, after, spaced) => {
      const mayCut = rules === 'drawn' || spaced || after.start - before.end > WORD_GAP * size;
      return mayCut && cellOf(before) !== cellOf(after);
    });
    for (const part of parts) (homeOf(part) ?? homeOf(piece)!).pieces.push(part);
  }
  const isSliver = (cell: GridCell) =>
    cell.pieces.length === 0 && Math.min(widthOf(cell), heightOf(cell)) < WIDEST_SLIVER * size;
  return numbered(
    cells.filter((cell) => !isSliver(cell)),
    sources,
  );
}

/** The slot between borders that holds a place, or else the nearest. */
export function slotOf(borders: number[], place: number): number {
  const after = firstPast(borders, (border) => border > place);
  return Math.max(0, Math.min(borders.length - 2, after - 1));
}

function axisOf(rules: Rule[], [start, end]: [number, number], size: number): Axis {
  const sorted = rules.toSorted((a, b) => a.at - b.at);
  const groups = runsOf(sorted, (group, rule) => rule.at - group[0]!.at <= SAME_BORDER * size);
  const axis = { places: groups.map((on) => (on[0]!.at + on.at(-1)!.at) / 2), rules: groups };
  // A table may be open at its sides.
  if (axis.places[0]! - start > NARROWEST_OPEN_CELL * size) {
    axis.places.unshift(start);
    axis.rules.unshift([]);
  }
  if (end - axis.places.at(-1)! > NARROWEST_OPEN_CELL * size) {
    axis.places.push(end);
    axis.rules.push([]);
  }
  return axis;
}

/** For each border of `axis`, whether it is drawn beside each slot of the other axis. */
function drawnSides(axis: Axis, { places }: Axis): boolean[][] {
  return axis.rules.map((rules) => {
    const drawn = new Array<number>(places.length - 1).fill(0);
    let reached = -Infinity;
    for (const rule of rules.toSorted((a, b) => a.from - b.from)) {
      const from = Math.max(rule.from, reached);
      reached = Math.max(rule.to, reached);
      for (let slot = slotOf(places, from); slot <= slotOf(places, reached); slot++) {
        const [start, end] = [places[slot]!, places[slot + 1]!];
        drawn[slot]! += Math.max(0, Math.min(reached, end) - Math.max(from, start)) / (end - start);
      }
    }
    return drawn.map((part) => part >= LEAST_DRAWN);
  });
}

/** Merges slots with no rule between them into rectangles, each as wide and then as tall as can be. */
function mergeSlots(x: Axis, y: Axis) {
  const [cols, rows] = [x.places.length - 1, y.places.length - 1];
  const [walls, floors] = [drawnSides(x, y), drawnSides(y, x)];
  const owners = new Array<GridCell | undefined>(rows * cols);
  const cells = new Set<GridCell>();

  for (let slot = 0; slot < rows * cols; slot++) {
    if (owners[slot]) continue;
    const [row, col] = [Math.floor(slot / cols), slot % cols];
    let [endRow, endCol] = [row + 1, col + 1];
    while (endCol < cols && !walls[endCol]![row] && !owners[row * cols + endCol]) endCol++;
    const opensInto = (below: number) =>
      !floors[below]!.slice(col, endCol).includes(true) &&
      !walls.slice(col + 1, endCol).some((wall) => wall[below]);
    while (endRow < rows && opensInto(endRow)) endRow++;

    const isWalled = (at: number) =>
      at === 0 || at === cols || !walls[at]!.slice(row, endRow).includes(false);
    const isFloored = (at: number) =>
      at === 0 || at === rows || !floors[at]!.slice(col, endCol).includes(false);
    const cell = {
      row,
      col,
      rowSpan: endRow - row,
      colSpan: endCol - col,
      left: x.places[col]!,
      top: y.places[row]!,
      right: x.places[endCol]!,
      bottom: y.places[endRow]!,
      pieces: [],
      isClosed: [col, endCol].every(isWalled) && [row, endRow].every(isFloored),
    };
    for (let at = row; at < endRow; at++) owners.fill(cell, at * cols + col, at * cols + endCol);

    // Such as the space beside totals that hang below the last columns.
    const isOpenEnd = (at: number) => !floors[at]![col] && floors[at]!.includes(true);
    const isOutside =
      ((row === 0 && isOpenEnd(0)) || (endRow === rows && isOpenEnd(rows))) &&
      ((col === 0 && !walls[0]![row]) || (endCol === cols && !walls[cols]![row]));
    if (!isOutside) cells.add(cell);
  }
  const cellAt = (row: number, col: number) => {
    const owner = owners[row * cols + col]!;
    return cells.has(owner) ? owner : undefined;
  };
  return { cells: [...cells], cellAt };
}

/** Numbers rows and columns by the borders at which some cell starts. */
export function numbered(cells: GridCell[], sources: Piece[]): Grid | undefined {
  if (cells.length === 0) return undefined;
  const extent = around(cells);
  const bordersFrom = (starts: number[], end: number) => [
    ...[...new Set(starts)].sort((a, b) => a - b),
    end,
  ];
  const xs = bordersFrom(
    cells.map(({ left }) => left),
    extent.right,
  );
  const ys = bordersFrom(
    cells.map(({ top }) => top),
    extent.bottom,
  );
  const indexIn = (borders: number[], place: number) => firstPast(borders, (at) => at >= place);

  for (const cell of cells) {
    cell.row = indexIn(ys, cell.top);
    cell.col = indexIn(xs, cell.left);
    cell.rowSpan = indexIn(ys, cell.bottom) - cell.row;
    cell.colSpan = indexIn(xs, cell.right) - cell.col;
  }
  return { ...extent, xs, ys, cells, sources };
}
