import { isLoneJapanese } from '../piece.ts';
import { centreX } from '../rect.ts';
import { share } from '../sequences.ts';
import { bordersCrossed, bordersInside, columnBorders } from './columns.ts';
import { gridOf, isFilled, slotOf, type Grid, type GridCell } from './grid.ts';
import { divideRow, stripBorders } from './implied-rules.ts';
import { inPhrases, isSplit, withoutLeaders, type PhraseLine } from './phrases.ts';
import { intoRecords, isList, toEntry } from './records.ts';
import { bordersOf, together, type Rules } from './rules.ts';

/** Cuts the cells of a ruled table further, where it leaves rules out between rows or columns. */
export function withImpliedRules(drawn: Grid, size: number): Grid {
  const cutBy = (grid: Grid, implied: Rules) => {
    if (implied.level.length + implied.upright.length === 0) return grid;
    const lattice = { ...grid, ...together([implied, ...grid.cells.map(bordersOf)]) };
    const pieces = grid.cells.flatMap(({ pieces }) => pieces).flatMap(withoutLeaders);
    return { ...(gridOf(lattice, pieces, size, 'implied') ?? grid), sources: grid.sources };
  };
  const implied = impliedColumns(drawn).sort((a, b) => a - b);
  const xs = [...drawn.xs, ...implied].sort((a, b) => a - b);
  const inRows = cutBy(drawn, impliedRows(drawn, xs));

  const unmerged = falselyMerged(inRows, xs);
  const divisions = inRows.cells.map((cell) => {
    const borders = cell.colSpan === 1 ? implied : unmerged.has(cell) ? xs : [];
    return bordersInside(borders, cell).length > 0
      ? divideRow(cell, inPhrases(cell.pieces), borders)
      : {};
  });
  return cutBy(inRows, together(divisions));
}

/** Borders inside ruled columns that hold several columns of figures under their own headings. */
function impliedColumns({ cells }: Grid): number[] {
  const narrow = cells.filter(({ colSpan }) => colSpan === 1);
  return [...Map.groupBy(narrow, ({ col }) => col)].flatMap(([col, column]) => {
    const lines = column.flatMap(({ pieces }) => inPhrases(pieces));
    // In the first column a label may stand before the figures.
    const hasSeveral = ({ items }: PhraseLine) =>
      items.filter(({ isValue }, index) => isValue || (col === 0 && index === 0)).length > 1;
    const isHeaded = lines.slice(0, 3).some(isSplit);
    const isDivided = lines.filter(hasSeveral).length >= Math.max(3, 0.5 * lines.length);
    return isHeaded && isDivided ? columnBorders(lines) : [];
  });
}

/** Rules between the rows that share one ruled band. */
function impliedRows({ cells }: Grid, xs: number[]): Rules {
  const flat = cells.filter(({ rowSpan }) => rowSpan === 1);
  const bands = [...Map.groupBy(flat, ({ row }) => row).values()].filter((band) =>
    band.some(isFilled),
  );

  const linesOf = bands.map((band) => inPhrases(band.flatMap(({ pieces }) => pieces)));
  // A header in two tiers over entries in two tiers: each entry is one row.
  const isTiered = (lines: PhraseLine[]) => lines.length === 2 && lines.every(isSplit);
  if (bands.length > 2 && isTiered(linesOf[0]!) && share(linesOf, isTiered) > 0.7)
    return together([]);

  const level = bands.flatMap((band, index) => {
    const first = band[0]!;
    const borders = xs.slice(slotOf(xs, first.left));
    const lines = linesOf[index]!.map((line) => toEntry(line, borders));
    if (!isList(lines, { bands: bands.length, isFirst: first.row === 0 })) return [];
    const ys = stripBorders(first, intoRecords(lines)).slice(1, -1);
    return ys.flatMap((at) => band.map(({ left, right }) => ({ at, from: left, to: right })));
  });
  return { level, upright: [] };
}

/** One cell alone may keep to the columns by chance, unless it is a whole row. */
function falselyMerged({ cells, xs: drawn }: Grid, xs: number[]): Set<GridCell> {
  const found = cells.filter((cell) => cell.colSpan > 1 && keepsToColumns(cell, xs));
  const alike = [...Map.groupBy(found, ({ col, colSpan }) => `${col} ${colSpan}`).values()];
  return new Set(
    alike.filter((group) => group.length > 1 || group[0]!.colSpan === drawn.length - 1).flat(),
  );
}

/** Whether a cell over several columns has an entry for most of them. */
function keepsToColumns(cell: GridCell, xs: number[]) {
  // Blanks to fill in, as in 年 月 日, are no entries.
  const words = cell.pieces.filter((piece) => !isLoneJapanese(piece));
  const phrases = inPhrases(words).flatMap(({ items }) => items);
  const used = new Set(phrases.map((phrase) => slotOf(xs, centreX(phrase)))).size;
  const columns = bordersInside(xs, cell).length + 1;
  const isHeader = cell.row === 0 && columns === xs.length - 1;
  return (
    used >= Math.max(2, 0.6 * columns) &&
    (used > 2 || isHeader || phrases.some(({ isValue }) => isValue)) &&
    share(phrases, (phrase) => bordersCrossed(xs, phrase).length > 0) < 0.1
  );
}
