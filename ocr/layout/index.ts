import type { Fragment } from '../fragment.ts';
import type { Line, Table } from '../page.ts';
import type { Grey } from '../pixels/grey.ts';
import { toMarkdown } from './markdown.ts';
import { toPiece, usualSize, type Piece } from './piece.ts';
import { inReadingOrder, isTable, type Block } from './reading-order.ts';
import { toBox } from './rect.ts';
import { fillInDashes } from './tables/dashes.ts';
import { drawnRules, type Drawing } from './tables/drawn-rules.ts';
import type { Grid } from './tables/grid.ts';
import { findTables } from './tables/index.ts';
import { scannedRules } from './tables/scanned-rules.ts';
import { linesOfCell, unwrap, type TextLine } from './text.ts';

export interface LayoutInput {
  page: number;
  width: number;
  height: number;
  /** In no order. */
  fragments: Fragment[];
  /**
   * Where ruling lines come from: what a text layer draws, or a scan's upright, level pixels,
   * which are drawn at a given size, and only when asked for.
   */
  rules: Drawing | { pixels: (width: number, height: number) => Grey };
  wantTables: boolean;
}

export interface Layout {
  lines: Line[];
  text: string;
  markdown: string;
  tables: Table[];
}

/** Rules are looked for at a scale where lines of text are about this many pixels thick. */
const SCANNED_SIZE = 30;
const LEAST_SCALE = 0.6;

/** Finds a page's tables, and puts them and the rest of its text in reading order. */
export function layOut(input: LayoutInput): Layout {
  const pieces = input.fragments.filter(({ text }) => text !== '').map(toPiece);
  if (pieces.length === 0) return { lines: [], text: '', markdown: '', tables: [] };
  const size = usualSize(pieces);

  const grids = gridsOf(input, pieces, size);
  const taken = new Set(grids.flatMap(({ sources }) => sources));
  const loose = pieces.filter((piece) => !taken.has(piece));
  const parts = inReadingOrder(loose, grids, size);

  const blocks = parts.flat();
  const lines = blocks.flatMap(linesOf);
  return {
    lines: lines.flatMap((line) => line.pieces).map(toResultLine),
    text: lines.map(({ text }) => text).join('\n'),
    markdown: toMarkdown(parts, size),
    tables: input.wantTables ? blocks.filter(isTable).map((grid) => toTable(grid, input.page)) : [],
  };
}

/** Tables settle the reading order, so they are looked for even when they are not wanted. */
function gridsOf({ rules, width, height, wantTables }: LayoutInput, pieces: Piece[], size: number) {
  if (!('pixels' in rules)) return findTables(pieces, drawnRules(rules), size);
  if (!wantTables) return findTables(pieces, { level: [], upright: [] }, size);

  const scale = Math.min(1, Math.max(LEAST_SCALE, SCANNED_SIZE / size));
  const scan = { ...rules.pixels(Math.round(width * scale), Math.round(height * scale)), scale };
  const grids = findTables(pieces, scannedRules(scan, pieces, size), size);
  for (const grid of grids) fillInDashes(grid, scan, size);
  return grids;
}

/** A table's row is one line, with a tab between cells. */
function linesOf(block: Block): TextLine[] {
  if (!isTable(block)) return [block];
  const filled = block.cells.filter(({ pieces }) => pieces.length > 0);
  return [...Map.groupBy(filled, ({ row }) => row).values()].map((row) => {
    const cells = row.map(({ pieces }) => linesOfCell(pieces));
    return {
      pieces: cells.flat().flatMap(({ pieces }) => pieces),
      text: cells.map((lines) => unwrap(lines.map(({ text }) => text))).join('\t'),
    };
  });
}

function toResultLine(piece: Piece): Line {
  return { text: piece.text, box: toBox(piece), confidence: piece.confidence };
}

function toTable(grid: Grid, page: number): Table {
  const cells = grid.cells.map((cell) => ({
    row: cell.row,
    col: cell.col,
    row_span: cell.rowSpan,
    col_span: cell.colSpan,
    text: linesOfCell(cell.pieces)
      .map(({ text }) => text)
      .join('\n'),
    box: toBox(cell),
  }));
  return { page, box: toBox(grid), rows: grid.ys.length - 1, cols: grid.xs.length - 1, cells };
}
