import type { Piece } from '../piece.ts';
import { centreY, heightOf, holdsCentreOf, widthOf } from '../rect.ts';
import { share, within } from '../sequences.ts';
import { isCaption, isValue } from '../wording.ts';
import { withoutDigitGuides } from './digit-guides.ts';
import { gridOf, isFilled, numbered, type Grid, type GridCell } from './grid.ts';
import { findLattices, type Lattice } from './lattices.ts';
import { withImpliedRules } from './partly-ruled.ts';
import type { Rules } from './rules.ts';

/** Tables whose level and upright rules meet. */
export function findRuledTables(pieces: Piece[], rules: Rules, size: number): Grid[] {
  const fromTop = pieces.toSorted((a, b) => centreY(a) - centreY(b));
  const area = (lattice: Lattice) => widthOf(lattice) * heightOf(lattice);
  const taken = new Set<Piece>();
  const tables: Grid[] = [];

  // Smallest first, so that a table keeps its text from a frame around it.
  for (const lattice of findLattices(rules, size).sort((a, b) => area(a) - area(b))) {
    const inside = within(fromTop, centreY, lattice.top, lattice.bottom).filter(
      (piece) => !taken.has(piece) && holdsCentreOf(lattice, piece),
    );
    const table = inside.length > 1 ? tableIn(lattice, inside, size) : undefined;
    if (!table) continue;
    tables.push(table);
    for (const piece of table.sources) taken.add(piece);
  }
  return tables;
}

function tableIn(lattice: Lattice, pieces: Piece[], size: number): Grid | undefined {
  const drawn = gridOf(lattice, pieces, size, 'drawn');
  if (!drawn || drawn.xs.length < 3 || isFigure(drawn)) return undefined;
  const table = withoutCaptions(withImpliedRules(withoutDigitGuides(drawn), size));
  const isTable = table && table.ys.length > 2 && table.cells.filter(isFilled).length > 1;
  return isTable ? table : undefined;
}

/** Charts and maps have lines that meet too, but they enclose odd shapes and few labels. */
function isFigure({ cells, sources, xs, ys }: Grid) {
  const rows = [...Map.groupBy(cells, ({ row }) => row).values()];
  const hasHeadings = rows.some((row) => row.filter(isFilled).length > Math.max(1, row.length / 2));
  const hasLabels =
    rows.filter(([first]) => isFilled(first!)).length > Math.max(1, 0.6 * rows.length);
  if (!hasHeadings && !hasLabels) return true;
  if (share(cells, isFilled) >= 0.5) return false;

  const isIrregular = cells.length < 0.9 * (xs.length - 1) * (ys.length - 1);
  const isNumeric = share(sources, ({ text }) => isValue(text)) > 0.7;
  return (
    share(cells, ({ isClosed }) => isClosed) < 0.75 || (isIrregular && isNumeric && !isHeaded(rows))
  );
}

function isHeaded(rows: GridCell[][]) {
  const isWords = ({ pieces }: GridCell) => pieces.some(({ text }) => !isValue(text));
  return rows.slice(0, 3).some((row) => row.length > 2 && share(row, isWords) > 0.7);
}

/** A frame often takes in a table's title and notes. */
function withoutCaptions(grid: Grid): Grid | undefined {
  const sources = new Set(grid.sources);
  const isCaptionRow = ({ row, colSpan, pieces }: GridCell) =>
    colSpan === grid.xs.length - 1 &&
    (row === 0 || row === grid.ys.length - 2) &&
    pieces.some(({ text }) => isCaption(text)) &&
    pieces.every((piece) => sources.has(piece));
  const captions = grid.cells.filter(isCaptionRow);
  for (const piece of captions.flatMap(({ pieces }) => pieces)) sources.delete(piece);
  return numbered(
    grid.cells.filter((cell) => !captions.includes(cell)),
    [...sources],
  );
}
