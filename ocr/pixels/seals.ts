import type { Pixels } from '../../documents/pages/document.ts';
import type { Box } from '../page.ts';
import { boxOfBlob, findBlobs } from './blobs.ts';
import type { Grey } from './grey.ts';

/** Red is gathered in cells of this many pixels, which bridges the strokes that cross a seal. */
const CELL = 6;
const REDNESS = 45;
const BLACK = 110;

/**
 * The page in grey, without the red seals that are stamped over its text. Other red, such as a due
 * date or a negative amount, stays.
 */
export function inkOf(pixels: Pixels): Grey {
  const { data, width, height } = pixels;
  if (pixels.channels === 1) return { data, width, height };

  const grey = new Uint8Array(width * height);
  const columns = Math.ceil(width / CELL);
  const red = new Uint8Array(columns * Math.ceil(height / CELL));
  for (let y = 0, at = 0; y < height; y++) {
    const cells = Math.floor(y / CELL) * columns;
    for (let x = 0; x < width; x++, at++) {
      const r = data[3 * at]!;
      const g = data[3 * at + 1]!;
      const b = data[3 * at + 2]!;
      grey[at] = (77 * r + 150 * g + 29 * b) >> 8;
      if (r - g > REDNESS && r - b > REDNESS / 2) red[cells + Math.floor(x / CELL)]!++;
    }
  }

  const boxes = findBlobs(red, columns, 1).map((blob) => boxOfBlob(blob).map((n) => n * CELL));
  for (const box of (boxes as Box[]).filter((box) => isSealOverText(pixels, box))) {
    // Through a red filter, red ink is nearly as light as paper.
    for (const at of pixelsIn(box, pixels)) {
      const [r, g] = [data[3 * at]!, data[3 * at + 1]!];
      grey[at] = r > BLACK ? Math.min(255, r + Math.max(0, r - g) / 2) : r;
    }
  }
  return { data: grey, width, height };
}

function isSealOverText(pixels: Pixels, box: Box) {
  const [, , width, height] = box;
  const side = Math.min(pixels.width, pixels.height);
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  if (shorter < 0.035 * side || longer > 0.4 * side || longer > 1.8 * shorter) return false;

  let black = 0;
  for (const at of pixelsIn(box, pixels)) if (pixels.data[3 * at]! < BLACK) black++;
  return black > 0.01 * width * height;
}

function* pixelsIn([left, top, width, height]: Box, page: Pixels) {
  for (let y = top; y < Math.min(top + height, page.height); y++) {
    for (let x = left; x < Math.min(left + width, page.width); x++) yield y * page.width + x;
  }
}
