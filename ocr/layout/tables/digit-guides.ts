import type { Piece } from '../piece.ts';
import { around } from '../rect.ts';
import { pairsOf, runsOf } from '../sequences.ts';
import { numbered, type Grid, type GridCell } from './grid.ts';

/** How much wider than the other steps from digit to digit the one over a guide may be. */
const WIDEST_STEP = 1.5;

const charactersOf = ({ pieces }: GridCell) =>
  pieces
    .flatMap(({ characters }) => characters)
    .filter(({ text }) => text !== ' ')
    .sort((a, b) => a.start - b.start);

/** Japanese slips draw a line through their amounts at every third digit. It parts no cells. */
export function withoutDigitGuides(grid: Grid): Grid {
  const rows = [...Map.groupBy(grid.cells, ({ row }) => row).values()];
  const neighbours = rows
    .flatMap(pairsOf)
    .filter(([before, after]) => before.pieces.length > 0 && after.pieces.length > 0);
  const guides = new Set<number>();
  for (const [x, pairs] of Map.groupBy(neighbours, ([, after]) => after.left)) {
    if (pairs.filter(isOneAmount).length >= 0.5 * pairs.length) guides.add(x);
  }
  if (guides.size === 0) return grid;

  // Guides go on to the left at even steps, past the largest amount.
  for (let index = grid.xs.length - 3; index > 0; index--) {
    const [x, next, last] = grid.xs.slice(index, index + 3) as [number, number, number];
    const isEmptyBefore = neighbours.every(([, after]) => after.left !== x);
    if (guides.has(next) && isEmptyBefore && next - x < 1.25 * (last - next) && hasHeading(grid, x))
      guides.add(x);
  }

  const joins = (run: GridCell[], cell: GridCell) =>
    guides.has(cell.left) && run.at(-1)!.right === cell.left && run[0]!.bottom === cell.bottom;
  const cells = rows.flatMap((row) => runsOf(row, joins)).map(joined);
  return numbered(cells, grid.sources) ?? grid;
}

/** Whether one heading stands over both sides of a border. */
const hasHeading = ({ cells }: Grid, x: number) =>
  cells.some(({ left, right }) => left < x && x < right);

function isOneAmount([before, after]: [GridCell, GridCell]) {
  const [head, tail] = [charactersOf(before), charactersOf(after)];
  const characters = [head.at(-1)!, ...tail];
  if (!/^[\d０-９]{4}$/.test(characters.map(({ text }) => text).join(''))) return false;
  const [over, first, second] = pairsOf(characters).map(
    ([a, b]) => b.start + b.end - a.start - a.end,
  );
  return over! < (WIDEST_STEP * (first! + second!)) / 2;
}

function joined(cells: GridCell[]): GridCell {
  if (cells.length === 1) return cells[0]!;
  const parts = cells.flatMap(({ pieces }) => pieces);
  const characters = cells.flatMap(charactersOf);
  const amount = (first: Piece): Piece => ({
    ...first,
    ...around(parts),
    characters,
    text: characters.map(({ text }) => text).join(''),
    confidence: Math.min(...parts.map(({ confidence }) => confidence)),
  });
  return { ...cells[0]!, ...around(cells), pieces: parts.slice(0, 1).map(amount) };
}
