import type { Grey } from '../pixels/grey.ts';
import type { Point } from '../pixels/homography.ts';
import { legible, type Legible } from './line-picture.ts';
import type { Guess } from './recognizer.ts';

/** Pixels to the height of the line's ink, and to the side of a character's square. */
const INK = 32;
const SIDE = 40;

/** How tall a small kana is made, in heights of the ink. */
const SMALL_KANA = 0.66;

/** What is set upright in a vertical line. Brackets, ー and Latin words already lie along it. */
const UPRIGHT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。]/u;

/**
 * A vertical line as a horizontal one. The model reads it lying on its side too, which gives
 * `lying`, but then drops small kana and marks. Places along both lines are the same.
 */
export function standUp(line: Legible, lying: Guess[]): Legible {
  const width = Math.round(line.length * INK);
  const source = line.draw(0, 1, { width, height: SIDE, fill: INK / SIDE });
  const { first, pitch } = findSquares(source);
  const data = new Uint8Array(width * SIDE).fill(255);

  for (let start = first; start < width; start += pitch) {
    const ink = inkIn(source, Math.round(start), Math.round(start + pitch));
    const seen = lying.filter(({ at }) => at * width >= start && at * width < start + pitch);
    const middle = Math.round(start + pitch / 2);
    const move = movement(ink, middle, seen);
    for (const { x, y, grey } of ink) {
      const [toX, toY] = move(x - middle, y - SIDE / 2);
      const at = (toY + SIDE / 2) * width + middle + toX;
      const inside = middle + toX >= 0 && middle + toX < width && Math.abs(toY + 0.5) < SIDE / 2;
      if (inside) data[at] = Math.min(data[at]!, grey);
    }
  }
  const band = { top: (SIDE - INK) / 2, bottom: (SIDE + INK) / 2 };
  return legible({ data, width, height: SIDE }, band, []);
}

/** Japanese is set at an even pitch: the one whose cuts cross the least ink. */
function findSquares({ data, width, height }: Grey) {
  const ink = new Float32Array(width);
  for (let at = 0; at < width * height; at++) ink[at % width]! += 255 - data[at]!;
  const near = (x: number) =>
    [-2, -1, 0, 0, 1, 2].reduce((sum, step) => sum + (ink[x + step] ?? 0), 0);
  const nearby = Array.from(ink, (_, x) => near(x));

  let best = { first: 0, pitch: INK, cost: Infinity };
  for (let pitch = 0.95 * INK; pitch < 1.7 * INK; pitch += INK / width / 0.25) {
    for (let first = 0.25 * INK; first > -0.6 * INK; first--) {
      let [sum, cuts] = [0, 0];
      for (let x = first; x < width + 0.5 * INK; x += pitch, cuts++)
        sum += nearby[Math.round(x)] ?? 0;
      if (sum / cuts < best.cost) best = { first, pitch, cost: sum / cuts };
    }
  }
  return best;
}

function inkIn({ data, width, height }: Grey, from: number, to: number) {
  const ink = [];
  for (let y = 0; y < height; y++) {
    for (let x = Math.max(0, from); x < Math.min(width, to); x++) {
      const grey = data[y * width + x]!;
      if (grey < 240) ink.push({ x, y, grey });
    }
  }
  return ink;
}

/** Takes a square's pixels, counted from its centre, to where a horizontal line has them. */
function movement(
  ink: ReturnType<typeof inkIn>,
  middle: number,
  seen: Guess[],
): (x: number, y: number) => Point {
  const dark = ink.filter(({ grey }) => grey < 128);
  const extent = (values: number[]) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { size: (most - least) / INK, offset: (least + most) / 2 / INK };
  };
  const along = extent(dark.map(({ x }) => x - middle));
  const across = extent(dark.map(({ y }) => y - SIDE / 2));

  const isDash = across.size < 0.3 && along.size > 0.55;
  const isBracket = along.size < 0.45 && across.size > 0.55 && Math.abs(along.offset) > 0.17;
  const isForeign =
    seen.length > 0 &&
    seen.every(({ text, probability }) => probability > 0.8 && !UPRIGHT.test(text));
  const isOne = along.size < 0.25 && across.size > 0.6;
  const isStop = along.size < 0.4 && across.size < 0.4 && across.offset < -0.15;
  if (!isStop && (isDash || isBracket || (isForeign && !isOne))) return (x, y) => [x, y];

  // Stops and small kana stand at the top right of their square here, and there on the baseline.
  const isSmall = along.size < 0.86 && across.size < 0.82 && across.offset < -0.09;
  if (!isStop && !isSmall) return (x, y) => [-y - 1, x];

  // Some fonts' small kana are barely smaller, and the model needs them to be plainly so.
  const scale = Math.min(1, SMALL_KANA / along.size);
  const left = isStop ? 0.62 : -across.offset;
  const foot = along.offset + along.size / 2;
  return (x, y) => [
    Math.round((-y - left * INK) * scale),
    Math.round((x - foot * INK) * scale + 0.48 * INK),
  ];
}
