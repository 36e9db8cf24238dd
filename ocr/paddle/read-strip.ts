import type { Fragment } from '../fragment.ts';
import type { View } from '../pixels/view.ts';
import { fragmentsOf } from './fragments.ts';
import { pictureOf, type LinePicture } from './line-picture.ts';
import { evidence, meanProbability, POOR_LINE, type LineReader } from './line-reader.ts';
import type { Guess } from './recognizer.ts';
import { halvesOf, reversed, runsDown, stretchOf, type Strip } from './strip.ts';
import { standUp } from './vertical.ts';

/** `size` is that of the page's ordinary characters. */
export function readStrip(
  reader: LineReader,
  view: View,
  strip: Strip,
  size: number,
): Promise<Fragment[]> {
  return (runsDown(strip) ? readTall : readLevel)(reader, view, strip, size);
}

async function readLevel(reader: LineReader, view: View, strip: Strip, size: number) {
  const line = pictureOf(view, strip, { bolden: reader.script === 'latin' });
  if (!line) return [];
  const guesses = await reader.read(line);
  const mayBeTwo = meanProbability(guesses) < POOR_LINE && line.strip.thickness > 1.8 * size;
  if (!mayBeTwo) return fragmentsOf(line, guesses);

  // Two lines set close in one cell may be found as one.
  const halves = [];
  for (const half of halvesOf(line.strip)) {
    const picture = pictureOf(view, half);
    if (picture) halves.push({ picture, read: await reader.read(picture) });
  }
  return evidence(halves.flatMap(({ read }) => read)) > 2 * evidence(guesses) + 2
    ? halves.flatMap(({ picture, read }) => fragmentsOf(picture, read))
    : fragmentsOf(line, guesses);
}

/** A tall strip is vertical Japanese, a label on its side, a column of digits or one thin digit. */
async function readTall(reader: LineReader, view: View, strip: Strip, size: number) {
  const line = pictureOf(view, strip, { keepGaps: true });
  if (!line) return [];
  const lying = await reader.glance(line);
  const upright = await reader.read(standUp(line, lying));
  const readings = [
    { line, guesses: upright },
    { line, guesses: lying },
  ];
  if (readings.every(({ guesses }) => guesses.length < 3 || meanProbability(guesses) < 0.9)) {
    for (const way of [reversed(strip), crossways(strip)]) {
      const other = pictureOf(view, way);
      if (other) readings.push({ line: other, guesses: await reader.read(other) });
    }
  }
  const best = readings.reduce((a, b) => (evidence(b.guesses) > evidence(a.guesses) + 0.5 ? b : a));
  const isColumnOfDigits =
    best.guesses === upright && upright.every(({ text }) => /[\d ]/.test(text));
  if (!isColumnOfDigits) return fragmentsOf(best.line, best.guesses);

  const cells = [];
  for (const guess of upright.filter(({ text }) => text !== ' ')) {
    cells.push(...(await readLevel(reader, view, cellAround(line, guess, size), size)));
  }
  return cells;
}

/** The same rectangle, to be read from left to right. */
function crossways(strip: Strip): Strip {
  return { ...strip, angle: 0, length: strip.thickness, thickness: strip.length };
}

function cellAround(line: LinePicture, { at }: Guess, size: number) {
  const [middle, reach] = [line.alongStrip(at), (0.75 * size) / line.strip.length];
  return crossways(stretchOf(line.strip, middle - reach, middle + reach));
}
