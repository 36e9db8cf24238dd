import test from 'ava';
import * as fc from 'fast-check';
import { correct, correctColumns } from '../../ocr/corrections.ts';
import { project } from '../../ocr/pixels/homography.ts';
import { Sheet } from '../../ocr/pixels/sheet.ts';
import { assemble, summarize } from '../../ocr/result.ts';

const read = (page, text, more) => ({
  ...{ page, status: 'done', source: 'ocr', engine: 'tesseract', text, markdown: text },
  ...{ lines: [], tables: [], codes: [], ...more },
});
const failed = (page, code) => ({ page, status: 'failed', code });

test('the status follows from the pages', (t) => {
  const cases = [
    [[read(1, 'a', { tables: [{}] }), read(2, '')], { status: 'done', pages_done: 2, tables: 1 }],
    [[read(1, 'a'), failed(2, 'ocr_failed')], { status: 'partial', pages_done: 1 }],
    [[read(1, ''), read(2, '')], { status: 'unreadable', code: 'unreadable', pages_done: 0 }],
    [[read(1, '', { codes: [{}] })], { status: 'done' }],
    [[read(1, ''), failed(2, 'ocr_timeout')], { status: 'failed', code: 'ocr_timeout' }],
    [[failed(1, 'ocr_unavailable')], { status: 'failed', code: 'ocr_unavailable', pages_done: 0 }],
    [[], { status: 'failed', code: 'unsupported_document' }],
  ];
  for (const [pages, expected] of cases) t.like(summarize(pages), expected);
});

test('pages are assembled in order, and none is dropped', (t) => {
  const codes = [{ format: 'QRCode', text: 'x', box: [0, 0, 9, 9] }];
  const result = assemble([read(3, 'c', { codes }), failed(2, 'ocr_failed'), read(1, 'a')]);
  t.like(result, { engine: 'tesseract', text: 'a\n\nc', codes: [{ page: 3, text: 'x' }] });
  t.like(result.pages, [{ page: 1 }, { page: 2, code: 'ocr_failed' }, { page: 3 }]);
});

const corrected = (text) =>
  correct([...text].map((character) => ({ text: character, start: 0, end: 0 })))
    .map((character) => character.text)
    .join('');

test('look-alikes are put right only where their neighbours leave no doubt', (t) => {
  const changed = {
    '\\1.320': '¥1,320',
    '1,0O0': '1,000',
    コ一ヒー: 'コーヒー',
    '03ー1234': '03-1234',
    '115,.500': '115,500',
    Ａ４: 'A4',
  };
  for (const [seen, meant] of Object.entries(changed)) t.is(corrected(seen), meant);
  for (const text of [
    '1.320 kg',
    'データ一覧',
    'ISO9001',
    'PO1234',
    'NO.12',
    '10OZ',
    '¥12.50',
    '𠮷田',
  ]) {
    t.is(corrected(text), text);
  }
});

test('a point becomes a comma only in a column of amounts with commas', (t) => {
  const column = (...texts) =>
    correctColumns(
      texts.map((text, row) => ({ text, box: [0, 40 * row, 90, 30], characters: [] })),
    );
  t.is(column('9,900', '1.320', '11,220')[1].text, '1,320');
  t.is(column('9,900', '1.320', '11,220', '0.25')[1].text, '1.320');
  t.is(column('1.320', '2.500')[0].text, '1.320');
});

test('however a sheet is turned and levelled, its middle is the middle of the stored page', async (t) => {
  const side = fc.integer({ min: 10, max: 5000 });
  const tilt = fc.double({ min: -0.78, max: 0.78, noNaN: true });
  const property = fc.property(side, side, tilt, fc.nat(3), (width, height, radians, turns) => {
    const sheet = new Sheet(width, height).levelled(radians).turned(turns);
    const middle = project(sheet.placement().to_stored, [sheet.width / 2, sheet.height / 2]);
    return middle.every((share) => Math.abs(share - 0.5) < 1e-3);
  });
  await t.notThrowsAsync(fc.assert(property, { seed: 5 }));
});
