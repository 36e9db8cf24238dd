import test from 'ava';
import { engines } from '../../cli/engines/index.ts';
import { project } from '../../ocr/pixels/homography.ts';
import { Reader } from '../../ocr/reader.ts';
import { ordinaryForm } from '../../ocr/text-layer/characters.ts';
import { makePdf, pdfStream } from '../support/files.js';
import { code, lines, pdf, picture, save, scan, text } from './paper.js';

const NOTE = [
  '平素より格別のお引き立てをいただき、ありがとうございます。',
  '本日、商品を発送いたしました。',
];

const reader = new Reader({ engines, size: 1 });
test.after.always(() => reader.close());

const SETTINGS = { page: 1, mode: 'text', lang: 'ja+en', capture: 'auto' };
const read = async (page) => reader.readPage({ ...(await pdf(page)), ...SETTINGS });

const textsOf = (page) => page.lines.map((line) => line.text);
const scanOfNote = async () => (await scan({ content: lines(NOTE, 40, 120) })).jpeg().toBuffer();
const WHOLE_PAGE = picture(0, 0, 420, 595);

test('a PDF that embeds no Japanese font yields its text layer', async (t) => {
  const page = await read({ content: lines([...NOTE, 'Total due: 1,200'], 40, 60) });
  t.like(page, { source: 'text_layer', width: 1167, height: 1653, rotation: 0 });
  t.deepEqual(textsOf(page), [...NOTE, 'Total due: 1,200']);
});

test('a sideways text layer is stood upright, and its boxes map back', async (t) => {
  const page = await read({ content: text('右上に見える文字', 0, 0), rotate: 90 });
  t.like(page, { rotation: 270, width: 1167, height: 1653, text: '右上に見える文字' });
  const [x, y] = project(page.to_stored, page.lines[0].box.slice(0, 2));
  t.true(x > 0.99 && y < 0.01);
});

test('a vertical text layer is read from the right', async (t) => {
  const columns = NOTE.map((words, index) => text(words, 300 - 20 * index, 40, { vertical: true }));
  t.deepEqual(textsOf(await read({ content: columns.reverse().join('\n') })), NOTE);
});

test('a letter-spaced title loses its spaces, and a name keeps its own', async (t) => {
  const page = await read({ content: lines(['請 求 書', '山田 太郎'], 40, 60) });
  t.deepEqual(textsOf(page), ['請求書', '山田 太郎']);
});

test('slanted words keep the gap between them', async (t) => {
  const style = '1 0 -0.25 1 0 0 cm';
  const content = [text('Account', 60, 60, { style }), text('Manager', 105.5, 60, { style })];
  t.deepEqual(textsOf(await read({ content: content.join('\n') })), ['Account Manager']);
});

test('text that is drawn twice to look bold is read once', async (t) => {
  const content = [...'1,100円'].map((glyph, i) => text(glyph, 40.3 + 6 * i, 60.2)).join('\n');
  t.is((await read({ content: `${text('1,100円', 40, 60)} ${content}` })).text, '1,100円');
});

test('a ligature of two like letters gives both, also in text that is drawn twice', async (t) => {
  // In this font, the glyphs 1, 2 and 3 stand for tt, ff and the one character ﬃ.
  const meanings = pdfStream(
    '',
    `1 begincodespacerange <00> <ff> endcodespacerange
    3 beginbfchar <31> <00740074> <32> <00660066> <33> <fb03> endbfchar`,
  );
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /ToUnicode 4 0 R >>';
  const words = pdfStream(
    `/Subtype /Form /BBox [0 0 595 842] /Resources << /Font << /Ligatures ${font} >> >>`,
    'BT /Ligatures 12 Tf 72 760 Td (le1er to sta2 in the o3ce) Tj ET',
  );
  const parts = { objects: [meanings, words], resources: '/XObject << /Words 5 0 R >>' };
  for (const content of ['/Words Do', '/Words Do 1 0 0 1 0.3 0.2 cm /Words Do']) {
    const file = save('pdf', makePdf({ ...parts, content }));
    t.is((await reader.readPage({ ...file, ...SETTINGS })).text, 'letter to staff in the office');
  }
});

