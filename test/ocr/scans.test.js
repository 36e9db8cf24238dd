import test from 'ava';
import sharp from 'sharp';
import { engines } from '../../cli/engines/index.ts';
import { openDocument } from '../../documents/pages/open.ts';
import { invert, project, scaling, squareTo, chain } from '../../ocr/pixels/homography.ts';
import { resample } from '../../ocr/pixels/resample.ts';
import { Reader } from '../../ocr/reader.ts';
import { code, lines, png, save, scan, text } from './paper.js';

const LETTER = [
  '株式会社みほん商事より、ご注文の品をお届けします。',
  '納品書と請求書を同封いたしましたので、ご確認ください。',
  'チェックシートはファックスでお送りください。',
  '図書の販売と運搬について、営業部が対応します。',
];
const letter = { content: lines(LETTER, 40, 60) };
const UNITS = 200 / 72;

const reader = new Reader({ engines });
test.after.always(() => reader.close());

function read(file, settings) {
  const defaults = { page: 1, mode: 'text', lang: 'ja+en', capture: 'auto' };
  return reader.readPage({ ...file, ...defaults, ...settings });
}

const textsOf = (page) => page.lines.map((line) => line.text);

/** Where the middle of a line lies on the stored page, in fractions. */
function storedMiddle(page, { box: [x, y, width, height] }) {
  return project(page.to_stored, [x + width / 2, y + height / 2]);
}

function assertNear(t, actual, expected, tolerance) {
  const isNear = actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  t.true(isNear, `${actual} is not within ${tolerance} of ${expected}`);
}

test('the sample invoice is read, with the marks of the reduced rate', async (t) => {
  const page = await read({ path: 'samples/invoice.jpg', mime: 'image/jpeg' });
  t.like(page, { status: 'done', source: 'ocr', engine: 'pp-ocrv6-small', rotation: 0, codes: [] });
  for (const words of ['請求書', 'T7123456789012', '¥126,720', '※は軽減税率の対象です。']) {
    t.true(page.text.includes(words), `${words} is not in\n${page.text}`);
  }
});

test('Japanese comes out with its small kana, no spaces and no simplified forms', async (t) => {
  const page = await read(await png(await scan(letter)));
  t.deepEqual(textsOf(page), LETTER);
  const expected = [40, 60, 12 * LETTER[0].length, 12].map((points) => points * UNITS);
  assertNear(t, page.lines[0].box, expected, 9 * UNITS);
  t.true(page.lines.every(({ confidence }) => confidence > 0.9));
});

for (const degrees of [90, 180, 270]) {
  test(`a page turned by ${degrees}° is stood upright, and its boxes map back`, async (t) => {
    const page = await read(await png((await scan(letter)).rotate(degrees)));
    t.is(page.rotation, 360 - degrees);
    t.deepEqual(textsOf(page), LETTER);

    const [x, y] = [(40 + 6 * LETTER[0].length) / 420, 66 / 595];
    const turned = { 90: [1 - y, x], 180: [1 - x, 1 - y], 270: [y, 1 - x] };
    assertNear(t, storedMiddle(page, page.lines[0]), turned[degrees], 0.015);
  });
}

for (const degrees of [-4, 17]) {
  test(`a page tilted by ${degrees}° is levelled`, async (t) => {
    const page = await read(
      await png((await scan(letter)).rotate(degrees, { background: 'white' })),
    );
    t.deepEqual(textsOf(page), LETTER);
    t.true(page.lines.every(({ box }) => box[3] < 1.6 * 12 * UNITS));
  });
}

test('a standard fax is unsquashed', async (t) => {
  const squashed = (await scan(letter)).resize(1190, 810, { fit: 'fill' }).threshold(170);
  const resolution = { xres: 204 / 25.4, yres: 98 / 25.4 };
  const fax = squashed
    .toColourspace('b-w')
    .tiff({ compression: 'ccittfax4', bitdepth: 1, ...resolution });
  const page = await read(save('tif', await fax.toBuffer()));
  assertNear(t, [page.width / page.height], [420 / 595], 0.02);
  t.deepEqual(textsOf(page), LETTER);
});

async function photo(page, corners) {
  const { path, mime } = await png(await scan(page));
  const sheet = await (await openDocument(path, mime)).render(1);
  const toUnit = invert(squareTo(corners));
  const shot = resample(sheet, chain(toUnit, scaling(sheet.width, sheet.height)), 1500, 2000);
  const data = shot.data.map((grey, at) => {
    const [x, y] = [at % 1500, Math.floor(at / 1500)];
    const onSheet = project(toUnit, [x, y]).every((share) => share > 0 && share < 1);
    return (onSheet ? grey : 70) * (0.5 + x / 3500);
  });
  return png(sharp(data, { raw: { width: 1500, height: 2000, channels: 1 } }));
}

