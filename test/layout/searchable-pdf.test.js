import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { TaskError } from '../../documents/child-pool.ts';
import { openDocument } from '../../documents/pages/open.ts';
import { SearchablePdfs } from '../../ocr/export/searchable-pdfs.ts';
import { projectBox, scaling } from '../../ocr/pixels/homography.ts';
import { readTextLayer } from '../../ocr/text-layer/fragments.ts';
import { makeTiff } from '../support/files.js';
import { faxOf, FORMS_PDF } from './scans.js';

const PDF = 'application/pdf';
const pdfs = new SearchablePdfs();
const folder = await mkdtemp(join(tmpdir(), 'cloudpaper-searchable-'));
const newPath = () => join(folder, crypto.randomUUID());
test.after.always(() => Promise.all([pdfs.close(), rm(folder, { recursive: true })]));

/** On a page of 1000 by 1000 units, so that places are thousandths of the stored page. */
const LINES = [
  { text: '𠮷田商店 御中 (No.12)', box: [100, 800, 400, 40] },
  { text: '縦書きの一行', box: [900, 600, 30, 300] },
];
const pageOf = (page, lines = LINES) => ({
  page,
  status: 'done',
  source: 'ocr',
  to_stored: scaling(0.001, 0.001),
  lines,
});

async function searchable(bytes, mime, pages) {
  const job = { original: newPath(), pages: newPath(), scratch: newPath(), output: newPath() };
  await writeFile(job.original, bytes);
  await writeFile(job.pages, pages.map((page) => JSON.stringify(page)).join('\n'));
  await pdfs.write({ ...job, mime, pageCount: pages.length });
  execFileSync('qpdf', ['--check', job.output]);
  return job;
}

async function inDocument(path, mime, use) {
  const document = await openDocument(path, mime);
  return Promise.try(use, document).finally(() => document.close());
}

const poppler = (path) => String(execFileSync('pdftotext', [path, '-']));

/** The first page as pdf.js shows it: its size, and its texts with their ends in thousandths of it. */
async function inPdfJs(path) {
  const loading = getDocument({ data: new Uint8Array(await readFile(path)) });
  const page = await (await loading.promise).getPage(1);
  const view = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  await loading.destroy();

  const place = (x, y) => {
    const [across, down] = view.convertToViewportPoint(x, y);
    return [(1000 * across) / view.width, (1000 * down) / view.height];
  };
  const texts = items.map(({ str, dir, width, height, transform: [a, b, c, d, x, y] }) => {
    const [dx, dy, length] = dir === 'ttb' ? [-c, -d, height] : [a, b, width];
    const scale = length / Math.hypot(dx, dy);
    return [str, [...place(x, y), ...place(x + dx * scale, y + dy * scale)]];
  });
  return { width: view.width, height: view.height, texts: new Map(texts) };
}

async function checkPlaces(t, path) {
  const { texts } = await inPdfJs(path);
  const alongBaseline = [100, 833, 500, 833];
  const downTheMiddle = [915, 600, 915, 900];
  for (const [index, wanted] of [alongBaseline, downTheMiddle].entries()) {
    const found = texts.get(LINES[index].text);
    t.true(
      found.every((place, at) => Math.abs(place - wanted[at]) < 3),
      String(found),
    );
  }
}

test('Japanese can be copied out with poppler and pdf.js, vertical lines too', async (t) => {
  const fax = await faxOf(1, { dpi: 98, degrees: 0 });
  const { output } = await searchable(fax, 'image/tiff', [pageOf(1)]);
  for (const { text } of LINES) t.true(poppler(output).includes(text), poppler(output));
  await checkPlaces(t, output);

  const { width, height } = await inPdfJs(output);
  t.true(Math.abs(width - 595) < 3 && Math.abs(height - 420) < 3, 'A5, unsquashed');
});

test('a photo stands as its EXIF orientation says, and the text leaves no mark', async (t) => {
  const corners = sharp(Uint8Array.of(0, 80, 160, 240), {
    raw: { width: 2, height: 2, channels: 1 },
  });
  const picture = await corners.resize(64, 48, { fit: 'fill', kernel: 'nearest' }).png().toBuffer();
  const shadesOf = async (path, mime) => {
    const { data, width, height } = await inDocument(path, mime, (file) =>
      file.render(1, { longestSide: 40 }),
    );
    const at = (x, y) =>
      Math.round(data[Math.floor(y * height) * width + Math.floor(x * width)] / 80);
    return [width > height, at(0.25, 0.25), at(0.75, 0.25), at(0.25, 0.82), at(0.91, 0.75)];
  };
  for (let orientation = 1; orientation <= 8; orientation++) {
    const jpeg = await sharp(picture).withMetadata({ orientation }).jpeg().toBuffer();
    const { original, output } = await searchable(jpeg, 'image/jpeg', [pageOf(1)]);
    t.deepEqual(
      await shadesOf(output, PDF),
      await shadesOf(original, 'image/jpeg'),
      `${orientation}`,
    );
  }
});

test('text lands in its place on a turned and cropped PDF page, which looks as before', async (t) => {
  const page = execFileSync('qpdf', [FORMS_PDF, '--pages', '.', '1', '--', '--qdf', '-']);
  for (const turn of [0, 90, 180, 270]) {
    const boxes = `/Type /Page /Rotate ${turn} /CropBox [20 30 560 400] /TrimBox [50 50 99 99]\n`;
    const edited = Buffer.from(page.toString('latin1').replace('/Type /Page\n', boxes), 'latin1');
    const { original, output } = await searchable(execFileSync('fix-qdf', { input: edited }), PDF, [
      pageOf(1),
    ]);
    await checkPlaces(t, output);
    const look = (path) => inDocument(path, PDF, (pdf) => pdf.render(1, { dpi: 50 }));
    t.is(Buffer.compare((await look(output)).data, (await look(original)).data), 0);
  }
});

test('text that a page already has is not added again', async (t) => {
  const { sheet, fragments } = readTextLayer(
    await inDocument(FORMS_PDF, PDF, (pdf) => pdf.textLayer(1)),
  );
  // Moved a little, or poppler would hide a second copy as overprinting.
  const known = fragments.map(({ text, box }) => {
    const [x, y, width, height] = projectBox(sheet.toStored, box).map((part) => 1000 * part);
    return { text, box: [x, y + 0.3 * height, width, height] };
  });
  const pages = [pageOf(1, [...known, LINES[0]]), { ...pageOf(2), source: 'text_layer' }];
  const text = poppler((await searchable(await readFile(FORMS_PDF), PDF, pages)).output);
  t.is(text.match(/複合機保守料金/g).length, 1);
  t.is(text.match(/𠮷田商店/g).length, 1);
});

test('a page that could not be read keeps its place', async (t) => {
  const pages = [
    { page: 1, status: 'failed', code: 'ocr_timeout' },
    pageOf(2),
    { page: 3, status: 'failed' },
  ];
  const { output } = await searchable(await makeTiff({ pages: 2 }), 'image/tiff', pages);
  const [first, second, third] = poppler(output).split('\f');
  t.is(first.trim(), '');
  t.regex(second, /𠮷田商店/);
  t.regex(third, /Page 3 of the original is damaged/);
});

test('a broken file fails its own task', async (t) => {
  await t.throwsAsync(searchable('%PDF-1.4 nothing', PDF, [pageOf(1)]), { instanceOf: TaskError });
});
