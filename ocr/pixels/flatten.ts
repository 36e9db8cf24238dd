import type { Pixels } from '../../documents/pages/document.ts';
import type { Corners } from './homography.ts';
import { evenLight } from './light.ts';
import { findOutline } from './outline.ts';
import { inkOf } from './seals.ts';
import { findSkew } from './skew.ts';
import { View } from './view.ts';

export type Capture = 'auto' | 'scan' | 'photo';

/** The page as a flatbed would have scanned it: flat, evenly lit and level, but not yet upright. */
export function flatten(pixels: Pixels, capture: Capture): View {
  const ink = inkOf(pixels);
  let view = View.of(ink);
  if (capture !== 'scan') {
    const small = view.thumbnail(450);
    const outline = findOutline(small, { isPhoto: capture === 'photo' });
    if (outline || capture === 'photo') {
      evenLight(ink, small);
      view = View.of(ink);
    }
    if (outline) {
      const scale = ink.width / small.width;
      const corners = outline.map(([x, y]) => [x * scale, y * scale]) as Corners;
      view = view.through(view.sheet.cutOut(corners));
    }
  }
  const skew = findSkew(view.thumbnail(800));
  return skew === 0 ? view : view.through(view.sheet.levelled(skew));
}
