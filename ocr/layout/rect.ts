import type { Box } from '../page.ts';

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = (rect: Rect) => rect.right - rect.left;
export const heightOf = (rect: Rect) => rect.bottom - rect.top;
export const centreX = (rect: Rect) => (rect.left + rect.right) / 2;
export const centreY = (rect: Rect) => (rect.top + rect.bottom) / 2;

/** Negative when the two are apart: then it is the gap between them. */
export const overlapX = (a: Rect, b: Rect) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapY = (a: Rect, b: Rect) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function holdsCentreOf(outer: Rect, inner: Rect): boolean {
  const [x, y] = [centreX(inner), centreY(inner)];
  return outer.left <= x && x < outer.right && outer.top <= y && y < outer.bottom;
}

export function around(rects: Rect[]): Rect {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of rects) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export function scaled({ left, top, right, bottom }: Rect, by: number): Rect {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

export function toRect([x, y, width, height]: Box): Rect {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

export function toBox(rect: Rect): Box {
  const [x, y] = [Math.round(rect.left), Math.round(rect.top)];
  return [x, y, Math.round(rect.right) - x, Math.round(rect.bottom) - y];
}