test('radicals, vertical forms and the backslash for yen become what a reader sees', (t) => {
  t.is([...'⽇⾦⻑︵︒'].map((glyph) => ordinaryForm(glyph)).join(''), '日金長（。');
  t.is(ordinaryForm('\\', ' ', '1'), '¥');
  t.is(ordinaryForm('\\', 'C', '2'), '\\');
});

for (const rotate of [0, 90]) {
  test(`a scanned PDF shown at ${rotate}° is read by OCR`, async (t) => {
    const page = await read({ content: WHOLE_PAGE, jpeg: await scanOfNote(), rotate });
    t.like(page, { source: 'ocr', rotation: (360 - rotate) % 360 });
    t.deepEqual(textsOf(page), NOTE);
  });
}

test('a stamp on a scan hides nothing, and is read once', async (t) => {
  const content = `${WHOLE_PAGE} ${text('受付済 2026-03-31', 250, 30)}`;
  const page = await read({ content, jpeg: await scanOfNote() });
  t.is(page.source, 'ocr');
  t.deepEqual(textsOf(page), ['受付済 2026-03-31', ...NOTE]);
});

test('sideways words in a picture do not turn a page whose text layer says more', async (t) => {
  const label = await scan({ content: text('売上高の推移を示します', 40, 200, { size: 16 }) });
  const jpeg = await label.rotate(270).jpeg().toBuffer();
  const page = await read({ content: `${lines(NOTE, 20, 30)} ${picture(0, 200, 420, 297)}`, jpeg });
  t.like(page, { source: 'ocr', rotation: 0 });
  t.deepEqual(textsOf(page), [...NOTE, '売上高の推移を示します']);
});

test("a scanner's hidden guess at its text is ignored", async (t) => {
  const guess = lines(Array(20).fill('fjl lIl wWv rn ili 1l1 Eftl nnn lll'), 40, 60, {
    style: '3 Tr',
  });
  const page = await read({ content: `${WHOLE_PAGE} ${guess}`, jpeg: await scanOfNote() });
  t.deepEqual(textsOf(page), NOTE);
});

test('a layer of symbols that spell nothing is not trusted', async (t) => {
  const page = await read({ content: text('!"#$%&()*+,-./:;<=>?@[]^_!#%&(*+', 40, 60) });
  t.is(page.source, 'ocr');
});

test('a backdrop with no text leaves the page to its text layer', async (t) => {
  const jpeg = await (await scan({ content: '0.9 g 0 0 420 595 re f' })).jpeg().toBuffer();
  const page = await read({ content: `${WHOLE_PAGE} ${lines(NOTE, 40, 60)}`, jpeg });
  t.is(page.source, 'text_layer');
  t.deepEqual(textsOf(page), NOTE);
});

test('codes that are drawn beside a text layer are decoded', async (t) => {
  const content = `${lines(NOTE, 40, 60)} ${await code('QRCode', 'https://example.com/42', 300, 200, 1.5)}
    ${await code('Code128', 'INV-0042', 40, 400, 1)}`;
  const page = await read({ content });
  t.is(page.source, 'text_layer');
  t.like(page.codes, [{ text: 'https://example.com/42' }, { format: 'Code128', text: 'INV-0042' }]);
});

test('patterns that spread over an A0 sheet are decoded within the memory of a process', async (t) => {
  const names = Array.from({ length: 14 }, (_, index) => `PART-${index}`);
  const content = [lines(NOTE, 1500, 60)];
  for (const [at, name] of names.entries()) {
    content.push(await code('QRCode', name, 60 + 160 * at, 60 + 235 * at, 7));
  }
  const page = await read({ content: content.join('\n'), width: 2384, height: 3370 });
  t.like(page, { status: 'done', text: NOTE.join('\n') });
  t.deepEqual(
    page.codes.map(({ text }) => text),
    names,
  );
});
