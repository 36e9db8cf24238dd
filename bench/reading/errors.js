const LOOKALIKES = new Map(
  ['¥\\', '-‐‑‒–—―−', '~〜', '・·•', '○〇◯', '長⻑', '民⺠', '西⻄'].flatMap(([plain, ...others]) =>
    others.map((other) => [other, plain]),
  ),
);

/** The characters that count: no spaces, no case or width, and one code for all that look alike. */
export function countable(text) {
  return [...text.normalize('NFKC').toUpperCase()]
    .filter((character) => !/[\s\ufffd\p{Co}]/u.test(character))
    .map((character) => LOOKALIKES.get(character) ?? character);
}

/** The edit distance from `wanted` to the stretch of `read` that is most like it (Sellers, 1980). */
function distanceWithin(wanted, read) {
  const costs = Array.from({ length: wanted.length + 1 }, (_, length) => length);
  let best = wanted.length;
  for (const character of read) {
    let diagonal = 0;
    for (let at = 1; at <= wanted.length; at++) {
      const matched = diagonal + (wanted[at - 1] === character ? 0 : 1);
      diagonal = costs[at];
      costs[at] = Math.min(matched, costs[at] + 1, costs[at - 1] + 1);
    }
    best = Math.min(best, costs.at(-1));
  }
  return best;
}

/** The edits needed to find each true segment somewhere in `text`, plus any surplus of text. */
export function countErrors(segments, text) {
  const [wanted, read] = [segments.map(countable), countable(text)];
  const length = wanted.flat().length;
  const edits = wanted.reduce((sum, segment) => sum + distanceWithin(segment, read), 0);
  return { errors: Math.min(length, edits + Math.max(0, read.length - length)), length };
}
