import type { Grey } from './grey.ts';

const DEGREE = Math.PI / 180;
const MOST_POINTS = 12_000;
const EDGE_CONTRAST = 24;

/**
 * How far clockwise of level a page's lines run, in radians within ±45°: the angle at which its
 * ink falls most sharply into rows and columns. Give it a picture about 800 pixels long.
 */
export function findSkew(page: Grey): number {
  const points = inkPoints(page);
  if (points.length < 200) return 0;
  const reach = page.width + page.height;
  const best = (around: number, span: number, step: number, bin: number, stride: number) => {
    const angles = Array.from(
      { length: (2 * span) / step + 1 },
      (_, i) => around - span + i * step,
    );
    const scores = angles.map((angle) => sharpness(points, angle * DEGREE, reach, bin, stride));
    return angles[scores.indexOf(Math.max(...scores))]!;
  };
  const coarse = best(0, 45, 1, 4, 3);
  const fine = best(best(coarse, 1.5, 0.25, 2, 1), 0.25, 0.0625, 1, 1);

  // Without a clear peak there are no lines, as in a picture or a lone word.
  const at = (angle: number) => sharpness(points, angle * DEGREE, reach, 2, 1);
  return at(fine) > 1.5 * Math.min(at(fine - 10), at(fine + 10)) ? fine * DEGREE : 0;
}

/** Pixels darker than a near neighbour, as x, y pairs: strokes, but not the inside of dark areas. */
function inkPoints({ data, width, height }: Grey) {
  const found: number[] = [];
  // The edges of the picture are level whatever the page does, so stay clear of them.
  const margin = 2 + Math.round(0.015 * Math.min(width, height));
  for (let y = margin; y < height - margin; y++) {
    for (let at = y * width + margin; at < (y + 1) * width - margin; at++) {
      const limit = data[at]! + EDGE_CONTRAST;
      if (data[at + 2]! > limit || data[at + 2 * width]! > limit) found.push(at);
    }
  }

  const count = Math.min(found.length, MOST_POINTS);
  const points = new Float32Array(2 * count);
  for (let index = 0; index < count; index++) {
    const at = found[Math.floor((index * found.length) / count)]!;
    // Spread each point over its pixel, or the pixel grid itself would look like level lines.
    points[2 * index] = (at % width) + ((index * 0.754878) % 1);
    points[2 * index + 1] = Math.floor(at / width) + ((index * 0.56984) % 1);
  }
  return points;
}

function sharpness(
  points: Float32Array,
  angle: number,
  reach: number,
  bin: number,
  stride: number,
) {
  const [cos, sin] = [Math.cos(angle) / bin, Math.sin(angle) / bin];
  const middle = Math.ceil(reach / bin);
  const [rows, columns] = [new Int32Array(2 * middle), new Int32Array(2 * middle)];
  for (let at = 0; at < points.length; at += 2 * stride) {
    const x = points[at]!;
    const y = points[at + 1]!;
    rows[(middle + y * cos - x * sin) | 0]!++;
    columns[(middle + x * cos + y * sin) | 0]!++;
  }
  let sum = 0;
  for (let at = 1; at < rows.length; at++) {
    sum += (rows[at]! - rows[at - 1]!) ** 2 + (columns[at]! - columns[at - 1]!) ** 2;
  }
  return sum;
}
