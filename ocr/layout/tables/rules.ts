import type { Rect } from '../rect.ts';
import { within } from '../sequences.ts';

/** A straight line. A level one lies at y = `at` and runs along x; an upright one the reverse. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

export interface Rules {
  level: Rule[];
  upright: Rule[];
}

/** In page units: strokes this close, side by side, are one rule. */
const SAME_RULE = 3;

export const lengthOf = ({ from, to }: Rule) => to - from;

/** Those of `rules`, sorted by `at`, that lie from `least` to `most`. */
export const rulesAt = (rules: Rule[], least: number, most: number) =>
  within(rules, ({ at }) => at, least, most);

export function bordersOf({ left, top, right, bottom }: Rect): Rules {
  return {
    level: [top, bottom].map((at) => ({ at, from: left, to: right })),
    upright: [left, right].map((at) => ({ at, from: top, to: bottom })),
  };
}

export function together(sets: Partial<Rules>[]): Rules {
  return {
    level: sets.flatMap(({ level = [] }) => level),
    upright: sets.flatMap(({ upright = [] }) => upright),
  };
}

/** Whether a rule runs along most of the width of `extent`. */
export function runsAlong({ from, to }: Rule, { left, right }: Rect): boolean {
  return Math.min(to, right) - Math.max(from, left) > 0.85 * (right - left);
}

/** Joins the strokes of each rule, over gaps up to `widestGap`. The result is sorted by `at`. */
export function joinStrokes(strokes: Rule[], widestGap: number): Rule[] {
  const rules: (Rule & { weight: number })[] = [];
  const latestAt = new Map<number, (typeof rules)[number]>();

  for (const stroke of strokes.toSorted((a, b) => a.from - b.from)) {
    const [lane, weight] = [Math.round(stroke.at), lengthOf(stroke) + 1];
    let rule;
    for (let near = lane - SAME_RULE; near <= lane + SAME_RULE; near++) {
      const open = latestAt.get(near);
      if (open && open.to + widestGap >= stroke.from && !(rule && rule.to > open.to)) rule = open;
    }
    if (rule) {
      rule.weight += weight;
      rule.at += ((stroke.at - rule.at) * weight) / rule.weight;
      rule.to = Math.max(rule.to, stroke.to);
    } else {
      rule = { ...stroke, weight };
      rules.push(rule);
    }
    latestAt.set(lane, rule);
  }
  return rules.sort((a, b) => a.at - b.at);
}
