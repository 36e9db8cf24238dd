import { isInternalError } from '../../documents/internal-errors.ts';
import type { Engine, Reading, TesseractSetup } from '../engine.ts';
import type { Fragment } from '../fragment.ts';
import type { Grey } from '../pixels/grey.ts';
import { overlap } from '../pixels/homography.ts';
import { withoutRules } from '../pixels/rules.ts';
import type { View } from '../pixels/view.ts';
import { runTesseract } from './program.ts';
import { fragmentsOf } from './words.ts';

/** Tesseract's page segmentation modes. */
const ORIENTATION_ONLY = '0';
const ANY_LAYOUT = '3';
const BLOCK = '6';

/** Below this, a page may be the wrong way up, or vertical. */
const SOUND_PAGE = 0.7;
/** Below this, a fragment is read again. */
const SOUND_FRAGMENT = 0.88;
const CLEARLY_BETTER = 0.08;
/** Below this, a fragment is specks or a picture. */
const LEAST_CONFIDENCE = 0.25;

interface Attempt extends Reading {
  picture: Grey;
  read: (picture: Grey) => Promise<Fragment[]>;
}

export function tesseractEngine(setup: TesseractSetup): Engine {
  async function attempt(view: View, languages: string[], mode: string): Promise<Attempt> {
    const options = ['-l', languages.join('+'), '--psm', mode, 'tsv'];
    const read = async (picture: Grey) =>
      fragmentsOf(await runTesseract(setup, picture, options), picture);
    // It takes a row between two rules for a picture, and skips it.
    const picture = withoutRules(view.render());
    return { view, picture, read, fragments: await read(picture) };
  }

  async function turnsToUpright(picture: Grey) {
    // This fails on a page with too little text to tell.
    const report = await runTesseract(setup, picture, ['--psm', ORIENTATION_ONLY]).catch(
      (error: unknown) => {
        if (isInternalError(error)) throw error;
        return '';
      },
    );
    return Number(/^Rotate: (\d+)/m.exec(report)?.[1] ?? 0) / 90;
  }

  async function bestAttempt(view: View) {
    const first = await attempt(view, setup.languages, BLOCK);
    const attempts = [first];
    const inDoubt = () => attempts.every((each) => confidenceOf(each) < SOUND_PAGE);
    const turns = inDoubt() ? await turnsToUpright(first.picture) : 0;
    if (turns !== 0) attempts.push(await attempt(view.turned(turns), setup.languages, BLOCK));
    if (inDoubt() && setup.languages.includes('jpn')) {
      attempts.push(await attempt(view, ['jpn_vert'], ANY_LAYOUT));
    }
    return attempts.reduce((best, next) => (confidenceOf(next) > confidenceOf(best) ? next : best));
  }

  return {
    async read(view) {
      const best = await bestAttempt(view);
      const fragments = await rereadDoubtful(best);
      const stands = (fragment: Fragment) =>
        fragment.confidence >= LEAST_CONFIDENCE &&
        rivals(fragment, fragments).every(({ confidence }) => confidence < 2 * fragment.confidence);
      return { view: best.view, fragments: fragments.filter(stands) };
    },
  };
}

function confidenceOf({ fragments }: Reading) {
  const sum = (weigh: (fragment: Fragment) => number) =>
    fragments.reduce((total, fragment) => total + weigh(fragment) * fragment.text.length, 0);
  return sum(({ confidence }) => confidence) / (sum(() => 1) + 1);
}

/**
 * Tesseract draws each line across the whole page, and garbles blocks that stand side by side on
 * different baselines. With the sound text painted out, it has less to be misled by.
 */
async function rereadDoubtful({ picture, fragments, read }: Attempt) {
  const sound = fragments.filter(({ confidence }) => confidence >= SOUND_FRAGMENT);
  const doubtful = fragments.filter((fragment) => !sound.includes(fragment));
  if (doubtful.length === 0) return sound;

  for (const { box } of sound) paintOut(picture, box);
  const again = await read(picture);
  const improves = (fragment: Fragment) => {
    const replaced = rivals(fragment, doubtful);
    return (
      replaced.length > 0 &&
      replaced.every(({ confidence }) => confidence + CLEARLY_BETTER < fragment.confidence) &&
      replaced.every(
        ({ box }) => Math.max(...box.slice(2)) < 1.2 * Math.max(...fragment.box.slice(2)),
      )
    );
  };
  const better = again.filter(improves);
  const standing = doubtful.filter((fragment) => rivals(fragment, better).length === 0);
  return [...sound, ...better, ...standing];
}

function rivals(fragment: Fragment, others: Fragment[]) {
  return others.filter((other) => overlap(fragment.box, other.box) > 0.3);
}

function paintOut({ data, width }: Grey, [left, top, boxWidth, boxHeight]: Fragment['box']) {
  const margin = 3;
  const [start, end] = [Math.max(0, left - margin), Math.min(width, left + boxWidth + margin)];
  for (let y = Math.max(0, top - margin); y < top + boxHeight + margin; y++) {
    data.fill(255, y * width + start, y * width + end);
  }
}
