import type { Box } from '../page.ts';
import { boxOfBlob, findBlobs } from './blobs.ts';
import type { Grey } from './grey.ts';
import type { View } from './view.ts';

const CELL = 8;
const LEAST_CONTRAST = 60;

/** The boxes of a level page's separate patches of dark ink that are not shaped like rules. */
export function findMarks(view: View): Box[] {
  const small = view.thumbnail(1200);
  const scale = view.sheet.width / small.width;
  const longest = Math.max(small.width, small.height) / 12;
  return findBlobs(inkMask(small), small.width, 0)
    .map(boxOfBlob)
    .filter(([, , width, height]) => {
      const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
      return shorter >= 2 && longer >= 4 && longer <= longest && longer <= 8 * shorter;
    })
    .map((box) => box.map((value) => value * scale) as Box);
}

/** About the height of the page's ordinary characters. */
export function textSize(marks: Box[], sheet: { width: number; height: number }): number {
  // Characters that touch make one long mark, whose thickness is their size.
  const sizes = marks
    .map(([, , w, h]) => (Math.max(w, h) > 2 * Math.min(w, h) ? Math.min(w, h) : Math.max(w, h)))
    .sort((a, b) => a - b);
  // That of 10-point text if the sheet is A4. Large type may have small print beside it.
  const usual = Math.sqrt(sheet.width * sheet.height) / 100;
  return sizes.length < 12 ? usual : Math.min(2 * usual, sizes[Math.floor(0.65 * sizes.length)]!);
}

/** Ink is what is nearer to the darkest than to the lightest pixel around it. */
function inkMask({ data, width, height }: Grey) {
  const [columns, rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  const darkest = new Uint8Array(columns * rows).fill(255);
  const lightest = new Uint8Array(columns * rows);
  for (let y = 0, at = 0; y < height; y++) {
    const first = ((y / CELL) | 0) * columns;
    for (let x = 0; x < width; x++, at++) {
      const cell = first + ((x / CELL) | 0);
      if (data[at]! < darkest[cell]!) darkest[cell] = data[at]!;
      if (data[at]! > lightest[cell]!) lightest[cell] = data[at]!;
    }
  }

  const thresholds = new Uint8Array(columns * rows);
  for (let cell = 0; cell < thresholds.length; cell++) {
    let dark = 255;
    let light = 0;
    for (let near = 0; near < 9; near++) {
      const other = cell + (((near / 3) | 0) - 1) * columns + (near % 3) - 1;
      if (other < 0 || other >= thresholds.length) continue;
      dark = Math.min(dark, darkest[other]!);
      light = Math.max(light, lightest[other]!);
    }
    if (light - dark >= LEAST_CONTRAST) thresholds[cell] = dark + 0.7 * (light - dark);
  }

  const mask = new Uint8Array(data.length);
  for (let y = 0, at = 0; y < height; y++) {
    const first = ((y / CELL) | 0) * columns;
    for (let x = 0; x < width; x++, at++) {
      if (data[at]! < thresholds[first + ((x / CELL) | 0)]!) mask[at] = 1;
    }
  }
  return mask;
}
