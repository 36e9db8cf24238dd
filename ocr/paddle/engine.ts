import type { Engine, PaddleSetup } from '../engine.ts';
import { isJapanese, type Fragment } from '../fragment.ts';
import { projectBox } from '../pixels/homography.ts';
import { findMarks, textSize } from '../pixels/marks.ts';
import { loadDetector } from './detector.ts';
import { isSureText, leftoverStrips } from './leftovers.ts';
import { LineReader } from './line-reader.ts';
import { orient } from './orientation.ts';
import { readStrip } from './read-strip.ts';
import { loadRecognizer } from './recognizer.ts';
import { joinOverlapping } from './strip.ts';

const SURE_LONE_CHARACTER = 0.95;

export async function loadPaddle(setup: PaddleSetup): Promise<Engine> {
  const [detect, recognize] = await Promise.all([loadDetector(setup), loadRecognizer(setup)]);

  return {
    async read(page) {
      const marks = findMarks(page);
      const size = textSize(marks, page.sheet);
      const found = await detect(page, size);
      const { turns, script } = await orient(page, found, recognize);
      const view = page.turned(turns);
      const strips = turns === 0 ? found : await detect(view, size);

      const reader = new LineReader(recognize, script);
      const fragments: Fragment[] = [];
      for (const strip of joinOverlapping(strips)) {
        fragments.push(...(await readStrip(reader, view, strip, size)));
      }

      const toView = page.sheet.mapTo(view.sheet);
      const placed = marks.map((mark) => projectBox(toView, mark));
      const covered = fragments.map(({ box }) => box);
      for (const strip of leftoverStrips(placed, covered, size)) {
        fragments.push(...(await readStrip(reader, view, strip, size)).filter(isSureText));
      }
      return { view, fragments: withoutStrays(fragments) };
    },
  };
}

/** On a page with no Japanese words, a doubtful lone character is a logo or a stain. */
function withoutStrays(fragments: Fragment[]) {
  if (fragments.some(({ text }) => [...text].filter(isJapanese).length > 1)) return fragments;
  return fragments.filter(
    ({ text, confidence }) => confidence >= SURE_LONE_CHARACTER || !/^\D$/.test(text),
  );
}
