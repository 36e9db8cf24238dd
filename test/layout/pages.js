import { layOut } from '../../ocr/layout/index.ts';

export const EM = 30;

const widthOf = (character) => (/[ -~]/.test(character) ? 0.5 : 1);

/** A fragment whose top left corner is at (x, y), in ems. Latin characters are half an em wide. */
export function text(words, x, y, { vertical = false, scale = 1 } = {}) {
  const size = scale * EM;
  const first = (vertical ? y : x) * EM;
  let end = first;
  const characters = [...words].map((character) => ({
    text: character,
    start: end,
    end: (end += widthOf(character) * size),
  }));
  const extent = vertical ? [size, end - first] : [end - first, size];
  return { text: words, box: [x * EM, y * EM, ...extent], confidence: 1, vertical, characters };
}

/** Lines one below another. */
export const column = (lines, x, y = 0) => lines.map((line, at) => text(line, x, y + 1.5 * at));

/** Rows of cells parted by |, with the columns starting at `xs`. */
export function aligned(rows, xs, y = 0) {
  return rows.flatMap((row, at) =>
    row.split('|').flatMap((cell, col) => (cell ? text(cell, xs[col], y + 1.5 * at) : [])),
  );
}

export const level = (y, from, to) => [from * EM, y * EM, (to - from) * EM, 0];
export const upright = (x, from, to) => [x * EM, from * EM, 0, (to - from) * EM];

export function grid(xs, ys) {
  return [
    ...ys.map((y) => level(y, xs[0], xs.at(-1))),
    ...xs.map((x) => upright(x, ys[0], ys.at(-1))),
  ];
}

export function layOutPage(fragments, { segments = [], fills = [], wantTables = true } = {}) {
  const rules = { segments, fills };
  return layOut({ page: 1, width: 1654, height: 2339, fragments, rules, wantTables });
}

/** A table's rows, with | between cells and >N after a cell that spans N columns. */
export function rowsOf({ cells }) {
  const show = ({ text, col_span }) => (col_span > 1 ? `${text}>${col_span}` : text);
  return [...Map.groupBy(cells, ({ row }) => row).values()].map((row) => row.map(show).join('|'));
}
