import type { Rectangle } from './document.ts';

/** A PDF transformation: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export function transform([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** The matrix that applies `first` and then `second`. */
export function compose(first: Matrix, second: Matrix): Matrix {
  const [a, b, c, d, e, f] = first;
  const linear: Matrix = [second[0], second[1], second[2], second[3], 0, 0];
  return [...transform(linear, a, b), ...transform(linear, c, d), ...transform(second, e, f)];
}

export function spanning([x0, y0]: [number, number], [x1, y1]: [number, number]): Rectangle {
  return {
    left: Math.min(x0, x1),
    top: Math.min(y0, y1),
    right: Math.max(x0, x1),
    bottom: Math.max(y0, y1),
  };
}
