import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import test from 'ava';
import sharp from 'sharp';
import {
  makeJpeg,
  makePdf,
  makePng,
  makeTiff,
  pdfStream,
  pngBomb,
  truncatedJpeg,
} from '../support/files.js';
import { openDesk } from './desk.js';

const { folder, inspector, save } = openDesk();
const PDF = 'application/pdf';
const locked = execFileSync('qpdf', [save(makePdf()), '--encrypt', 'a', 'b', '256', '--', '-']);

const COUNTS = {
  'a PDF with JBIG2': [makePdf({ pages: 3, objects: [pdfStream('/Filter /JBIG2Decode')] }), PDF, 3],
  'a PDF of 1,000 pages': [makePdf({ pages: 1000 }), PDF, 1000],
  'a JPEG': [await makeJpeg(), 'image/jpeg', 1],
  'a PNG': [await makePng(), 'image/png', 1],
  'a TIFF': [await makeTiff({ pages: 4 }), 'image/tiff', 4],
  'a PDF of 1,001 pages': [makePdf({ pages: 1001 }), PDF, null],
  'a PDF with a password': [locked, PDF, null],
  'a broken PDF': ['%PDF-1.7\n', PDF, null],
  'a truncated JPEG': [await truncatedJpeg(), 'image/jpeg', null],
  'a decompression bomb': [pngBomb(), 'image/png', null],
  'an SVG that poses as a PNG': [
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'image/png',
    null,
  ],
};

for (const [name, [bytes, mime, pages]] of Object.entries(COUNTS)) {
  test(`the page count of ${name} is ${pages}`, async (t) => {
    t.is(await inspector.countPages(save(bytes), mime), pages);
  });
}

test('a preview is a colour JPEG of the page, as large as asked', async (t) => {
  const path = save(makePdf({ content: '1 0 0 rg 0 0 595 842 re f' }));
  const page = sharp(await inspector.preview(path, PDF, 1));
  t.like(await page.metadata(), { format: 'jpeg', height: 1600 });
  t.like((await page.stats()).dominant, { r: 248, g: 8, b: 8 });
  t.like(await sharp(await inspector.preview(path, PDF, 1, 400)).metadata(), { height: 400 });
});

test('a page that is not there has no preview', async (t) => {
  const path = save(await makeTiff({ pages: 2 }));
  t.truthy(await inspector.preview(path, 'image/tiff', 2));
  t.is(await inspector.preview(path, 'image/tiff', 3), null);
  t.is(await inspector.preview(save(locked), PDF, 1), null);
});

test('a missing file is our fault, not a file that cannot be opened', async (t) => {
  await t.throwsAsync(inspector.countPages(join(folder, 'missing'), PDF), { code: 'ENOENT' });
});
