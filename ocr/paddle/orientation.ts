import { isJapanese } from '../fragment.ts';
import type { View } from '../pixels/view.ts';
import { pictureOf, type LinePicture } from './line-picture.ts';
import { evidence, LineReader, type Script } from './line-reader.ts';
import type { Guess, Recognizer } from './recognizer.ts';
import { reversed, runsDown, stretchOf, type Strip } from './strip.ts';
import { standUp } from './vertical.ts';

const SAMPLES = 6;
/** In thicknesses of the strip. */
const SAMPLE_LENGTH = 6;
/** By how many surely read characters one direction must lead for the sampling to stop. */
const CLEAR_LEAD = 4;

/** Reads samples of a page, for its script and the quarter turns clockwise that stand it upright. */
export async function orient(view: View, strips: Strip[], recognize: Recognizer) {
  const lines = new LineReader(recognize, 'japanese');
  const long = strips.filter(({ length, thickness }) => length > 2 * thickness);
  const extent = (down: boolean) =>
    long.filter((s) => runsDown(s) === down).reduce((sum, s) => sum + s.length / s.thickness, 0);
  const down = extent(true) > extent(false);
  const samples = long
    .filter((strip) => runsDown(strip) === down)
    .sort((a, b) => b.length - a.length)
    .slice(0, SAMPLES)
    .map(sampleOf);

  const forwards: Sample[] = [];
  const backwards: Sample[] = [];
  const total = (read: Sample[]) => read.reduce((sum, { guesses }) => sum + evidence(guesses), 0);
  for (const strip of samples) {
    for (const [read, way] of [
      [forwards, strip],
      [backwards, reversed(strip)],
    ] as const) {
      const line = pictureOf(view, way, { keepGaps: true });
      if (line) read.push({ line, guesses: await lines.glance(line) });
    }
    if (Math.abs(total(forwards) - total(backwards)) >= CLEAR_LEAD) break;
  }

  const isReversed = total(backwards) > 1.1 * total(forwards) + 1;
  const direction = Number(down) + (isReversed ? 2 : 0);
  const read = isReversed ? backwards : forwards;
  const vertical = await isVertical(read, lines);
  const script: Script = read.some(({ guesses }) => guesses.some(({ text }) => isJapanese(text)))
    ? 'japanese'
    : 'latin';
  return { turns: (Number(vertical) - direction + 4) % 4, script };
}

interface Sample {
  line: LinePicture;
  guesses: Guess[];
}

/** From the start, where a whole character begins. */
function sampleOf(strip: Strip) {
  return stretchOf(strip, 0, Math.min(1, (SAMPLE_LENGTH * strip.thickness) / strip.length));
}

/**
 * The model reads a vertical line laid on its side as readily as a horizontal one. Only in a
 * vertical line do the characters still read the same when each is given a quarter turn.
 */
async function isVertical(samples: Sample[], lines: LineReader) {
  let [tried, same] = [0, 0];
  for (const { line, guesses } of samples) {
    const japanese = guesses.filter((guess) => isJapanese(guess.text) && guess.probability > 0.8);
    if (japanese.length < 3 || japanese.length < guesses.length / 2) continue;
    const turned = await lines.glance(standUp(line, []));
    tried += japanese.length;
    same += evidence(turned.filter(({ text }) => japanese.some((guess) => guess.text === text)));
  }
  return same > 0.5 * tried;
}
