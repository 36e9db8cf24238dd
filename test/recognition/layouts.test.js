import test from 'ava';
import { recognize } from '../../ocr/recognition/recognize.ts';
import { INVOICE, linesOf, ORDER, page, till, valuesOf } from './pages.js';

const read = (sketch) => recognize([page(sketch)]);
const withoutLines = (sketch) => sketch.slice(0, sketch.indexOf('No | 商品コード'));

const gives = test.macro((t, sketch, values) => t.like(valuesOf(read(sketch)), values));

test('a title that no type lists is known by its stem', (t) => {
  t.is(read(INVOICE.replace('請 求 書', '代金のご請求について')).document_type, 'invoice');
  t.is(read(ORDER.replace('FAX注文書', '資材手配のお願い')).document_type, 'purchase_order');
});

test('a paper that only speaks of an order is not taken for one', (t) => {
  const { document_type } = read('| #注文方法の変更について |\n数量は3月から10個単位になります。');
  t.is(document_type, 'unknown');
});

test(
  'labels that no list has name the parties of an order',
  gives,
  ORDER.replace('貴社名', '得意先名').replace(
    'みほん工業株式会社 行',
    '納入業者：みほん工業株式会社',
  ),
  {
    issuer_name: '有限会社ひので食品',
    recipient_name: 'みほん工業株式会社',
  },
);

test(
  'a place to deliver to comes with the address under it',
  gives,
  ORDER.replace('1月6日 | |', '1月6日 | |\n納品部署：第二倉庫\n大阪府堺市北区本町4-5-6'),
  { ship_to: '第二倉庫 大阪府堺市北区本町4-5-6' },
);

test(
  '様 after the box for a clerk does not make the clerk the recipient',
  gives,
  ORDER.replace('みほん工業株式会社 行', 'みほん工業株式会社受注センター行').replace(
    '1月6日 | |',
    '1月6日 | ご担当者名 | 山田様',
  ),
  { recipient_name: 'みほん工業株式会社' },
);

test(
  'a stub that is sent back does not swap the parties',
  gives,
  `${INVOICE}\n| キリトリ |\n株式会社あおい商会 御中`,
  {
    issuer_name: '株式会社あおい商会',
    recipient_name: 'みほん工業株式会社',
  },
);

test(
  'the fax machine’s own number stands in for one that is not printed',
  gives,
  ORDER.replace('FAX番号 | 072-000-3333', ''),
  { issuer_fax: '072-000-3333' },
);

for (const printed of [
  '◆株式会社あおい商会',
  '株式会社あおい商会通販事業部',
  '株式会社あおい商会 大阪府堺市北区本町4-5-6',
])
  test(
    `${printed} names the company alone`,
    gives,
    INVOICE.replace('株式会社あおい商会', printed),
    {
      issuer_name: '株式会社あおい商会',
    },
  );

test('a name that was not read beyond doubt is flagged', (t) => {
  const { review_reasons } = read(INVOICE.replace('あおい商会', 'あおい商会~0.9'));
  t.deepEqual(review_reasons, [{ code: 'low_confidence', field: 'issuer_name' }]);
});

test('an old form of a kanji is renewed, and flagged in a name', (t) => {
  const { fields, review_reasons } = read(
    INVOICE.replace('あおい', '瑞穗').replace('本町', '曾根'),
  );
  t.like(fields.issuer_name, { value: '株式会社瑞穂商会', text: '株式会社瑞穗商会' });
  t.is(fields.issuer_address.value, '大阪府堺市北区曽根4-5-6');
  t.deepEqual(review_reasons, [{ code: 'low_confidence', field: 'issuer_name' }]);
});

test('columns that multiply are the numbers of a line, whatever their labels say', (t) => {
  const sketch = INVOICE.replace('数量 | 単価 | 税率 | 金額', 'ご契約数 | 月額 | 率 | ご利用額');
  t.deepEqual(linesOf(read(sketch)), linesOf(read(INVOICE)));
});

test('codes in brackets are taken out of the descriptions', (t) => {
  const result = read(
    `${withoutLines(ORDER)}商品 | 数量\n[AB-100] 濃口醤油 | 12\n[AB-205] 料理酒 | 3`,
  );
  t.deepEqual(linesOf(result), [
    { product_code: 'AB-100', description: '濃口醤油', quantity: 12 },
    { product_code: 'AB-205', description: '料理酒', quantity: 3 },
  ]);
});

test('goods in a list with no header are read, and left for a person to check', (t) => {
  const result = read(
    `${withoutLines(ORDER)}1. 濃口醤油 (品番AB-100) 12本\n2. 料理酒 (品番AB-205) 3箱`,
  );
  t.deepEqual(linesOf(result), [
    { product_code: 'AB-100', description: '濃口醤油', quantity: 12, unit: '本' },
    { product_code: 'AB-205', description: '料理酒', quantity: 3, unit: '箱' },
  ]);
  t.deepEqual(result.review_reasons, [{ code: 'missing_lines', page: 1 }]);
});

