import test from 'ava';
import { recognize } from '../../ocr/recognition/recognize.ts';
import { INVOICE, linesOf, ORDER, page, till, valuesOf } from './pages.js';

test('an invoice gives its fields, with the recipient told from the issuer', (t) => {
  const result = recognize([page(INVOICE)]);
  t.like(result, { document_type: 'invoice', needs_review: false, review_reasons: [] });
  t.deepEqual(valuesOf(result), {
    issuer_name: '株式会社あおい商会',
    issuer_registration_number: 'T7123456789012',
    issuer_address: '大阪府堺市北区本町4-5-6',
    issuer_phone: '072-000-2222',
    recipient_name: 'みほん工業株式会社',
    document_number: 'A-1024',
    issue_date: '2026-03-31',
    due_date: '2026-04-30',
    currency: 'JPY',
    subtotal: 12636,
    tax: 1204,
    total: 13840,
    tax_breakdown: [
      { rate: 10, taxable: 9636, tax: 964 },
      { rate: 8, taxable: 3000, tax: 240 },
    ],
    bank_account: 'みほん銀行 本店 普通 1234567',
  });
  t.deepEqual(linesOf(result), [
    {
      description: 'コピー用紙',
      quantity: 10,
      unit: '箱',
      unit_price: 1000,
      tax_rate: 10,
      amount: 10000,
    },
    { description: '緑茶', quantity: 30, unit_price: 100, tax_rate: 8, amount: 3000 },
    { description: '値引', tax_rate: 10, amount: -364 },
  ]);
});

test('a value keeps its text, and its box leaves out its label', (t) => {
  const sheet = page(INVOICE);
  const [left, top, width, height] = sheet.lines.find(({ text }) => text.startsWith('発行日')).box;
  const { text, box, page: number } = recognize([sheet]).fields.issue_date;
  t.deepEqual([text, number, box[1], box[3]], ['令和8年3月31日', 1, top, height]);
  t.true(box[0] > left + 80 && Math.abs(box[0] + box[2] - left - width) <= 1);
});

test('a faxed order gives codes, quantities and a delivery date in the next year', (t) => {
  const result = recognize([page(ORDER)]);
  t.like(result, { document_type: 'purchase_order', review_reasons: [] });
  t.deepEqual(valuesOf(result), {
    issuer_name: '有限会社ひので食品',
    recipient_name: 'みほん工業株式会社',
    issue_date: '2026-12-28',
    delivery_date: '2027-01-06',
    issuer_fax: '072-000-3333',
  });
  t.deepEqual(linesOf(result), [
    { product_code: 'AB-100', jan: '4901234567894', description: '濃口醤油', quantity: 12 },
    { product_code: 'AB-205', jan: '49012347', description: '料理酒', quantity: 3 },
    { product_code: '77001', description: 'みりん', quantity: 100 },
  ]);
});

test('a cover sheet is passed over', (t) => {
  const cover = page('| #FAX送付状 |\n2026年12月1日 | | TEL 072-000-2222\n注文書 1枚');
  const result = recognize([cover, page(ORDER, { number: 2 })]);
  t.like(result, { document_type: 'purchase_order', fields: { issue_date: { page: 2 } } });
});

test('values are found under their labels, and a balance may be carried over', (t) => {
  const result = recognize([
    page(`
      #御請求書 | | 株式会社あおい商会
      請求日 | 請求番号 | お支払期限
      2026.3.31 | 5501 | 2026.4.30

      前回請求額 | 入金額 | 繰越額 | 今回御買上額 | 消費税 | 今回御請求額
      9,000 | 7,000 | 2,000 | 10,000 | 1,000 | 13,000`),
  ]);
  t.deepEqual(result.review_reasons, []);
  t.like(valuesOf(result), {
    document_number: '5501',
    due_date: '2026-04-30',
    carried_over: 2000,
    subtotal: 10000,
    total: 13000,
  });
});

test('a table runs over pages, with or without its header, and in any order of pages', (t) => {
  const header = '品名 | 数量 | 単価 | 金額';
  const result = recognize([
    page('継手 | 4 | 100 | 400\n| | 合計 | 1,000', { number: 3 }),
    page(
      `#見積書 | | 2026年3月1日\n| | 株式会社あおい商会\n${header}\nボルト | 1 | 100 | 100\n| | 小計 | 100`,
    ),
    page(`${header}\n配管工事一式および | 5 | 100 | 500\n撤去作業 | | |\n| 2 / 3 |`, { number: 2 }),
  ]);
  t.deepEqual(
    result.line_items.map(({ description, amount, page }) => [description, amount, page]),
    [
      ['ボルト', 100, 1],
      ['配管工事一式および撤去作業', 500, 2],
      ['継手', 400, 3],
    ],
  );
  t.like(result, {
    document_type: 'quote',
    review_reasons: [],
    fields: { total: { value: 1000 } },
  });
});

