import { transpose, type Grey } from './grey.ts';

/** A change between neighbouring pixels that is more than the grain of the paper. */
const CHANGE = 14;

export interface Compact {
  picture: Grey;
  /** Which of the original's rows and columns are left. */
  rows: number[];
  columns: number[];
}

/**
 * Shortens to `gap` pixels every stretch of rows or columns in which nothing changes: margins,
 * blank halves and empty table cells. Both sides come out as multiples of `multiple`.
 */
export function compact(page: Grey, gap: number, multiple: number): Compact {
  const rows = changingRows(page, gap, multiple);
  const sideways = transpose(pickRows(page, rows));
  const columns = changingRows(sideways, 1.5 * gap, multiple);
  return { picture: transpose(pickRows(sideways, columns)), rows, columns };
}

function changingRows({ data, width, height }: Grey, gap: number, multiple: number) {
  const changes = (y: number) => {
    for (let at = y * width; at < (y + 1) * width; at++) {
      if (Math.abs(data[at]! - data[at - width]!) > CHANGE) return true;
    }
    return false;
  };
  const distances = Array.from({ length: height }, (_, y) => (y > 0 && changes(y) ? 0 : height));
  for (let y = 1; y < height; y++) distances[y] = Math.min(distances[y]!, distances[y - 1]! + 1);
  for (let y = height - 2; y >= 0; y--) {
    distances[y] = Math.min(distances[y]!, distances[y + 1]! + 1);
  }

  const needed = distances.filter((distance) => distance <= gap / 2).length;
  const count = Math.max(1, Math.ceil(needed / multiple)) * multiple;
  const nearestFirst = [...distances.keys()].sort((a, b) => distances[a]! - distances[b]!);
  return Array.from({ length: count }, (_, i) => nearestFirst[i] ?? height - 1).sort(
    (a, b) => a - b,
  );
}

function pickRows({ data, width }: Grey, rows: number[]): Grey {
  const out = new Uint8Array(width * rows.length);
  for (const [at, y] of rows.entries())
    out.set(data.subarray(y * width, (y + 1) * width), at * width);
  return { data: out, width, height: rows.length };
}
