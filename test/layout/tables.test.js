import test from 'ava';
import { aligned, column, EM, grid, layOutPage, level, rowsOf, text, upright } from './pages.js';

const tablesIn = (...page) => layOutPage(...page).tables.map(rowsOf);

test('columns that only line up are a table, without its title and note', (t) => {
  const rows = ['Region|Units|Share', 'North|1,204|31.5', 'South|980|25.6', 'West|1,640|42.9'];
  const fragments = [
    text('Table 2: Sales by region', 0, 0),
    ...aligned(rows, [0, 8, 14], 1.5),
    text('Source: our own books', 0, 7.5),
  ];
  t.deepEqual(tablesIn(fragments), [rows]);
});

test('a heading spans the columns of the rule beneath it, and wrapped labels stay whole', (t) => {
  const rows = [
    '|Men|Women|Men|Women',
    'Teachers and|12|30|14|33',
    'assistants',
    'Clerks|8|11|7|12',
  ];
  const fragments = [
    text('2025', 11, 0),
    text('2026', 21, 0),
    ...aligned(rows, [0, 9, 14, 19, 24], 1.5),
  ];
  const segments = [
    level(1.25, 9, 17),
    level(1.25, 19, 27),
    ...[-0.25, 2.75, 7.25].map((y) => level(y, 0, 27)),
  ];
  t.deepEqual(tablesIn(fragments, { segments }), [
    [
      '|2025>2|2026>2',
      'Men|Women|Men|Women',
      'Teachers and\nassistants|12|30|14|33',
      'Clerks|8|11|7|12',
    ],
  ]);
});

test('dots that lead to a figure are no part of a cell', (t) => {
  const rows = ['Item|Last year|This year', 'Rent ........|120|125', 'Fuel ........|48|52'];
  t.deepEqual(tablesIn(aligned(rows, [0, 8, 14])), [rows.map((row) => row.replace(/ \.+/, ''))]);
});

test('a character beyond 16 bits before the dots costs the figure after them no digit', (t) => {
  const rows = ['店名|前期|今期', '𠮷田商店........120||125', '山川園芸|48|52', '見本工業|16|18'];
  t.is(tablesIn(aligned(rows, [0, 8, 14]))[0][1], '𠮷田商店|120|125');
});

test('a rule cuts a fragment that runs over two cells', (t) => {
  const fragments = [...aligned(['番|品名'], [0.5, 2.2], 0.25), text('1事務机', 1.5, 1.75)];
  const layout = layOutPage(fragments, { segments: grid([0, 2, 8], [0, 1.5, 3]) });
  t.deepEqual(layout.tables.map(rowsOf), [['番|品名', '1|事務机']]);
  t.like(layout.lines.at(-1), { text: '事務机', box: [60, 53, 90, 30] });
});

test('a shade painted again behind each line of a cell makes no rules', (t) => {
  const fill = (...ems) => ({ box: ems.map((length) => length * EM), color: 0xcccccc });
  const fills = [fill(0, 0, 6, 3), fill(0.2, 0, 5.6, 1.5), fill(0.2, 1.5, 5.6, 1.5)];
  const fragments = aligned(['単価|数量', '税込|', '300|2'], [0.5, 6.5], 0.25);
  const segments = grid([0, 6, 12], [0, 3, 4.5]);
  t.deepEqual(tablesIn(fragments, { segments, fills }), [['単価\n税込|数量', '300|2']]);
});

const clause = (n) => `第${n}の書類は採用の日から二週間以内に提出する`;
const NOT_TABLES = {
  'a framed, numbered list': [
    aligned(
      ['①', '②', '③', '④'].map((mark, n) => `${mark}|${clause(n)}`),
      [1, 3],
      0.25,
    ),
    grid([0, 30], [0, 6]),
  ],
  'labelled lines': [aligned(['番号：|12', '日付：|3/1', '期限：|3/31', '頁：|1'], [0, 5])],
  'underlined prose': [
    column([1, 2, 3].map(clause), 0),
    [1.1, 2.6, 4.1].map((y) => level(y, 0, 20)),
  ],
  'a chart': [
    [...column(['300', '200', '100'], 0, 0.5), text('250', 5, 1), text('120', 13, 2.6)],
    [...grid([3, 20], [0, 1.5, 3, 4.5]), ...[5, 7, 13, 15].map((x) => upright(x, 0.8, 4.5))],
  ],
};
for (const [name, [fragments, segments]] of Object.entries(NOT_TABLES)) {
  test(`${name} is no table`, (t) => t.deepEqual(tablesIn(fragments, { segments }), []));
}

test('a table of thousands of cells, each with its own four borders, comes out whole', (t) => {
  const xs = Array.from({ length: 30 }, (_, col) => 4 * col);
  const rows = Array.from({ length: 150 }, (_, row) => xs.map((x) => `${row}.${x}`).join('|'));
  const segments = rows.flatMap((_, row) =>
    xs.flatMap((x) => grid([x - 0.2, x + 3.8], [1.5 * row - 0.25, 1.5 * row + 1.25])),
  );
  t.deepEqual(tablesIn(aligned(rows, xs), { segments }), [rows]);
});