const ENGLISH = `
  #Kestrel Foods Inc. | | #INVOICE
  12 Alder Street, Riverton, OR 97001 | | Invoice No. 7731
  | | Date: 03/04/2026
  Bill To: | |
  Marlow Media LLC | |

  Description | Qty | Unit Price | Amount
  Paper | 3 | $10.50 | $31.50
  | | Subtotal | $31.50
  | | Shipping | $5.00
  | | Sales Tax (8%) | $2.52
  | | Total | $39.02`;

test('an English invoice takes the order of day and month from its country', (t) => {
  const result = recognize([page(ENGLISH)]);
  t.deepEqual(result.review_reasons, []);
  t.like(valuesOf(result), {
    issuer_name: 'Kestrel Foods Inc.',
    recipient_name: 'Marlow Media LLC',
    document_number: '7731',
    issue_date: '2026-03-04',
    currency: 'USD',
    shipping: 5,
    total: 39.02,
  });
  const british = recognize([page(ENGLISH.replaceAll('$', '£').replace(', OR 97001', ''))]);
  t.like(valuesOf(british), { issue_date: '2026-04-03', currency: 'GBP' });
  const nowhere = recognize([page(ENGLISH.replace(', OR 97001', ''))]);
  t.deepEqual(nowhere.review_reasons, [{ code: 'low_confidence', field: 'issue_date' }]);
});

const RECEIPT = `
  #喫茶あかつき
  駅南店
  東京都台東区柳橋1-2-3
  2026/06/11 09:33
  コーヒー | 900
  2点×450
  トースト | 300
  小計 | 1,200
  内税10% | 109
  合計 | 1,200
  お預り | 2,000
  お釣り | 800`;

test('a till receipt needs no heading, and the cash is not its total', (t) => {
  const result = recognize([till(RECEIPT)]);
  t.like(result, { document_type: 'receipt', review_reasons: [] });
  t.like(valuesOf(result), {
    issuer_name: '喫茶あかつき',
    issue_date: '2026-06-11',
    tax: 109,
    total: 1200,
  });
  t.deepEqual(linesOf(result), [
    { description: 'コーヒー', quantity: 2, unit: '点', unit_price: 450, amount: 900 },
    { description: 'トースト', amount: 300 },
  ]);
});

test('a faded total is known by the cash and the change after it', (t) => {
  const faded = RECEIPT.replace(/合計|お預り|お釣り/g, '??~0.4');
  t.is(recognize([till(faded)]).fields.total.value, 1200);
});

test('a till that says Tax Invoice gives a receipt, with the total after rounding', (t) => {
  const result = recognize([
    till(`
      FERNHILL TRADING
      (M) SDN BHD (12345-X)
      LOT 5, JALAN SATU
      TAX INVOICE
      25/03/18 10:15
      Total Qty | 2
      Total Excl. GST | 10.40
      GST 6% | 0.62
      Total Incl. GST | 11.02
      Rounding | -0.02
      Total | 11.00`),
  ]);
  t.like(result, { document_type: 'receipt', review_reasons: [] });
  t.like(valuesOf(result), {
    issuer_name: 'FERNHILL TRADING (M) SDN BHD',
    issue_date: '2018-03-25',
    subtotal: 10.4,
    total: 11,
  });
});

test('a business card gives the person and how to reach them', (t) => {
  const result = recognize([
    till(`
      株式会社あおい商会
      営業部 課長
      あべ ゆみこ
      #阿部 由美子
      〒590-0001 大阪府堺市北区本町4-5-6
      あおいビル3F
      TEL 072-000-2222 FAX 072-000-3333
      携帯 090-0000-4444
      abe@aoi.example.jp
      https://aoi.example.jp`),
  ]);
  t.like(result, { document_type: 'business_card', review_reasons: [] });
  t.deepEqual(valuesOf(result), {
    name: '阿部 由美子',
    name_reading: 'あべ ゆみこ',
    company: '株式会社あおい商会',
    department: '営業部',
    title: '課長',
    postal_code: '590-0001',
    address: '大阪府堺市北区本町4-5-6 あおいビル3F',
    phone: '072-000-2222',
    mobile: '090-0000-4444',
    fax: '072-000-3333',
    email: 'abe@aoi.example.jp',
    url: 'https://aoi.example.jp',
  });
});

test('a letter about invoices is not an invoice', (t) => {
  const letter = page(
    'みほん工業株式会社 御中 | | 2026年4月1日\n| #請求書の送付方法について |\n来月から電子メールでお送りします。',
  );
  t.like(recognize([letter]), {
    document_type: 'unknown',
    fields: {},
    review_reasons: [{ code: 'unknown_type' }],
  });
});
