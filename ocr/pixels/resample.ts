import type { Homography } from '../page.ts';
import type { Grey } from './grey.ts';

/** Over this many pixels, perspective is as good as linear. */
const RUN = 32;
/** Positions are whole numbers with this many bits of fraction. */
const BITS = 11;
const ONE = 1 << BITS;

/** Bilinear, with pixel centres at half units. What lies off the source is white. */
export function resample(source: Grey, toSource: Homography, width: number, height: number): Grey {
  const [a, b, c, d, e, f, g, h, i] = toSource;
  const out = new Uint8Array(width * height);
  const [lastX, lastY] = [(source.width - 1) * ONE, (source.height - 1) * ONE];

  for (let row = 0; row < height; row++) {
    const v = row + 0.5;
    let [x, y] = [0, 0];
    for (let column = -RUN; column < width; column += RUN) {
      const u = column + RUN + 0.5;
      const scale = ONE / (g * u + h * v + i);
      const nextX = ((a * u + b * v + c) * scale - ONE / 2) | 0;
      const nextY = ((d * u + e * v + f) * scale - ONE / 2) | 0;
      if (column >= 0) {
        const inside =
          Math.min(x, y, nextX, nextY) >= RUN &&
          Math.max(x, nextX) < lastX - RUN &&
          Math.max(y, nextY) < lastY - RUN;
        const at = row * width + column;
        const end = at + Math.min(RUN, width - column);
        const fill = inside ? fillInside : fillNearEdge;
        fill(source, out, at, end, x, y, ((nextX - x) / RUN) | 0, ((nextY - y) / RUN) | 0);
      }
      x = nextX;
      y = nextY;
    }
  }
  return { data: out, width, height };
}

type Fill = (
  source: Grey,
  out: Uint8Array,
  at: number,
  end: number,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
) => void;

const fillInside: Fill = ({ data, width }, out, at, end, x, y, stepX, stepY) => {
  for (; at < end; at++, x = (x + stepX) | 0, y = (y + stepY) | 0) {
    const first = (Math.imul(y >> BITS, width) + (x >> BITS)) | 0;
    const topLeft = data[first]!;
    const bottomLeft = data[first + width]!;
    const upper = (topLeft << BITS) + Math.imul(data[first + 1]! - topLeft, x & (ONE - 1));
    const lower =
      (bottomLeft << BITS) + Math.imul(data[first + width + 1]! - bottomLeft, x & (ONE - 1));
    out[at] = ((upper << BITS) + Math.imul(lower - upper, y & (ONE - 1))) >> (2 * BITS);
  }
};

const fillNearEdge: Fill = (source, out, at, end, x, y, stepX, stepY) => {
  const { data, width, height } = source;
  for (; at < end; at++, x += stepX, y += stepY) {
    const column = (x + ONE / 2) >> BITS;
    const row = (y + ONE / 2) >> BITS;
    if (column > 0 && row > 0 && column < width - 1 && row < height - 1) {
      fillInside(source, out, at, at + 1, x, y, 0, 0);
    } else {
      const onSource = column >= 0 && row >= 0 && column < width && row < height;
      out[at] = onSource ? data[row * width + column]! : 255;
    }
  }
};
