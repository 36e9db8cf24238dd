import type { Fragment } from '../fragment.ts';
import type { Box } from '../page.ts';
import { boxAround, cornersOf, overlap } from '../pixels/homography.ts';
import type { Strip } from './strip.ts';

/** A picture or a dirty page has no end of marks. */
const MOST_STRIPS = 40;

const SURE = 0.9;
const MEANINGFUL = /[\p{L}\p{N}※〒¥%○◯△□■●×✓]/u;
/** What a piece of a rule, or a punched hole, reads as. */
const SCRAP = /^([A-Za-z]|[IlLTrJ一二十丁ー口ロ工上]+)$/;

/** Nothing but the model's word makes a leftover mark text, so it must be sure. */
export function isSureText({ text, confidence }: Fragment): boolean {
  return confidence >= SURE && MEANINGFUL.test(text) && !SCRAP.test(text);
}

/**
 * The detector often misses a character that stands alone, such as the 1 in a quantity column.
 * These are strips around the marks that no line covers and that are about as large as text.
 */
export function leftoverStrips(marks: Box[], covered: Box[], textSize: number): Strip[] {
  const loose = marks
    .filter(([, , width, height]) => Math.max(width, height) < 4 * textSize)
    .filter((mark) => covered.every((box) => overlap(mark, box) < 0.25));
  if (loose.length > 50 * MOST_STRIPS) return [];

  const groups: Box[] = [];
  for (const mark of loose.toSorted((a, b) => a[0] - b[0])) {
    const [x, y, width, height] = mark;
    const near: Box = [x - textSize, y - 0.2 * textSize, width + textSize, height + 0.4 * textSize];
    const index = groups.findLastIndex((group) => overlap(group, near) > 0);
    if (index < 0) groups.push(mark);
    else groups[index] = boxAround([...cornersOf(groups[index]!), ...cornersOf(mark)]);
  }

  return groups
    .filter(([, , , height]) => height > 0.6 * textSize && height < 4 * textSize)
    .slice(0, MOST_STRIPS)
    .map(([x, y, width, height]) => ({
      centre: [x + width / 2, y + height / 2],
      length: width + 0.2 * height,
      thickness: 1.45 * height,
      angle: 0,
    }));
}
