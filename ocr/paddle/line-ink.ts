import { histogram, otsu, percentile, type Grey } from '../pixels/grey.ts';

// Finds the ink in a picture that has one line of text along its middle.

const LEAST_CONTRAST = 16;

/** The rows from `top` up to but not including `bottom`. */
export interface Band {
  top: number;
  bottom: number;
}

/** Stretches the contrast in place, and inverts light text on a dark ground. Undefined if blank. */
export function blackOnWhite(picture: Grey, bolden: boolean): Grey | undefined {
  const { data, width, height } = picture;
  const middle = (share: number) => {
    const skipped = Math.round((height * (1 - share)) / 2);
    return histogram(data.subarray(skipped * width, (height - skipped) * width));
  };
  const counts = middle(0.5);
  const [darkest, lightest] = [percentile(counts, 0.005), percentile(counts, 0.995)];
  if (lightest - darkest < LEAST_CONTRAST) return undefined;

  // There is always more ground than ink.
  const inverted = percentile(middle(0.75), 0.62) <= otsu(counts);
  const bolder = Math.min(percentile(counts, 0.03), darkest + 0.35 * (lightest - darkest));
  const black = bolden ? bolder : darkest;
  const [ink, paper] = inverted
    ? [lightest, percentile(counts, 0.2)]
    : [black, Math.max(black + 1, percentile(counts, 0.8))];
  const levels = new Uint8ClampedArray(256).map((_, grey) => (255 * (grey - ink)) / (paper - ink));
  for (let at = 0; at < data.length; at++) data[at] = levels[data[at]!]!;
  return picture;
}

/** Paints out the upright rules of a table, which read as 1 or I, and says where they were. */
export function eraseCrossingRules({ data, width, height }: Grey, { top, bottom }: Band): number[] {
  const rules: number[] = [];
  // A rule may end at the border of its cell, short of the top or the bottom of the picture.
  const crosses = (x: number, from: number, to: number) => {
    for (let at = from * width + x; at < to * width; at += width) {
      if (Math.min(data[at - 1] ?? 255, data[at]!, data[at + 1] ?? 255) > 150) return false;
    }
    return true;
  };
  const [above, below] = [Math.max(0, top - 2), Math.min(height, bottom + 2)];
  for (let x = 0; x < width; x++) {
    if (crosses(x, 0, below) || crosses(x, above, height)) rules.push(x);
  }
  for (const x of rules) {
    const [from, to] = [Math.max(0, x - 1), Math.min(width, x + 2)];
    for (let y = 0; y < height; y++) data.fill(255, y * width + from, y * width + to);
  }
  return rules;
}

/** Text changes quickly along a row, where a rule or a shaded band does not change at all. */
export function inkRows({ data, width, height }: Grey): Band {
  const activity = Array.from({ length: height }, (_, y) => {
    let sum = 0;
    for (let at = y * width; at < (y + 1) * width - 2; at++) {
      const change = data[at]! - data[at + 2]!;
      sum += change * change;
    }
    return sum;
  });
  const middle = height / 2;
  // A dash or 一 is no measure of its line, and neither is ink that runs on into the next one.
  const [least, most] = [Math.round(0.14 * height), Math.round(0.4 * height)];
  const core = activity.slice(middle - least, middle + least).reduce((a, b) => a + b) / (2 * least);

  // Between close lines it never falls to nothing, so each side is judged by its own quietest row.
  const reach = (rows: number[]) => {
    const quietest = Math.min(...rows.slice(least, most + 3));
    const end = rows.findIndex((row, y) => y >= least && row <= quietest + 0.1 * (core - quietest));
    return end < 0 ? most : Math.min(most, end);
  };
  const top = middle - reach(activity.slice(0, middle).reverse());
  return { top, bottom: middle + reach(activity.slice(middle)) };
}

/** The columns that hold ink, and the middle one of each separate patch of it. */
export function inkColumns({ data, width }: Grey, { top, bottom }: Band) {
  const darkest = new Uint8Array(width).fill(255);
  const lightest = new Uint8Array(width);
  for (let y = top + 1; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      const grey = data[y * width + x]!;
      if (grey < darkest[x]!) darkest[x] = grey;
      if (grey > lightest[x]!) lightest[x] = grey;
    }
  }

  const inked: number[] = [];
  const patches: number[] = [];
  for (let x = 0, start = 0; x < width; x++) {
    if (darkest[x]! < 110 || lightest[x]! - darkest[x]! > 60) inked.push(x);
    if (darkest[x]! >= 110) start = x + 1;
    else if ((darkest[x + 1] ?? 255) >= 110) patches.push((start + x) >> 1);
  }
  return { inked, patches };
}
