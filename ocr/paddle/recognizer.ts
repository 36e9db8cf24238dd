import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PaddleSetup } from '../engine.ts';
import { asTwin } from '../twins.ts';
import type { Grey } from '../pixels/grey.ts';
import { loadNetwork } from './network.ts';

/** The model answers once for every so many columns. */
export const STEP = 8;

export interface Guess {
  text: string;
  /** Where along the picture it was seen, as a share of the width. */
  at: number;
  probability: number;
  /** How likely it is to be its twin instead, which spells the same word. */
  twin: number;
  /** How likely it is that a character beside this one was passed over. */
  dropped: number;
}

export type Recognizer = (line: Grey) => Promise<Guess[]>;

export async function loadRecognizer(setup: PaddleSetup): Promise<Recognizer> {
  const network = await loadNetwork(setup, 'recognizer.onnx', { mean: 0.5, deviation: 0.5 });
  const json = await readFile(join(setup.models, 'alphabet.json'), 'utf8');
  const alphabet = JSON.parse(json) as string[];

  return async (line) => {
    const { classes, probabilities } = await network(line);
    const textAt = (at: number) => alphabet[Number(classes!.data[at])]!;
    const chances = probabilities!.data as Float32Array;
    const steps = Array.from({ length: chances.length / 2 }, (_, step) => ({
      text: textAt(2 * step),
      probability: chances[2 * step]!,
      rival: textAt(2 * step + 1),
      rivalProbability: chances[2 * step + 1]!,
    }));
    return collapse(steps);
  };
}

/** The model's two best answers at one step. An empty text is CTC's blank. */
interface Step {
  text: string;
  probability: number;
  rival: string;
  rivalProbability: number;
}

/** CTC: steps that repeat a class are one character, and only a blank parts two that are alike. */
export function collapse(steps: Step[]): Guess[] {
  const guesses: Guess[] = [];
  let dropped = 0;
  for (let start = 0, end = 0; start < steps.length; start = end) {
    const { text } = steps[start]!;
    while (steps[end]?.text === text) end++;
    const run = steps.slice(start, end);

    // A neighbour that comes second is only the model's doubt about where that neighbour ends.
    const harmless = ['', ' ', text, steps[start - 1]?.text, steps[end]?.text].map(plain);
    const rivals = run.filter(({ rival }) => !harmless.includes(plain(rival)));
    dropped = Math.max(dropped, ...rivals.map((step) => step.rivalProbability));

    if (text !== '') {
      const surest = run.reduce((a, b) => (certainty(b) > certainty(a) ? b : a));
      const probability = certainty(surest);
      const twin = areTwins(text, surest.rival) ? surest.rivalProbability : 0;
      guesses.push({ text, at: (start + end) / 2 / steps.length, probability, twin, dropped });
      dropped = 0;
    }
  }
  const last = guesses.at(-1);
  if (last) last.dropped = Math.max(last.dropped, dropped);
  return guesses;
}

const plain = (text = '') => text.normalize('NFKC');

const areTwins = (a: string, b: string) => plain(a) !== plain(b) && asTwin(a) === asTwin(b);

/** Whether a bracket is full-width or not is no doubt about what it is. */
function certainty({ text, probability, rival, rivalProbability }: Step) {
  return probability + (plain(rival) === plain(text) ? rivalProbability : 0);
}
