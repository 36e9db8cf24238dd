import { areaOf, boxOfBlob, findBlobs } from './blobs.ts';
import { histogram, percentile, transpose, type Grey } from './grey.ts';

/** As shares of the page's shorter side. No stroke of a character is as long. */
const SHORTEST_RULE = 0.04;
const THICKEST_RULE = 0.005;

/** A copy of a level page with its ruling lines painted out. */
export function withoutRules(page: Grey): Grey {
  const paper = percentile(histogram(page.data), 0.75);
  const clean = { ...page, data: page.data.slice() };
  const side = Math.max(1400, Math.min(page.width, page.height));
  const paint = (source: Grey, set: (along: number, across: number) => void) => {
    for (const { y, start, end } of levelRules(source, 0.72 * paper, side).flat()) {
      // A scanned line has soft edges, which would be left as two faint lines.
      for (let row = Math.max(0, y - 2); row <= Math.min(source.height - 1, y + 2); row++) {
        for (let x = start; x < end; x++) set(x, row);
      }
    }
  };
  paint(page, (x, y) => (clean.data[y * page.width + x] = paper));
  paint(transpose(page), (y, x) => (clean.data[y * page.width + x] = paper));
  return clean;
}

function levelRules({ data, width, height }: Grey, inkLevel: number, side: number) {
  const inLongRun = new Uint8Array(data.length);
  for (let y = 0; y < height; y++) {
    const [first, last] = [y * width, (y + 1) * width];
    for (let at = first; at < last; at++) {
      const start = at;
      while (at < last && data[at]! < inkLevel) at++;
      if (at - start >= SHORTEST_RULE * side) inLongRun.fill(1, start, at);
    }
  }
  return findBlobs(inLongRun, width, 0).filter(
    (blob) => areaOf(blob) / boxOfBlob(blob)[2] <= THICKEST_RULE * side,
  );
}
