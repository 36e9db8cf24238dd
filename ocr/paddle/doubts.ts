import type { Legible } from './line-picture.ts';
import type { Guess } from './recognizer.ts';

const SURE = 0.88;
/** No sum and no context puts a misread name right. */
const SURE_IN_A_NAME = 0.96;
const NAME = /会社|法人|御中|[都道府県].*[市区郡]|\b(BHD|LTD|INC|LLC)\b/i;
const MAYBE_DROPPED = 0.1;
/** How many sure characters on each side of a doubt are read again with it. */
export const CONTEXT = 2;

/** The stretches in doubt, each between the indices of two sure characters or beyond the ends. */
export function findDoubts(guesses: Guess[], line: Legible) {
  const sure = NAME.test(guesses.map(({ text }) => text).join('')) ? SURE_IN_A_NAME : SURE;
  const doubtful = guesses.map(
    ({ text, probability, dropped }) =>
      (probability < sure && text !== ' ') || dropped > MAYBE_DROPPED,
  );
  for (const [start, end] of miscountedNumbers(guesses, line)) doubtful.fill(true, start, end);
  const isAnchor = (index: number) =>
    !doubtful[index] &&
    /[\p{L}\p{N}]/u.test(guesses[index]!.text) &&
    guesses[index]!.text !== guesses[index - 1]?.text &&
    guesses[index]!.text !== guesses[index + 1]?.text;

  const stretches: { before: number; after: number }[] = [];
  for (const index of guesses.keys()) {
    const last = stretches.at(-1);
    if (!doubtful[index] || (last && index < last.after)) continue;
    let [before, after] = [index - 1, index + 1];
    while (before >= 0 && !isAnchor(before)) before--;
    while (after < guesses.length && !isAnchor(after)) after++;
    if (before < CONTEXT) before = -1;
    if (after + CONTEXT >= guesses.length) after = guesses.length;

    if (last && before - last.after < 2 * CONTEXT) last.after = after;
    else stretches.push({ before, after });
  }
  return stretches;
}

/**
 * Telling 000 from 00 takes a blank step between each two, and with no room for one the model
 * drops a digit and is sure of the rest. So each number is checked against the patches it lies on.
 */
function miscountedNumbers(guesses: Guess[], { patches }: Legible) {
  const kinds = guesses.map(({ text }) => (/[\d,.]/.test(text.normalize('NFKC')) ? '0' : '-'));
  const border = (index: number) => {
    const [before, after] = [guesses[index - 1], guesses[index]];
    return before && after ? (before.at + after.at) / 2 : Number(index > 0);
  };
  return [...kinds.join('').matchAll(/0+/g)]
    .map(({ index, 0: run }) => [index, index + run.length] as const)
    .filter(([start, end]) => {
      const count = patches.filter((at) => at > border(start) && at < border(end)).length;
      const repeats = guesses
        .slice(start + 1, end)
        .some(({ text }, i) => text === guesses[start + i]!.text);
      return count > end - start || (repeats && count < end - start);
    });
}
