import type { Box } from '../page.ts';

/** Pixels in one row, from `start` up to but not including `end`. */
export interface Span {
  y: number;
  start: number;
  end: number;
}

/** The groups of touching pixels that are over `threshold`, each as its spans from the top. */
export function findBlobs(values: Uint8Array | Float32Array, width: number, threshold: number) {
  const spans: Span[] = [];
  const parents: number[] = [];
  const rootOf = (index: number) => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index]!]!;
    return index;
  };

  for (let y = 0, above = 0; y * width < values.length; y++) {
    const [row, firstOfRow] = [y * width, spans.length];
    for (let x = 0; x < width; x++) {
      if (values[row + x]! <= threshold) continue;
      const start = x;
      while (x < width && values[row + x]! > threshold) x++;
      const index = spans.push({ y, start, end: x }) - 1;
      parents.push(index);

      while (above < firstOfRow && spans[above]!.end < start) above++;
      for (let other = above; other < firstOfRow && spans[other]!.start <= x; other++) {
        parents[rootOf(other)] = rootOf(index);
      }
    }
    above = firstOfRow;
  }
  return [...Map.groupBy(spans, (_, index) => rootOf(index)).values()];
}

export const areaOf = (blob: Span[]) => blob.reduce((sum, { start, end }) => sum + end - start, 0);

export function boxOfBlob(blob: Span[]): Box {
  const left = blob.reduce((least, { start }) => Math.min(least, start), Infinity);
  const right = blob.reduce((most, { end }) => Math.max(most, end), 0);
  return [left, blob[0]!.y, right - left, blob.at(-1)!.y + 1 - blob[0]!.y];
}
