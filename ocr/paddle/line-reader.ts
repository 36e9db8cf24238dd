import { asTwin } from '../twins.ts';
import { CONTEXT, findDoubts } from './doubts.ts';
import type { Legible } from './line-picture.ts';
import { STEP, type Guess, type Recognizer } from './recognizer.ts';

/** How a line is shown to the model: `pitch` columns for each height of its ink. */
interface Look {
  height: number;
  fill: number;
  pitch: number;
  /** Narrow characters need more: at least this many columns for each patch of ink. */
  perPatch: number;
}

/** The model was trained on 48 rows and square characters, but reads most print from far less. */
const LOOKS = {
  japanese: {
    glance: { height: 32, fill: 0.78, pitch: 17, perPatch: 11.5 },
    close: { height: 32, fill: 0.75, pitch: 23, perPatch: 19 },
  },
  latin: {
    glance: { height: 32, fill: 0.74, pitch: 22, perPatch: 15 },
    close: { height: 48, fill: 0.66, pitch: 32, perPatch: 19 },
  },
};

/** For a line that is doubtful all along: much as the model saw lines in training. */
const FULL_LOOK = {
  height: 48,
  fill: 0.66,
  pitch: 30,
  perPatch: 19,
};
export const POOR_LINE = 0.85;

export const meanProbability = (guesses: Guess[]) =>
  guesses.reduce((sum, { probability }) => sum + probability, 0) / (guesses.length || 1);

/** Roughly, how many characters were read beyond doubt. */
export const evidence = (guesses: Guess[]) =>
  guesses.reduce((sum, { text, probability }) => sum + (text === ' ' ? 0 : probability ** 8), 0);

const textOf = (guesses: Guess[]) => guesses.map(({ text }) => text).join('');

/** A row of stars or dashes is a rule, not text, even if a few of them are misread. */
function isOrnament(text: string) {
  const rest = text.replace(/[*＊\-–—=_.・~ ]/g, '');
  return (
    text.trim().length >= 2 &&
    rest.length <= 0.15 * text.length &&
    !/[\dA-Za-z]/.test(rest) &&
    rest.length < 3
  );
}

export type Script = keyof typeof LOOKS;

export class LineReader {
  /** The page's main script. Either reads both. */
  readonly script: Script;
  readonly #recognize: Recognizer;
  readonly #looks: { glance: Look; close: Look };

  constructor(recognize: Recognizer, script: Script) {
    this.script = script;
    this.#looks = LOOKS[script];
    this.#recognize = recognize;
  }

  glance(line: Legible): Promise<Guess[]> {
    return this.#look(line, this.#looks.glance, 0, 1);
  }

  /** Takes a closer look at whatever the glance left in doubt. */
  async read(line: Legible): Promise<Guess[]> {
    const guesses = await this.glance(line);
    if (guesses.length === 0)
      return line.length < 4 ? this.#look(line, this.#looks.close, 0, 1) : guesses;
    if (isOrnament(textOf(guesses))) return [];

    if (meanProbability(guesses) < POOR_LINE) {
      const full = await this.#look(line, FULL_LOOK, 0, 1);
      return meanProbability(full) >= meanProbability(guesses) - 0.05 ? full : guesses;
    }

    const read = [...guesses];
    for (const { before, after } of findDoubts(guesses, line).reverse()) {
      const closer = await this.#lookBetween(line, guesses, before, after);
      if (!closer) return this.#look(line, this.#looks.close, 0, 1);
      const old = guesses.slice(before + 1, after);
      const isAsSure = meanProbability(closer) >= meanProbability(old) - 0.05;
      if (addsRepeats(closer, old)) read.splice(before + 1, old.length, ...closer);
      else if (isAsSure) read.splice(before + 1, old.length, ...weighedAgainst(closer, old));
    }
    return read;
  }

  /** What lies between two sure characters, or the line's ends. Undefined if they are not seen again. */
  async #lookBetween(line: Legible, guesses: Guess[], before: number, after: number) {
    const between = (index: number) => (guesses[index]!.at + guesses[index + 1]!.at) / 2;
    const from = before < CONTEXT ? 0 : between(before - CONTEXT);
    const to = after + CONTEXT >= guesses.length ? 1 : between(after + CONTEXT - 1);
    const seen = await this.#look(line, this.#looks.close, from, to);

    const find = (anchor: Guess) => {
      const distances = seen.map(({ text, at }) =>
        text === anchor.text ? Math.abs(at - anchor.at) * line.length : Infinity,
      );
      const nearest = Math.min(...distances);
      return nearest < 0.8 ? distances.indexOf(nearest) : NaN;
    };
    const start = before < 0 ? 0 : find(guesses[before]!) + 1;
    const end = after >= guesses.length ? seen.length : find(guesses[after]!);
    return start <= end ? seen.slice(start, end) : undefined;
  }

  async #look(line: Legible, look: Look, from: number, to: number) {
    const { height, fill } = look;
    const width = Math.max(3, Math.ceil((to - from) * stepsAlong(line, look))) * STEP;
    const guesses = await this.#recognize(line.draw(from, to, { width, height, fill }));
    return guesses.map((guess) => ({ ...guess, at: from + guess.at * (to - from) }));
  }
}

function stepsAlong({ length, patches }: Legible, { pitch, perPatch }: Look) {
  return Math.min(Math.max(length * pitch, patches.length * perPatch), 3 * length * pitch) / STEP;
}

/** Where a second look overturns a character that the first was fairly sure of, neither is sure. */
function weighedAgainst(closer: Guess[], old: Guess[]) {
  if (closer.length !== old.length) return closer;
  return closer.map((guess, index) => {
    const { text, probability } = old[index]!;
    const isOverturned = probability > POOR_LINE && asTwin(text) !== asTwin(guess.text);
    return isOverturned ? { ...guess, probability: Math.min(guess.probability, POOR_LINE) } : guess;
  });
}

/** Whether `closer` is `old` with more of a repeated digit. */
function addsRepeats(closer: Guess[], old: Guess[]) {
  const once = (guesses: Guess[]) => textOf(guesses).replace(/(\d)\1+/g, '$1');
  return closer.length > old.length && once(closer) === once(old);
}
