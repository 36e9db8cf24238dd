// The lines around an unruled table's body that belong to it: headings above, wrapped text below.

import { centreY, overlapX, overlapY, widthOf, type Rect } from '../rect.ts';
import { share } from '../sequences.ts';
import { crosses } from './columns.ts';
import { opensWithCaption, type PhraseLine } from './phrases.ts';
import { rulesAt, runsAlong, type Rule } from './rules.ts';

/** The lines of a table that fill its columns, and those between them. */
export interface Body extends Rect {
  first: PhraseLine;
  last: PhraseLine;
  /** Where its first column ends. */
  firstBorder: number;
}

// Blank space between lines, in sizes.
export const CLOSE = 1.2;
const FARTHEST_WITHIN_RULES = 2;

/**
 * How many lines beyond one end of a body belong to the table: all up to a rule that closes it, and
 * with no such rule those that stay close and clear of its first column. `lines` start with the
 * body's end and lead away from it.
 */
export function countFringe(
  lines: PhraseLine[],
  side: 'above' | 'below',
  body: Body,
  level: Rule[],
  size: number,
): number {
  const isRuledBeyond = (line: PhraseLine, next?: PhraseLine) => {
    const y = centreY(line);
    const reach = Math.min(
      FARTHEST_WITHIN_RULES * size,
      next ? Math.abs(centreY(next) - y) : Infinity,
    );
    const rules = side === 'above' ? rulesAt(level, y - reach, y) : rulesAt(level, y, y + reach);
    return rules.some((rule) => runsAlong(rule, body));
  };
  let count = 0;
  let awaitsHeadings = side === 'above' && startsWithData(body);
  let needsRule = false;

  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (isRuledBeyond(line, next)) {
      count = index;
      const hasUpperTier = side === 'above' && next !== undefined && next.left > body.firstBorder;
      if (!awaitsHeadings && !hasUpperTier) break;
      needsRule = !awaitsHeadings;
      awaitsHeadings = false;
    }
    if (!next || isForeign(next, body, size)) break;
    const gap = -overlapY(line, next) / size;
    if (gap > FARTHEST_WITHIN_RULES) break;
    needsRule ||= gap > CLOSE || next.left < body.firstBorder;
    if (!needsRule) count = index + 1;
  }
  return count;
}

function startsWithData({ first, firstBorder }: Body) {
  return first.left < firstBorder && share(first.items, ({ isValue }) => isValue) >= 0.4;
}

/** A caption, a line of prose, or something off to the side. */
function isForeign(line: PhraseLine, body: Body, size: number) {
  const phrase = line.items[0]!;
  const isProse =
    phrase.left < body.left + size &&
    crosses(phrase, body.firstBorder) &&
    widthOf(phrase) > 0.5 * widthOf(body);
  return isProse || opensWithCaption(line) || overlapX(line, body) < 0;
}
