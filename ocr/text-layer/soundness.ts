import type { Rectangle, TextLayer } from '../../documents/pages/document.ts';

/** Unmapped, control and private characters: what a font with no usable encoding yields. */
const MEANINGLESS = /[\ufffd\p{Cc}\p{Co}\p{Cn}\p{Cs}]/u;
const WORDY = /[\p{L}\p{N}]/u;
/** Letters that Shift_JIS or glyph numbers turn into when they are taken for Latin-1. */
const MOJIBAKE = /[\u00a1-\u00ff\u0152-\u0192\u02c6-\u02dc\u2020-\u2030]/u;

/** Pictures that take up this share of a page may hold text of their own. */
const LARGE_PICTURES = 0.2;
/** A picture with this much text over it is that text's backdrop. */
const DENSE_TEXT = 0.15;

/**
 * How far a page's text layer can be trusted. It is `whole` if it says all that the page does,
 * and `partial` if it is right but the page shows more, as with a stamp or a fax header on a scan.
 */
export function judge(layer: TextLayer): 'whole' | 'partial' | 'unsound' {
  const texts = layer.glyphs.map(({ text }) => text).filter((text) => text.trim() !== '');
  if (texts.length === 0 || isGarbage(texts)) return 'unsound';
  const isMostlyOutlines = layer.curvedShapes > Math.max(50, texts.length);
  return isMostlyOutlines || hasUnreadPictures(layer) ? 'partial' : 'whole';
}

function isGarbage(texts: string[]) {
  // Rows of dots or underscores can outnumber the letters of a form or a table of contents.
  const changes = texts.filter((text, index) => text !== texts[index - 1]);
  const share = (some: string[], pattern: RegExp) =>
    some.filter((text) => pattern.test(text)).length / some.length;
  return (
    share(texts, MEANINGLESS) > 0.05 ||
    share(texts, MOJIBAKE) > 0.3 ||
    (changes.length > 20 && share(changes, WORDY) < 0.5)
  );
}

function hasUnreadPictures({ width, height, images, glyphs }: TextLayer) {
  const area = (boxes: Rectangle[]) =>
    boxes.reduce((sum, box) => sum + (box.right - box.left) * (box.bottom - box.top), 0);
  const pictures = Math.min(area(images), width * height);
  if (pictures < LARGE_PICTURES * width * height) return false;

  const isOverPicture = ({ left, top }: Rectangle) =>
    images.some((at) => left >= at.left && left < at.right && top >= at.top && top < at.bottom);
  return area(glyphs.filter(isOverPicture)) < DENSE_TEXT * pictures;
}
