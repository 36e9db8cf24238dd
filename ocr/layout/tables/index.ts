import type { Piece } from '../piece.ts';
import { intoColumns, isPiece, isTable } from '../reading-order.ts';
import { overlapX, widthOf } from '../rect.ts';
import { runsOf } from '../sequences.ts';
import { findAlignedTables } from './aligned.ts';
import type { Grid } from './grid.ts';
import { findRuledTables } from './ruled.ts';
import type { Rules } from './rules.ts';

/** A page's tables, in no order. No piece is in more than one. */
export function findTables(pieces: Piece[], rules: Rules, size: number): Grid[] {
  const ruled = findRuledTables(pieces, rules, size);

  // A ruled table of two rows may be only the head of one that goes on without rules.
  const tall = ruled.filter(({ ys }) => ys.length > 3);
  const aligned = alignedBesides(tall, pieces, rules, size);
  const whole = ruled.filter(
    (grid) => tall.includes(grid) || !aligned.some((table) => isHeadOf(table, grid)),
  );
  if (whole.length === tall.length) return [...tall, ...aligned];
  return [...whole, ...alignedBesides(whole, pieces, rules, size)];
}

/** Looks in each column of the page, in the stretches between its `ruled` tables. */
function alignedBesides(ruled: Grid[], pieces: Piece[], { level }: Rules, size: number) {
  const taken = new Set(ruled.flatMap(({ sources }) => sources));
  const loose = pieces.filter((piece) => !taken.has(piece) && !piece.vertical);
  return intoColumns([...loose, ...ruled], size)
    .flatMap((column) => runsOf(column, (_, item) => !isTable(item)))
    .flatMap((stretch) => findAlignedTables(stretch.filter(isPiece), level, size));
}

function isHeadOf(table: Grid, head: Grid) {
  return (
    table.top < head.bottom &&
    head.top < table.ys[1]! &&
    table.ys.length >= head.ys.length + 2 &&
    table.xs.length > 3 &&
    table.xs.length >= head.xs.length &&
    overlapX(table, head) > 0.8 * Math.max(widthOf(table), widthOf(head))
  );
}
