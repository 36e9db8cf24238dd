import test from 'ava';
import * as fc from 'fast-check';
import { aligned, column, grid, layOutPage, level, text, upright } from './pages.js';

const LEFT = ['一', '二', '三', '四'].map((n) => `左の段の${n}行目は幅いっぱいに続く文`);
const RIGHT = LEFT.map((line) => line.replace('左', '右'));

test('two columns are read in turn, between what runs across them', (t) => {
  const [title, foot] = ['見出し'.repeat(11), '脚注'.repeat(16)];
  const fragments = [
    text(foot, 0, 9),
    ...column(RIGHT, 19, 2),
    ...column(LEFT, 0, 2),
    text(title, 0, 0),
  ];
  const layout = layOutPage(fragments);
  t.is(layout.text, [title, ...LEFT, ...RIGHT, foot].join('\n'));
  t.deepEqual(layout.tables, []);
  t.true(layout.markdown.includes(`\n\n${LEFT.join('')}\n\n`));
});

test('a table in one column leaves the prose of the other alone', (t) => {
  const rows = ['品名|数量|金額', '机|2|300', '椅子|4|200', '棚板|1|100'];
  const prose = [...RIGHT, ...RIGHT];
  const layout = layOutPage([
    ...column(LEFT, 0),
    ...aligned(rows, [0, 8, 13], 6),
    ...column(prose, 19),
  ]);
  t.deepEqual(layout.text.replaceAll('\t', '|').split('\n'), [...LEFT, ...rows, ...prose]);
  t.like(layout.tables, [{ rows: 4, cols: 3 }]);
});

test('vertical text is read from the right, tier by tier', (t) => {
  const tier = (lines, y) =>
    lines.map((line, at) => text(line, 20 - 2 * at, y, { vertical: true }));
  t.is(layOutPage([...tier(RIGHT, 20), ...tier(LEFT, 0)]).text, [...LEFT, ...RIGHT].join('\n'));
});

test('an addressee and a sender are read one after the other', (t) => {
  const to = ['みほん工業株式会社御中', '大阪府大阪市北区見本町'];
  const from = ['株式会社サンプル商事', '東京都千代田区見本町', '担当は営業部の山田'];
  t.is(layOutPage([...column(from, 25), ...column(to, 0)]).text, [...to, ...from].join('\n'));
});

test("a receipt's prices stay beside their names, even when the paper is bent", (t) => {
  const names = column(['北海道産のおいしい牛乳', '天然酵母の山型食パン'], 0);
  const layout = layOutPage([...names, ...column(['¥248', '¥398'], 20, 0.3)]);
  t.is(layout.text, '北海道産のおいしい牛乳\t¥248\n天然酵母の山型食パン\t¥398');
});

test('spaced-out Japanese closes up, and English keeps its spaces', (t) => {
  const title = [...'請求書'].map((character, at) => text(character, 3 * at, 0));
  const parts = [
    text('株式会社', 0, 2),
    text('見本', 4.4, 2),
    text('Total', 0, 4),
    text('due', 2.8, 4),
  ];
  t.is(layOutPage([...title, ...parts]).text, '請求書\n株式会社見本\nTotal due');
});

test('the text is the same whether or not tables are wanted', (t) => {
  const fragments = aligned(['品名|金額', '机|300'], [0.5, 6.5], 0.25);
  const segments = grid([0, 6, 12], [0, 1.5, 3]);
  const [withTables, without] = [true, false].map((wantTables) =>
    layOutPage(fragments, { segments, wantTables }),
  );
  t.is(withTables.text, '品名\t金額\n机\t300');
  t.like(without, { text: withTables.text });
  t.deepEqual([withTables.tables.length, without.tables.length], [1, 0]);
});

test('Markdown has headings, lists and tables', (t) => {
  const fragments = [
    text('御見積書', 0, 0, { scale: 2 }),
    text('明細', 0, 3, { scale: 1.4 }),
    ...aligned(['品名|金額', '机|300'], [0.5, 6.5], 5.25),
    text('・送料は別途', 0, 9),
  ];
  t.is(
    layOutPage(fragments, { segments: grid([0, 6, 12], [5, 6.5, 8]) }).markdown,
    '# 御見積書\n\n## 明細\n\n| 品名 | 金額 |\n| --- | --- |\n| 机 | 300 |\n\n- 送料は別途',
  );
});

test("a page's own text cannot become Markdown or HTML", (t) => {
  const escaped = {
    '<img src=x onerror=alert(1)>': '&lt;img src=x onerror=alert(1)&gt;',
    '![a](b) *c* `d` e|f': '!\\[a\\](b) \\*c\\* \\`d\\` e\\|f',
    '# &lt; R&D': '\\# &amp;lt; R&D',
    '---': '\\---',
    '1. one': '1\\. one',
  };
  for (const [raw, safe] of Object.entries(escaped))
    t.is(layOutPage([text(raw, 0, 0)]).markdown, safe);
});

test('on any page, every character comes out once and no two cells overlap', async (t) => {
  const place = (most) => fc.integer({ min: 0, max: most });
  const words = fc.constantFrom('品名', '計', '1,200', '10 %', 'Total due', 'and so on', '-');
  const fragment = fc
    .tuple(words, place(8), place(16), place(9))
    .map(([word, x, y, turn]) => text(word, 4 * x + 0.3, 0.75 * y, { vertical: turn === 0 }));
  const rule = fc
    .tuple(fc.boolean(), place(8), place(3), place(5))
    .map(([isLevel, at, from, to]) =>
      isLevel
        ? level(1.5 * at - 0.2, 4 * from, 4 * (4 + to))
        : upright(4 * at, 1.5 * from - 0.2, 1.5 * (4 + to)),
    );
  const sorted = (texts) => [...texts.join('').replace(/\s/g, '')].sort().join('');

  const pages = [fc.array(fragment, { size: 'medium' }), fc.array(rule, { maxLength: 16 })];
  const property = fc.property(...pages, (fragments, segments) => {
    const layout = layOutPage(fragments, { segments });
    const all = sorted(fragments.map(({ text }) => text));
    const isWhole =
      sorted([layout.text]) === all && sorted(layout.lines.map(({ text }) => text)) === all;
    return isWhole && layout.tables.every(hasRoomForItsCells);
  });
  await t.notThrowsAsync(fc.assert(property, { seed: 5, numRuns: 400 }));
});

function hasRoomForItsCells({ rows, cols, cells }) {
  const slots = cells.flatMap(({ row, col, row_span, col_span }) =>
    Array.from({ length: row_span * col_span }, (_, at) => [
      row + Math.floor(at / col_span),
      col + (at % col_span),
    ]),
  );
  return (
    cells.every(({ row_span, col_span }) => row_span > 0 && col_span > 0) &&
    slots.every(([row, col]) => row < rows && col < cols) &&
    new Set(slots.map(String)).size === slots.length
  );
}
