import test from 'ava';
import { BUILT_IN_TYPES } from '../../ocr/recognition/built-in-types.ts';
import { reviewReasons } from '../../ocr/recognition/checks.ts';
import { recognize } from '../../ocr/recognition/recognize.ts';
import { INVOICE, linesOf, ORDER, page, till, valuesOf } from './pages.js';

function reworded(sketch, words) {
  const swap = (text, [from, to]) => text.replaceAll(from, to);
  return recognize([page(Object.entries(words).reduce(swap, sketch))]);
}

const readsAlike = test.macro((t, sketch, words) => {
  const [usual, result] = [reworded(sketch, {}), reworded(sketch, words)];
  t.deepEqual(valuesOf(result), valuesOf(usual));
  t.deepEqual(linesOf(result), linesOf(usual));
  t.deepEqual(result.review_reasons, []);
});

const misses = test.macro((t, sketch, words, field) => {
  const { fields, review_reasons } = reworded(sketch, words);
  t.is(fields[field], undefined);
  t.deepEqual(review_reasons, [{ code: 'possibly_missed', field }]);
});

test('a due date is known by a part of its label', readsAlike, INVOICE, {
  お支払期限: 'ご送金の目安',
});
test('a number is known by the end of its label', readsAlike, INVOICE, { 請求書番号: '計算番号' });
test('sums with strange labels are known by adding up', readsAlike, INVOICE, {
  小計: '御買上高',
});
test('the total is the larger sum where 合計 is before tax', readsAlike, INVOICE, {
  ご請求金額: '今月分',
  '| 合計': '| 今月分',
  小計: '合計',
});
test('columns with strange labels are known by multiplying', readsAlike, INVOICE, {
  '数量 | 単価': '口 | 相場',
});
test('codes and names are known by their looks', readsAlike, ORDER, {
  商品コード: '記号',
  商品名: 'おしながき',
});

test('row numbers with no label stay out of the codes', readsAlike, ORDER, { 'No |': '|' });

test('a date beside a deadline of any name is not the date of issue', (t) => {
  const words = {
    '発行日：': '当方の作成日 ',
    お支払期限: '本書の期限',
    '2026/4/30': '2026年4月30日',
  };
  t.like(valuesOf(reworded(INVOICE, words)), { issue_date: '2026-03-31', due_date: '2026-04-30' });
});

test(
  'a later date that nothing explains is flagged',
  misses,
  INVOICE,
  { お支払期限: '目安' },
  'due_date',
);
test(
  'a date that cannot be read is flagged',
  misses,
  INVOICE,
  { '2026/4/30': '2026/4/80' },
  'due_date',
);
test(
  "another paper's number is flagged, not taken",
  misses,
  INVOICE,
  { 請求書番号: '契約番号' },
  'document_number',
);
test('a spare company is flagged', misses, ORDER, { '株式会社 行': '株式会社' }, 'recipient_name');
test(
  'an account at an unknown bank is flagged',
  misses,
  INVOICE,
  { 'みほん銀行 本店': 'みほんバンク' },
  'bank_account',
);

test('a filled column that is left over is flagged', (t) => {
  const { review_reasons } = recognize([
    page(`
      | #注文書 |
      みほん工業株式会社 御中 | | 注文日 2026年12月28日
      貴社名 | 有限会社ひので食品 | |

      甲 | 乙 | 商品名 | 数量
      AB-100 | 5512-01 | 濃口醤油 | 12
      AB-205 | 5512-07 | 料理酒 | 3`),
  ]);
  t.deepEqual(review_reasons, [{ code: 'possibly_missed', field: 'product_code' }]);
});

test('one number may be both the phone and the fax', (t) => {
  const values = valuesOf(reworded(ORDER, { FAX番号: 'TEL/FAX' }));
  t.like(values, { issuer_phone: '072-000-3333', issuer_fax: '072-000-3333' });
});

test('a line that lost its code is flagged', (t) => {
  t.deepEqual(reworded(ORDER, { 77001: '' }).review_reasons.at(0), {
    code: 'possibly_missed',
    field: 'product_code',
    line: 2,
  });
});

test('a list that is set in two halves is read left, then right', (t) => {
  const result = recognize([
    page(`
      | #注文書 |
      貴社名 | 有限会社ひので食品 | 注文日 2026年12月28日 |

      品名 | 数量 | 品名 | 数量
      濃口醤油 | 12 | みりん | 5
      料理酒 | 3 | |`),
  ]);
  t.deepEqual(linesOf(result), [
    { description: '濃口醤油', quantity: 12 },
    { description: '料理酒', quantity: 3 },
    { description: 'みりん', quantity: 5 },
  ]);
});

test("a receipt's lines that don't add up are left out, and that is flagged", (t) => {
  const result = recognize([
    till(`
      #スーパーまるみ
      2026年3月31日 12:05
      食パン | ¥180
      牛乳 | ¥280
      合計 | ¥410
      お預り | ¥500
      お釣り | ¥90`),
  ]);
  t.deepEqual(result.line_items, []);
  t.deepEqual(result.review_reasons, [{ code: 'missing_lines', page: 1 }]);
});

test('the flag stays through other corrections, and goes when the value is typed', (t) => {
  const invoice = BUILT_IN_TYPES.find(({ name }) => name === 'invoice');
  const result = reworded(INVOICE, { お支払期限: '目安' });
  t.deepEqual(reviewReasons(result, invoice), [{ code: 'possibly_missed', field: 'due_date' }]);
  const fields = { ...result.fields, due_date: { value: '2026-04-30' } };
  t.deepEqual(reviewReasons({ ...result, fields }, invoice), []);
});
