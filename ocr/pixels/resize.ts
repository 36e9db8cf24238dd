import type { Box } from '../page.ts';
import { transpose, type Grey } from './grey.ts';

/** A part of `source` at another size, with each axis filtered to suit its own scale. */
export function resize(source: Grey, part: Box, width: number, height: number): Grey {
  const [left, top, partWidth, partHeight] = part;
  const rows = resizeRows(source, top, partHeight, height);
  return transpose(resizeRows(transpose(rows), left, partWidth, width));
}

/** A triangle filter. Rows beyond the source repeat its first or last. */
function resizeRows({ data, width, height }: Grey, top: number, span: number, rows: number): Grey {
  const step = span / rows;
  const radius = Math.max(1, 0.8 * step);
  const out = new Uint8Array(width * rows);
  const sums = new Float32Array(width);
  for (let row = 0; row < rows; row++) {
    const centre = top + (row + 0.5) * step - 0.5;
    let total = 0;
    sums.fill(0);
    for (let y = Math.ceil(centre - radius); y <= centre + radius; y++) {
      const weight = 1 - Math.abs(y - centre) / radius;
      const first = Math.min(height - 1, Math.max(0, y)) * width;
      for (let x = 0; x < width; x++) sums[x]! += weight * data[first + x]!;
      total += weight;
    }
    const scale = 1 / total;
    for (let x = 0; x < width; x++) out[row * width + x] = sums[x]! * scale + 0.5;
  }
  return { data: out, width, height: rows };
}
