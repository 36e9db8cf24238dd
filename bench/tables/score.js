import { countable } from '../reading/errors.js';

/** For each filled cell, its text with that of the next filled cell to the right and below. */
function relations(cells) {
  const filled = cells
    .map((cell) => ({ ...cell, text: countable(cell.text).join('') }))
    .filter(({ text }) => text !== '');
  return [...alongLanes(filled, 'row', 'col'), ...alongLanes(filled, 'col', 'row')];
}

function alongLanes(cells, lane, order) {
  const places = cells.flatMap((cell) =>
    Array.from({ length: cell[`${lane}_span`] }, (_, step) => ({ at: cell[lane] + step, cell })),
  );
  const followers = new Map(cells.map((cell) => [cell, new Set()]));
  for (const inLane of Map.groupBy(places, ({ at }) => at).values()) {
    const line = inLane.map(({ cell }) => cell).sort((a, b) => a[order] - b[order]);
    line.slice(1).forEach((next, index) => followers.get(line[index]).add(next));
  }
  return [...followers].flatMap(([cell, all]) =>
    [...all].map((next) => `${lane} ${cell.text} ${next.text}`),
  );
}

/** F1 over neighbouring cells (Göbel and others, 2012). Each argument is a list of tables' cells. */
export function scoreTables(truth, found) {
  const [wanted, given] = [truth.flatMap(relations), found.flatMap(relations)];
  const unmatched = Map.groupBy(wanted, (relation) => relation);
  const right = given.filter((relation) => unmatched.get(relation)?.pop()).length;
  return (2 * right) / (wanted.length + given.length);
}
