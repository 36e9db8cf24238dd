import test from 'ava';
import { tablesToCsv } from '../../ocr/export/csv.ts';

const cell = (row, col, text, col_span = 1) => ({ row, col, text, row_span: 1, col_span });
const fieldFor = (text) =>
  tablesToCsv([{ rows: 1, cols: 1, cells: [cell(0, 0, text)] }]).slice(1, -2);

test('tables follow one another after a byte order mark, with merged cells padded out', (t) => {
  const first = { rows: 2, cols: 2, cells: [cell(0, 0, '合計', 2), cell(1, 1, '1,200')] };
  const second = { rows: 1, cols: 2, cells: [cell(0, 0, '5" 釘'), cell(0, 1, '一\n二')] };
  t.is(tablesToCsv([first, second]), '\ufeff合計,\r\n,"1,200"\r\n\r\n"5"" 釘","一\n二"\r\n');
});

test('what a spreadsheet would run is marked as text', (t) => {
  const formulas = [
    '=1+1',
    '+A1',
    '-1+A1',
    '@SUM(A1)',
    '＝1+1',
    '＋A1',
    '－A1',
    '＠A1',
    '−A1',
    ' =1',
    '\u200b=1',
  ];
  for (const formula of formulas) t.is(fieldFor(formula), `'${formula}`);
  t.is(fieldFor('\t=1'), `"'\t=1"`);
});

test('negative numbers and dashes stay as they are', (t) => {
  for (const text of ['-5', '-0.25', '-12%', '-¥800', '－３００', '+3', '-', 'a=b'])
    t.is(fieldFor(text), text);
  t.is(fieldFor('-6,000'), '"-6,000"');
});
