import test from 'ava';
import * as fc from 'fast-check';
import { BUILT_IN_TYPES } from '../../ocr/recognition/built-in-types.ts';
import { reviewReasons } from '../../ocr/recognition/checks.ts';
import { recognize, recognizeAs } from '../../ocr/recognition/recognize.ts';
import { searchKeys } from '../../ocr/recognition/search-keys.ts';
import { INVOICE, ORDER, page } from './pages.js';

const invoice = BUILT_IN_TYPES.find(({ name }) => name === 'invoice');

const flags = test.macro((t, sketch, [printed, misread], reason) => {
  const result = recognize([page(sketch.replaceAll(printed, misread))]);
  t.true(result.needs_review);
  t.deepEqual(
    result.review_reasons.find(({ code }) => code === reason.code),
    reason,
  );
});

test('a wrong total is flagged', flags, INVOICE, ['13,840', '13,340'], {
  code: 'totals_disagree',
  field: 'total',
});
test(
  'a total that is printed twice, differently, is flagged',
  flags,
  INVOICE,
  ['¥13,840', '¥18,840'],
  { code: 'low_confidence', field: 'total' },
);
test('a lost line is flagged', flags, INVOICE, ['緑茶 | 30 | 100 | 8% | 3,000', ''], {
  code: 'lines_disagree',
  field: 'subtotal',
});
test('a wrong quantity is flagged', flags, INVOICE, ['| 30 |', '| 80 |'], {
  code: 'line_disagrees',
  field: 'amount',
  line: 1,
});
test('a wrong tax for a rate is flagged', flags, INVOICE, ['対象 3,000', '対象 8,000'], {
  code: 'tax_disagrees',
  field: 'tax',
});
test('a wrong registration number is flagged', flags, INVOICE, ['T71234', 'T71284'], {
  code: 'registration_check_digit',
  field: 'issuer_registration_number',
});
test('a due date long before the issue is flagged', flags, INVOICE, ['2026/4/30', '2020/4/30'], {
  code: 'implausible_date',
  field: 'due_date',
});
test('an issue date far ahead is flagged', flags, INVOICE, ['令和8年', '令和80年'], {
  code: 'implausible_date',
  field: 'issue_date',
});
test('a missing date is flagged', flags, INVOICE, ['発行日：令和8年3月31日', ''], {
  code: 'missing_field',
  field: 'issue_date',
});
test(
  'an old form of a kanji in a scanned name is flagged',
  flags,
  INVOICE,
  ['あおい商会', '瑞穗商会'],
  { code: 'low_confidence', field: 'issuer_name' },
);
test('a wrong JAN code is flagged', flags, ORDER, ['49012347', '49012341'], {
  code: 'jan_check_digit',
  field: 'jan',
  line: 1,
});
test('a faint quantity is flagged', flags, ORDER, ['| 12', '| 12~0.7'], {
  code: 'low_confidence',
  field: 'quantity',
  line: 0,
});
test('a second quantity in a cell is flagged', flags, ORDER, ['| 12', '| 12 15'], {
  code: 'low_confidence',
  field: 'quantity',
  line: 0,
});
test('two single digits in a cell are flagged', flags, ORDER, ['料理酒 | 3', '料理酒 | 3 5'], {
  code: 'low_confidence',
  field: 'quantity',
  line: 1,
});
test('a letter O among digits is flagged', flags, ORDER, ['AB-205', 'AB-2O5'], {
  code: 'low_confidence',
  field: 'product_code',
  line: 1,
});
test('an ordered line with no quantity is flagged', flags, ORDER, ['料理酒 | 3', '料理酒 |'], {
  code: 'missing_field',
  field: 'quantity',
  line: 1,
});
test('a gap in the numbering of lines is flagged', flags, ORDER, ['3 | 77001', '4 | 77001'], {
  code: 'missing_lines',
  page: 1,
});
test('an order with no lines is flagged', flags, ORDER, [/^ +(No|\d) \|.*/gm, ''], {
  code: 'missing_lines',
});
test(
  'large, unsure writing is flagged',
  flags,
  ORDER,
  ['備考：午前中にお願いします。', '#至急たのむ~0.6'],
  { code: 'handwriting', page: 1 },
);

