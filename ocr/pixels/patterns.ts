import type { Box } from '../page.ts';
import { boxOfBlob, findBlobs } from './blobs.ts';
import { histogram, percentile, type Grey } from './grey.ts';
import type { View } from './view.ts';

/** On an A4 page drawn this long, a cell is 2.5 mm. */
const LENGTH = 600;
const CELL = 5;
/** Each square of four cells is judged as one. */
const SQUARE = 2 * CELL;
const LEAST_DARKNESS = 0.3;
const LEAST_FLICKER = 14;
const MOST_BLOCKS = 64;

/** The blocks outside `text` that are dark and finely patterned, as QR codes and barcodes are. */
export function findPatterns(view: View, text: Box[]): Box[] {
  const small = view.thumbnail(LENGTH);
  const scale = (CELL * view.sheet.width) / small.width;
  const paper = percentile(histogram(small.data), 0.8);
  const [columns, rows] = [
    Math.floor((small.width - 1) / CELL),
    Math.floor((small.height - 1) / CELL),
  ];

  const free = new Uint8Array(columns * rows).fill(1);
  for (const box of text) {
    const [x, y, width, height] = box.map((value) => value / scale) as Box;
    const [left, right] = [Math.max(0, Math.round(x)), Math.min(columns, Math.round(x + width))];
    for (let row = Math.max(0, Math.round(y)); row < Math.round(y + height); row++) {
      free.fill(0, row * columns + left, row * columns + Math.max(left, right));
    }
  }

  const squares = free.map((_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const isFree = free[at] && free[at + 1] && free[at + columns] && free[at + columns + 1];
    if (!isFree || column === columns - 1) return 0;
    return Number(isPatterned(small, (row * small.width + column) * CELL, paper));
  });
  return findBlobs(squares, columns, 0)
    .map(boxOfBlob)
    .map(([x, y, width, height]): Box => [
      x * scale,
      y * scale,
      (width + 1) * scale,
      (height + 1) * scale,
    ])
    .sort((a, b) => b[2] * b[3] - a[2] * a[3])
    .slice(0, MOST_BLOCKS);
}

function isPatterned({ data, width }: Grey, first: number, paper: number) {
  let sum = 0;
  for (let y = 0; y < SQUARE; y++) {
    for (let x = 0; x < SQUARE; x++) sum += data[first + y * width + x]!;
  }
  if (sum / SQUARE ** 2 > (1 - LEAST_DARKNESS) * paper) return false;

  // Change that is undone again within the square, which the edge of a dark band is not.
  const flicker = (along: number, across: number) => {
    let total = 0;
    for (let line = 0, start = first; line < SQUARE; line++, start += across) {
      for (let at = start; at < start + SQUARE * along; at += along) {
        total += Math.abs(data[at + along]! - data[at]!);
      }
      total -= Math.abs(data[start + SQUARE * along]! - data[start]!);
    }
    return total / SQUARE ** 2;
  };
  return Math.max(flicker(1, width), flicker(width, 1)) > LEAST_FLICKER;
}
