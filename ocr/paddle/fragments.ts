import { correct } from '../corrections.ts';
import { isJapanese, tidySpaces, toFragment, type Fragment } from '../fragment.ts';
import { project, projectBox } from '../pixels/homography.ts';
import type { LinePicture, Piece } from './line-picture.ts';
import { meanProbability } from './line-reader.ts';
import type { Guess } from './recognizer.ts';
import { ontoStrip, runsDown } from './strip.ts';

/** Below this, a line is specks or a picture. */
const LEAST_PROBABILITY = 0.5;

/** A line that was read, as one fragment for each of its pieces. */
export function fragmentsOf(line: LinePicture, guesses: Guess[]): Fragment[] {
  if (meanProbability(guesses) < LEAST_PROBABILITY) return [];
  const pieceOf = ({ at }: Guess) =>
    line.pieces.find(({ until }) => at <= until) ?? line.pieces.at(-1)!;
  const pieces = [...Map.groupBy(guesses, pieceOf)];

  const isLetterSpaced = pieces.every(([{ ruled }, read]) => {
    const text = read
      .map((guess) => guess.text)
      .join('')
      .trim();
    return !ruled && text.length === 1 && isJapanese(text);
  });
  const fragments = isLetterSpaced
    ? [fragmentOf(line, { start: pieces[0]![0].start, end: pieces.at(-1)![0].end }, guesses)]
    : pieces.map(([piece, read]) => fragmentOf(line, piece, read));
  return fragments.filter((fragment) => !isSpeck(fragment));
}

/** A doubtful digit or kanji may be handwriting. A doubtful letter or two is dirt. */
function isSpeck({ text, confidence }: Fragment) {
  return text === '' || (confidence < 0.75 && /^[^\p{N}\p{Lo}]{1,4}$/u.test(text));
}

function fragmentOf(line: LinePicture, piece: Pick<Piece, 'start' | 'end'>, guesses: Guess[]) {
  const vertical = runsDown(line.strip);
  const map = ontoStrip(line.strip);
  const position = (along: number) => project(map, [along, 0.5])[vertical ? 1 : 0];
  // A label that runs up the page is still placed from top to bottom.
  const [first, last] = [position(piece.start), position(piece.end)].sort((a, b) => a - b) as [
    number,
    number,
  ];
  const within = (value: number) => Math.min(last, Math.max(first, value));

  const centres = guesses.map(({ at }) => within(position(line.alongStrip(at))));
  const reach = 0.55 * line.strip.thickness;
  const characters = guesses.map(({ text }, index) => {
    const centre = centres[index]!;
    const neighbours = [centres[index - 1], centres[index + 1]].filter(
      (other) => other !== undefined,
    );
    const halfways = neighbours.map((other) => (centre + other) / 2);
    const start = Math.max(centre - reach, ...halfways.filter((halfway) => halfway < centre));
    const end = Math.min(centre + reach, ...halfways.filter((halfway) => halfway > centre));
    return { text, start: within(start), end: within(end) };
  });

  const box = projectBox(map, [piece.start, -0.1, piece.end - piece.start, 1.2]);
  return toFragment(correct(tidySpaces(characters)), {
    box,
    vertical,
    confidence: confidenceOf(guesses),
  });
}

/** One wrong digit spoils an amount, so the weakest character counts as much as all together. */
function confidenceOf(guesses: Guess[]) {
  const inked = guesses
    .filter(({ text }) => text !== ' ')
    .map((guess) => ({ ...guess, probability: guess.probability + guess.twin }));
  return (meanProbability(inked) + Math.min(1, ...inked.map((guess) => guess.probability))) / 2;
}
