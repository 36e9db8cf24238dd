import type { Box } from '../../page.ts';
import { toRect, type Rect } from '../rect.ts';
import { runsOf } from '../sequences.ts';
import { bordersOf, joinStrokes, lengthOf, together, type Rule, type Rules } from './rules.ts';

/** What a text layer draws besides text. */
export interface Drawing {
  /** Level and upright strokes, as boxes with no thickness. */
  segments: Box[];
  /** Filled rectangles in the order painted, with colours as 0xRRGGBB. */
  fills: { box: Box; color: number }[];
}

// In page units.
const THICKEST_RULE = 10;
const DASH_GAP = 12;
const TOUCHING = 1.5;

const WHITE = 0xffffff;
/** A shade is painted just before what lies on it, so there is no need to look further back. */
const RECENT_SHADES = 64;

type Shade = Rect & { color: number };

/** The rules of a text layer: strokes, thin fills, and the edges of shades that can be seen. */
export function drawnRules({ segments, fills }: Drawing): Rules {
  const strokes = segments.map(strokesOf);
  const shades: Shade[] = [];

  for (const { box, color } of fills) {
    const rect = toRect(box);
    const beneath = shades.slice(-RECENT_SHADES).findLast((shade) => covers(shade, rect));
    // Word processors shade a cell, and then each line in it again.
    if (color === (beneath?.color ?? WHITE)) continue;

    if (Math.min(box[2], box[3]) <= THICKEST_RULE) strokes.push(strokesOf(box));
    else shades.push({ ...rect, color });
  }
  const outlines = [...Map.groupBy(shades, ({ color }) => color).values()].map(outlineOf);
  const { level, upright } = together([...strokes, ...outlines]);
  const join = (rules: Rule[]) =>
    joinStrokes(rules, DASH_GAP).filter((rule) => lengthOf(rule) > THICKEST_RULE);
  return { level: join(level), upright: join(upright) };
}

/** A dot may belong to a dotted rule that runs either way. */
function strokesOf([x, y, width, height]: Box): Rules {
  const isDot = Math.max(width, height) < 2 * Math.min(width, height);
  return {
    level: isDot || width >= height ? [{ at: y + height / 2, from: x, to: x + width }] : [],
    upright: isDot || width < height ? [{ at: x + width / 2, from: y, to: y + height }] : [],
  };
}

/** The edges of shades of one colour, but for those where two meet, as a spreadsheet's cells do. */
function outlineOf(shades: Shade[]): Rules {
  const unshared = (edges: Rule[]) => {
    const sorted = edges.sort((a, b) => a.at - b.at);
    return runsOf(sorted, (line, edge) => edge.at - line[0]!.at < TOUCHING).flatMap((line) => {
      const alike = runsOf(
        line.sort((a, b) => a.from - b.from),
        ([first], edge) => edge.from - first!.from + Math.abs(edge.to - first!.to) < 2 * TOUCHING,
      );
      return alike.filter(({ length }) => length === 1).flat();
    });
  };
  const { level, upright } = together(shades.map(bordersOf));
  return { level: unshared(level), upright: unshared(upright) };
}

function covers(outer: Rect, inner: Rect) {
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  return margins.every((margin) => margin > -TOUCHING);
}
