import type { Piece } from '../piece.ts';
import { centreY, heightOf, scaled, widthOf, type Rect } from '../rect.ts';
import { isFilled, type Grid } from './grid.ts';
import type { Scan } from './scanned-rules.ts';

// In sizes.
const MARGIN = 0.22;
const SHORTEST = 0.17;
const LONGEST = 1.1;
const THICKEST = 0.17;

const LEAST_CONTRAST = 70;
const CONFIDENCE = 0.8;

/** Engines pass over a dash that stands alone for "none". In an empty cell it is plain to see. */
export function fillInDashes({ cells }: Grid, scan: Scan, size: number): void {
  for (const cell of cells.filter((cell) => !isFilled(cell))) {
    const ink = inkIn(scan, scaled(cell, scan.scale), MARGIN * size * scan.scale);
    if (!ink) continue;
    const mark = scaled(ink, 1 / scan.scale);
    const [length, thickness] = [widthOf(mark) / size, heightOf(mark) / size];
    if (length > Math.max(SHORTEST, 1.7 * thickness) && length < LONGEST && thickness < THICKEST) {
      cell.pieces.push(dashAt(mark, size));
    }
  }
}

/** The bounds of the ink in a cell. Ink that reaches the margin comes from outside it. */
function inkIn({ data, width, height }: Scan, cell: Rect, margin: number): Rect | undefined {
  const [left, right] = [
    Math.ceil(Math.max(0, cell.left) + margin),
    Math.floor(Math.min(width, cell.right) - margin),
  ];
  const [top, bottom] = [
    Math.ceil(Math.max(0, cell.top) + margin),
    Math.floor(Math.min(height, cell.bottom) - margin),
  ];
  const inkLevel = data[top * width + left]! - LEAST_CONTRAST;
  const ink = { left: right, top: bottom, right: left, bottom: top };
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (data[y * width + x]! > inkLevel) continue;
      ink.left = Math.min(ink.left, x);
      ink.top = Math.min(ink.top, y);
      ink.right = Math.max(ink.right, x + 1);
      ink.bottom = y + 1;
    }
  }
  const isInside = ink.left > left && ink.top > top && ink.right < right && ink.bottom < bottom;
  return isInside && ink.right > ink.left ? ink : undefined;
}

function dashAt(mark: Rect, size: number): Piece {
  const { left, right } = mark;
  return {
    left,
    right,
    top: centreY(mark) - size / 2,
    bottom: centreY(mark) + size / 2,
    size,
    text: '-',
    characters: [{ text: '-', start: left, end: right }],
    confidence: CONFIDENCE,
    vertical: false,
  };
}