test('a photo loses its desk, perspective and shadow, unless it is said to be a scan', async (t) => {
  const corners = [
    [260, 180],
    [1290, 260],
    [1400, 1850],
    [90, 1760],
  ];
  const file = await photo(letter, corners);
  const page = await read(file);
  t.deepEqual(textsOf(page), LETTER);
  t.true(page.width < 1250);
  const [x, y] = project(squareTo(corners), [(40 + 6 * LETTER[0].length) / 420, 66 / 595]);
  assertNear(t, storedMiddle(page, page.lines[0]), [x / 1500, y / 2000], 0.015);

  t.true((await read(file, { capture: 'scan' })).width >= 1500);
});

test('white on black is read, also around a light panel that is no sheet on a desk', async (t) => {
  const content = `0 0 420 595 re f 1 g 50 200 320 300 re f ${letter.content}
    0 g ${text('白い枠の中の文字です。', 80, 300)}`;
  const page = await read(await png(await scan({ content })));
  t.deepEqual(textsOf(page), [...LETTER, '白い枠の中の文字です。']);
});

test('a red seal over a name is lifted, and other red text stays', async (t) => {
  const seal = `q 0.85 0.15 0.15 RG 2 w 130 42 48 48 re S Q
    ${text('承認', 133, 45, { size: 21, style: '0.85 0.15 0.15 rg' })}
    ${text('之印', 133, 66, { size: 21, style: '0.85 0.15 0.15 rg' })}`;
  const content = `${seal} ${text('株式会社みほん商事東京支店', 40, 60)}
    ${text('至急ご確認ください', 40, 140, { style: '0.85 0.1 0.1 rg' })}`;
  const page = await read(await png(await scan({ content })));
  t.deepEqual(textsOf(page), ['株式会社みほん商事東京支店', '至急ご確認ください']);
});

const COLUMNS = [
  '拝啓、時下ますますご清栄のことと存じます。',
  'ちょっとしたコーヒーカップを送りました。',
  '今後ともよろしくお願い申し上げます。',
];
const vertical = {
  content: COLUMNS.map((words, i) => text(words, 340 - 24 * i, 60, { vertical: true })).join('\n'),
};

for (const degrees of [0, 90]) {
  test(`vertical Japanese turned by ${degrees}° is read from the right`, async (t) => {
    const page = await read(await png((await scan(vertical)).rotate(degrees)));
    t.is(page.rotation, (360 - degrees) % 360);
    t.deepEqual(textsOf(page), COLUMNS);
  });
}

test('repeated digits are counted right', async (t) => {
  const amounts = ['¥1,000,000', '11,111,111', '100000000', '8,888,888', '0000012200', '7777777'];
  const page = await read(await png(await scan({ content: lines(amounts, 40, 60, { size: 10 }) })));
  t.deepEqual(textsOf(page), amounts);
});

test('lone digits in the cells of a table are found, and its rules are not read as 1', async (t) => {
  const rows = ['1', '7', '1', '4'].map(
    (
      digit,
      row,
    ) => `${[40, 130, 160].map((x) => `${x} ${56 + 18 * row} ${x === 130 ? 30 : 90} 18 re S`).join(' ')}
      ${text('コピー用紙', 43, 60 + 18 * row, { size: 10 })} ${text(digit, 150, 60 + 18 * row, { size: 10 })}
      ${text('3,200', 163, 60 + 18 * row, { size: 10 })}`,
  );
  const page = await read(await png(await scan({ content: `0.6 w ${rows.join('\n')}` })));
  t.deepEqual(
    textsOf(page),
    ['1', '7', '1', '4'].flatMap((digit) => ['コピー用紙', digit, '3,200']),
  );
});

test('a receipt a metre long is read to its end', async (t) => {
  const items = Array.from({ length: 30 }, (_, index) => `商品番号${101 + index}のお買い上げ`);
  const content = items.map((item, index) => text(item, 12, 20 + 94 * index, { size: 9 }));
  const page = await read(
    await png(await scan({ content: content.join('\n'), width: 165, height: 2835 })),
  );
  t.deepEqual(textsOf(page), items);
});

test('a blank page with scanner noise, and a single pixel, have no text', async (t) => {
  const noise = { type: 'gaussian', mean: 235, sigma: 6 };
  const blank = sharp({ create: { width: 1200, height: 1700, channels: 3, noise } });
  const pixel = sharp({ create: { width: 1, height: 1, channels: 3, background: 'black' } });
  for (const image of [blank, pixel]) {
    t.like(await read(await png(image)), { status: 'done', text: '', lines: [], codes: [] });
  }
});

test('a QR code and a barcode are decoded, and yield no text', async (t) => {
  const content = `${letter.content} ${await code('QRCode', '請求書 No.42', 300, 200, 1.8)}
    ${await code('EAN13', '4901234567894', 40, 300, 1)}`;
  const page = await read(await png((await scan({ content })).rotate(1, { background: 'white' })));
  t.like(page.codes, [
    { format: 'QRCode', text: '請求書 No.42' },
    { format: 'EAN13', text: '4901234567894' },
  ]);
  t.deepEqual(textsOf(page), LETTER);
});
