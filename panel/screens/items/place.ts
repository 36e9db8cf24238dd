import type { Answers } from '../../server/call.ts';

export type Ocr = Answers['GET /items/:id/ocr'];
export type OcrPage = NonNullable<Ocr['pages']>[number];

export interface Place {
  page: number;
  /** `[x, y, width, height]` on the page as it was read: upright, level and flat. */
  box?: readonly number[];
}

/** How often the stored page must turn clockwise to stand upright. */
export const quarterTurns = (page?: OcrPage) =>
  ((Math.round((page?.rotation ?? 0) / 90) % 4) + 4) % 4;

/** A box's corners on the page's image, in fractions of its size, as the points of an SVG polygon. */
export function outlineOf([x = 0, y = 0, width = 0, height = 0]: readonly number[], page: OcrPage) {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 1] = page.to_stored ?? [];
  const margin = (page.width ?? 0) / 200;
  const [left, top, right, bottom] = [
    x - margin,
    y - margin,
    x + width + margin,
    y + height + margin,
  ];

  function onImage(across: number, down: number) {
    const w = g * across + h * down + i;
    let [u, v] = [(a * across + b * down + c) / w, (d * across + e * down + f) / w];
    for (let turn = 0; turn < quarterTurns(page); turn++) [u, v] = [1 - v, u];
    return `${u},${v}`;
  }
  return [
    onImage(left, top),
    onImage(right, top),
    onImage(right, bottom),
    onImage(left, bottom),
  ].join(' ');
}