test('any one wrong digit in a sum is flagged, and is given as it was read', async (t) => {
  const sums = { subtotal: '12,636', total: '13,840' };
  const misreading = fc.tuple(
    fc.constantFrom('subtotal', 'total'),
    fc.constantFrom(0, 1, 3, 4, 5),
    fc.integer({ min: 1, max: 9 }),
  );
  const property = fc.property(misreading, ([field, at, digit]) => {
    const misread = [...sums[field]].with(at, digit).join('');
    const result = recognize([page(INVOICE.replaceAll(sums[field], misread))]);
    t.is(result.needs_review, misread !== sums[field]);
    t.is(result.fields[field].value, Number(misread.replace(',', '')));
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test('a second document in the file is flagged, and its lines are left out', (t) => {
  const others = [ORDER, ORDER.replace('12月28日', '12月27日'), INVOICE];
  for (const other of others) {
    const result = recognize([page(ORDER), page(other, { number: 2 })]);
    t.deepEqual(result.review_reasons, [{ code: 'several_documents', page: 2 }]);
    t.is(result.line_items.length, 3);
  }
  const onOnePage = recognize([page(ORDER + ORDER)]);
  t.true(onOnePage.review_reasons.some(({ code }) => code === 'several_documents'));
});

test('failed and empty pages wait for review', (t) => {
  const failed = { page: 2, status: 'failed', code: 'ocr_timeout' };
  t.like(recognize([page(INVOICE), failed]), {
    document_type: 'invoice',
    review_reasons: [{ code: 'partly_read', page: 2 }],
  });
  for (const pages of [[], [failed], [page('')]]) {
    t.like(recognize(pages), {
      document_type: 'unknown',
      confidence: 0,
      review_reasons: [{ code: 'unreadable' }],
    });
    t.like(recognizeAs(pages, invoice), { document_type: 'invoice', needs_review: true });
  }
});

test('a correction clears its reason, but not one about the pages', (t) => {
  const failed = { page: 2, status: 'failed', code: 'ocr_timeout' };
  const misread = recognize([page(INVOICE.replaceAll('13,840', '13,340')), failed]);
  const corrected = { ...misread, fields: { ...misread.fields, total: { value: 13840 } } };
  t.deepEqual(reviewReasons(corrected, invoice), [{ code: 'partly_read', page: 2 }]);
  t.deepEqual(searchKeys(corrected, invoice), {
    counterparties: ['株式会社あおい商会', 'みほん工業株式会社'],
    date: '2026-03-31',
    amount: 13840,
  });
});

test('any jumble of words gives a result whose values all have a place', async (t) => {
  const words = [...new Set((INVOICE + ORDER).split(/[|\n]/))].concat(
    '(',
    '%',
    '様',
    '年',
    '𠮷',
    ':',
    'Total',
    '#',
  );
  const rows = fc.array(fc.array(fc.constantFrom(...words), { maxLength: 5 }), { maxLength: 20 });
  const property = fc.property(
    rows,
    fc.constantFrom(...BUILT_IN_TYPES),
    fc.constantFrom(500, 1500),
    (cells, type, width) => {
      const { fields, line_items } = recognizeAs(
        [page(cells.map((row) => row.join('|')).join('\n'), { width })],
        type,
      );
      const places = [
        ...Object.values(fields),
        ...line_items.flatMap((item) => Object.values(item.cells)),
      ];
      for (const { box, confidence, text } of places) {
        t.true(box.every(Number.isInteger) && confidence >= 0 && confidence <= 1 && text !== '');
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
