import type { Box, Homography } from '../page.ts';

export type Point = [x: number, y: number];

/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

export const scaling = (x: number, y: number): Homography => [x, 0, 0, 0, y, 0, 0, 0, 1];

export const translation = (x: number, y: number): Homography => [1, 0, x, 0, 1, y, 0, 0, 1];

/** Clockwise on a page whose y runs down. */
export function rotation(radians: number): Homography {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cos, -sin, 0, sin, cos, 0, 0, 0, 1];
}

/** The map that applies each of `steps` in turn. */
export function chain(...steps: Homography[]): Homography {
  return steps.reduce((first, second) => {
    const product = second.map((_, at) => {
      const [row, column] = [at - (at % 3), at % 3];
      return [0, 1, 2].reduce((sum, k) => sum + second[row + k]! * first[k * 3 + column]!, 0);
    });
    return product as Homography;
  });
}

export function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  const adjugate = [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ].flat();
  const determinant = a * adjugate[0]! + b * adjugate[3]! + c * adjugate[6]!;
  return adjugate.map((value) => value / determinant) as Homography;
}

export function project([a, b, c, d, e, f, g, h, i]: Homography, [x, y]: Point): Point {
  const w = g * x + h * y + i;
  return [(a * x + b * y + c) / w, (d * x + e * y + f) / w];
}

/** Takes the unit square to `corners` (Heckbert's closed form). */
export function squareTo([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): Homography {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - sumY * (x3 - x2)) / determinant;
  const h = (sumY * (x1 - x2) - sumX * (y1 - y2)) / determinant;
  const across = [x1 - x0 + g * x1, x3 - x0 + h * x3, x0] as const;
  const down = [y1 - y0 + g * y1, y3 - y0 + h * y3, y0] as const;
  return [...across, ...down, g, h, 1];
}

export function cornersOf([x, y, width, height]: Box): Corners {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function boxAround(points: Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left, top, right - left, bottom - top];
}

export function projectBox(map: Homography, box: Box): Box {
  return boxAround(cornersOf(box).map((corner) => project(map, corner)));
}

/** How much of the smaller of two boxes lies within the other, from 0 to 1. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[1] + a[3], b[1] + b[3]) - Math.max(a[1], b[1]);
  return width > 0 && height > 0 ? (width * height) / Math.min(a[2] * a[3], b[2] * b[3]) : 0;
}
