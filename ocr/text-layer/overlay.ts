import type { Pixels } from '../../documents/pages/document.ts';
import { toFragment, type Fragment } from '../fragment.ts';
import { chain, projectBox, scaling } from '../pixels/homography.ts';
import type { Sheet } from '../pixels/sheet.ts';

// For a page that is part text layer and part picture: OCR reads only what the layer does not hold.

/** In page units, about 22 points. Larger text is a watermark, with the page showing through it. */
const THICKEST_COVERED = 60;

interface Placed {
  sheet: Sheet;
  fragments: Fragment[];
}

/** Covers the layer's text in place, with the colour that lies beside it. */
export function coverText({ data, width, height, channels }: Pixels, { sheet, fragments }: Placed) {
  const toPixels = chain(sheet.toStored, scaling(width, height));
  const within = (value: number, length: number) =>
    Math.min(length - 1, Math.max(0, Math.round(value)));

  for (const { box } of coveredText({ sheet, fragments }).fragments) {
    const [x, y, boxWidth, boxHeight] = projectBox(toPixels, box);
    const [left, right] = [within(x - 1, width), within(x + boxWidth + 1, width)];
    for (let row = within(y, height); row <= within(y + boxHeight, height); row++) {
      const [first, last] = [(row * width + left) * channels, (row * width + right) * channels];
      for (let at = first + channels; at < last; at++) data[at] = data[at - channels]!;
    }
  }
}

/** The fragments that `coverText` hides. */
export function coveredText({ sheet, fragments }: Placed): Placed {
  return {
    sheet,
    fragments: fragments.filter(({ box }) => Math.min(box[2], box[3]) <= THICKEST_COVERED),
  };
}

/** The fragments, placed on another sheet of the same page. */
export function moveText({ sheet, fragments }: Placed, onto: Sheet): Fragment[] {
  const map = sheet.mapTo(onto);
  const turned = (onto.turns - sheet.turns) % 2 !== 0;
  return fragments.map(({ box: from, characters, confidence, ...fragment }) => {
    const box = projectBox(map, from);
    const vertical = fragment.vertical !== turned;
    const [was, now] = [Number(fragment.vertical), Number(vertical)];
    const move = (at: number) =>
      box[now]! + ((at - from[was]!) * box[now + 2]!) / (from[was + 2] || 1);
    const moved = characters.map(({ text, start, end }) => ({
      text,
      start: move(start),
      end: move(end),
    }));
    return toFragment(moved, { box, vertical, confidence });
  });
}
