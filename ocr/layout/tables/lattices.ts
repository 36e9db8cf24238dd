import { around, type Rect } from '../rect.ts';
import { lengthOf, rulesAt, type Rule, type Rules } from './rules.ts';

/** Rules that touch one another. */
export interface Lattice extends Rules, Rect {}

// In sizes.
const REACH = 0.3;
const LONGEST_STRAY = 2.5;

/** Groups rules, sorted by `at`, into lattices. */
export function findLattices({ level, upright }: Rules, size: number): Lattice[] {
  const reach = REACH * size;
  const touching = new Map<Rule, Rule[]>([...level, ...upright].map((rule) => [rule, []]));
  for (const across of level) {
    for (const down of rulesAt(upright, across.from - reach, across.to + reach)) {
      if (across.at < down.from - reach || across.at > down.to + reach) continue;
      touching.get(across)!.push(down);
      touching.get(down)!.push(across);
    }
  }
  // A short stroke that does not lead from one rule to another is a tick, or a bit of a letter.
  const isLong = (rule: Rule) => lengthOf(rule) >= LONGEST_STRAY * size;
  const isStray = (rule: Rule) => {
    const ends = isLong(rule)
      ? []
      : touching
          .get(rule)!
          .filter(isLong)
          .map(({ at }) => at);
    return !isLong(rule) && !(ends.at(-1)! - ends[0]! > 2 * reach);
  };

  const isLevel = new Set(level);
  const seen = new Set([...level, ...upright].filter(isStray));
  const lattices: Lattice[] = [];
  for (const first of level) {
    if (seen.has(first)) continue;
    const members = [first];
    seen.add(first);
    for (const member of members) {
      for (const next of touching.get(member)!) {
        if (!seen.has(next)) members.push(next);
        seen.add(next);
      }
    }
    const { across = [], down } = Object.groupBy(members, (rule) =>
      isLevel.has(rule) ? 'across' : 'down',
    );
    if (down) lattices.push(latticeOf(across, down));
  }
  return lattices;
}

function latticeOf(level: Rule[], upright: Rule[]): Lattice {
  const extent = around([
    ...level.map(({ at, from, to }) => ({ left: from, top: at, right: to, bottom: at })),
    ...upright.map(({ at, from, to }) => ({ left: at, top: from, right: at, bottom: to })),
  ]);
  return { ...extent, level, upright };
}
