import test from 'ava';
import { layOut } from '../../ocr/layout/index.ts';
import { aligned, EM, grid, rowsOf } from './pages.js';

const [WIDTH, HEIGHT] = [600, 300];

/** A table of three rows on white paper. `paint` may draw more. */
function tableOn(paint, rows = ['品名|金額', '机|300', '椅子|']) {
  const data = new Uint8Array(WIDTH * HEIGHT).fill(255);
  const fill = ([left, top, width, height], greyAt = () => 0) => {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) data[y * WIDTH + x] = greyAt(x, y);
    }
  };
  const rules = grid([1, 10, 19], [1, 3, 5, 7]).map(([x, y, w, h]) => [x, y, w + 2, h + 2]);
  paint(fill, rules);
  const fragments = rows.flatMap((row, at) => aligned([row], [2, 11], 1.5 + 2 * at));
  const pixels = () => ({ data, width: WIDTH, height: HEIGHT });
  const page = { page: 1, width: WIDTH, height: HEIGHT, fragments, wantTables: true };
  return layOut({ ...page, rules: { pixels } }).tables.map(rowsOf);
}

const PLAIN = [['品名|金額', '机|300', '椅子|']];

test('faint rules are found', (t) => {
  t.deepEqual(
    tableOn((fill, rules) => rules.forEach((rule) => fill(rule, () => 235))),
    PLAIN,
  );
});

test('dotted rules are found', (t) => {
  const dots = (x, y) => ((x + y) % 9 < 3 ? 0 : 255);
  t.deepEqual(
    tableOn((fill, rules) => rules.forEach((rule) => fill(rule, dots))),
    PLAIN,
  );
});

test("the speckle of a fax's grey header makes no rules", (t) => {
  let seed = 1;
  const speckle = () => ((seed = (seed * 48271) % 0x7fffffff) % 5 === 0 ? 0 : 255);
  const paint = (fill, rules) => {
    fill([EM, EM, 18 * EM, 2 * EM], speckle);
    rules.forEach((rule) => fill(rule));
  };
  t.deepEqual(tableOn(paint), PLAIN);
});

test('a dash alone in a cell is read, and a speck is not', (t) => {
  const withMark = (mark) => tableOn((fill, rules) => [...rules, mark].forEach((box) => fill(box)));
  t.is(withMark([14 * EM, 6 * EM, 12, 3])[0][2], '椅子|-');
  t.deepEqual(withMark([14 * EM, 6 * EM, 3, 3]), PLAIN);
});
