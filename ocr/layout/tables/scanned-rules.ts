import type { Grey } from '../../pixels/grey.ts';
import { centreY, scaled, type Rect } from '../rect.ts';
import { within } from '../sequences.ts';
import { findEdges, WIDEST_GAP_IN_PIXELS, type Edge } from './edges.ts';
import { joinStrokes, lengthOf, rulesAt, type Rule, type Rules } from './rules.ts';

/** A level, upright scan, with `scale` pixels to a page unit. */
export interface Scan extends Grey {
  scale: number;
}

// In sizes.
const SHORTEST_RULE = 0.7;
const SHORTEST_WALL = 1.4;
const LONGEST_LEVEL_STROKE = 4;
const LONGEST_UPRIGHT_STROKE = 3.2;

// In pixels.
const MEETING = 7;
const IN_LINE = 4;

/**
 * The rules of a scan, found as long straight edges. So dark lines, white lines on a dark header
 * and the borders of shaded rows are all found alike.
 */
export function scannedRules(scan: Scan, text: Rect[], sizeInUnits: number): Rules {
  const size = sizeInUnits * scan.scale;
  const boxes = text.map((rect) => scaled(rect, scan.scale));
  const edges = findEdges(scan, boxes, SHORTEST_RULE * size);

  const join = (strokes: Rule[]) =>
    joinStrokes(strokes, WIDEST_GAP_IN_PIXELS).filter(
      (rule) => lengthOf(rule) >= SHORTEST_RULE * size,
    );
  const outgrows = (stroke: number) => (edge: Edge) =>
    !edge.inText || lengthOf(edge) > stroke * size;
  const level = join(edges.level.filter(outgrows(LONGEST_LEVEL_STROKE)));
  const sure = join(edges.upright.filter(outgrows(LONGEST_UPRIGHT_STROKE)));
  const fromTop = boxes.toSorted((a, b) => centreY(a) - centreY(b));
  const cutsText = ({ at, from, to }: Rule) =>
    within(fromTop, centreY, from, to).some(
      ({ left, right }) => left + 0.3 * size < at && at < right - 0.3 * size,
    );
  const isInLine = ({ at }: Rule) => rulesAt(sure, at - IN_LINE, at + IN_LINE).length > 0;
  // An engine's box may take in the wall of a cell, which leads from one rule to another.
  const walls = edges.upright
    .filter(
      (edge) =>
        edge.inText && meetsRule(edge.at, edge.from, level) && meetsRule(edge.at, edge.to, level),
    )
    .filter((edge) => isInLine(edge) || (lengthOf(edge) > SHORTEST_WALL * size && !cutsText(edge)));

  const inUnits = ({ at, from, to }: Rule) => ({
    at: at / scan.scale,
    from: from / scan.scale,
    to: to / scan.scale,
  });
  return { level: level.map(inUnits), upright: join([...sure, ...walls]).map(inUnits) };
}

function meetsRule(x: number, y: number, level: Rule[]) {
  return rulesAt(level, y - MEETING, y + MEETING).some(({ from, to }) => from <= x && x <= to);
}
