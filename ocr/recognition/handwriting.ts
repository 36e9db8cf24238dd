import type { Phrase } from './page/phrase.ts';
import type { Sheet } from './page/sheet.ts';

/** Spaced and ornamented, a title is large and hard to read too. */
const TITLE = /^.{2,7}[書票]$/;

/**
 * Whether a scan seems to have handwriting on it. The engine is trained on print, so handwriting
 * shows as text that is larger than the print around it and that the engine is unsure of.
 */
export function hasHandwriting(sheet: Sheet): boolean {
  // Till rolls fade, and their logos and scribbles bear on no field.
  if (!sheet.isScanned || sheet.isSlip) return false;
  const isScrawl = ({ text, size, confidence, left, right }: Phrase) =>
    /[\p{L}\p{N}]{2}/u.test(text) &&
    !TITLE.test(text) &&
    size > 1.3 * sheet.size &&
    confidence < 0.7 &&
    right - left > 0.4 * size * text.length;
  return sheet.phrases.some(isScrawl);
}