test('a second column of counts leaves the quantity in doubt where no price checks it', (t) => {
  const { review_reasons } = read(
    `${withoutLines(ORDER)}商品名 | ケース数 | バラ数\n濃口醤油 | 2 | 12`,
  );
  t.deepEqual(review_reasons, [{ code: 'low_confidence', field: 'quantity', line: 0 }]);
});

const TILL = `
  #みほんストア
  2026年3月31日 12:30
  #領収書
  緑茶 ※ | ¥1,080
  単3乾電池 | ¥550
  275円×2
  合計 | ¥1,630
  (8%対象 | ¥1,080)
  (内消費税等 | ¥80)
  (10%対象 | ¥550)
  (内消費税等 | ¥50)
  ※印は軽減税率対象です`;

test('a till’s marks give the rates, and the rates’ taxes the tax', (t) => {
  const result = recognize([till(TILL)]);
  t.deepEqual(linesOf(result), [
    { description: '緑茶 ※', amount: 1080, tax_rate: 8 },
    { description: '単3乾電池', quantity: 2, unit_price: 275, amount: 550, tax_rate: 10 },
  ]);
  t.like(valuesOf(result), { tax: 130, total: 1630 });
  t.deepEqual(result.review_reasons, []);
});

test('rates are flagged when the marked lines are not what the paper sums for them', (t) => {
  const { review_reasons } = recognize([till(TILL.replace('緑茶 ※', '緑茶'))]);
  t.like(review_reasons, [{ code: 'low_confidence', field: 'tax_rate', line: 0 }]);
});

test('amounts that come to the subtotal are the lines, though no header names them', (t) => {
  const result = read(`| #請求書 |
    みほん工業株式会社 御中 | | 2026年3月31日
    | | 株式会社あおい商会
    ガス基本分 | | 3,000
    ガス従量分 | | 7,000
    小計 | | 10,000
    消費税 | | 1,000
    合計 | | 11,000`);
  t.deepEqual(linesOf(result), [
    { description: 'ガス基本分', amount: 3000 },
    { description: 'ガス従量分', amount: 7000 },
  ]);
  t.deepEqual(result.review_reasons, [{ code: 'missing_lines', page: 1 }]);
});

test('a line may open with its date', (t) => {
  const result = read(`${withoutLines(ORDER)}月日 | 商品名 | 数量\n2/6 | 濃口醤油 | 12`);
  t.deepEqual(linesOf(result), [{ description: '濃口醤油', quantity: 12 }]);
});

test(
  'in a row of labels, the place to deliver to is under its label',
  gives,
  ORDER.replace(
    '納品希望日 | 1月6日 | |',
    '納品希望日 | 便 | 納品先 | 部門\n1月6日 | 2 | 駅前店 | 14',
  ),
  { ship_to: '駅前店', delivery_date: '2027-01-06' },
);

test('a place that does not look like one is flagged', (t) => {
  const { review_reasons } = read(ORDER.replace('1月6日 | |', '1月6日 | 納品先 | 別途'));
  t.deepEqual(review_reasons, [{ code: 'low_confidence', field: 'ship_to' }]);
});

test(
  'a number beside the recipient is not the sender’s',
  gives,
  ORDER.replace('行 | |', '行 | FAX 03-0000-1111 |')
    .replace('FAX番号 | 072-000-3333', '')
    .replace('貴社名', '\n\n貴社名'),
  { issuer_fax: '072-000-3333' },
);

test(
  'TEL/FAX may head two numbers',
  gives,
  ORDER.replace('FAX番号 | 072-000-3333', 'TEL/FAX | 072-000-2222 / 072-000-4444'),
  { issuer_phone: '072-000-2222', issuer_fax: '072-000-4444' },
);

test(
  'a fax dated with no year takes it from the machine’s banner',
  gives,
  ORDER.replace('2026年12月28日', '12月28日'),
  { issue_date: '2026-12-28', delivery_date: '2027-01-06' },
);

test(
  'a label in brackets is no part of a name',
  gives,
  INVOICE.replace('みほん工業株式会社 経理部', '(宛先)株式会社みほん工業'),
  { recipient_name: '株式会社みほん工業' },
);

test('a till may print the price before the count', (t) => {
  t.like(recognize([till(TILL.replace('275円×2', '275 × 2'))]).line_items[1], {
    quantity: 2,
    unit_price: 275,
  });
});

test('a product code that is a JAN is given as both', (t) => {
  const result = read(
    `${withoutLines(ORDER)}商品コード | 商品名 | 数量\n4901234567894 | 濃口醤油 | 12`,
  );
  t.like(result.line_items[0], { product_code: '4901234567894', jan: '4901234567894' });
});
