import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { REFUSALS } from '../../documents/refusals.ts';
import {
  heicHeader,
  makeJpeg,
  makePdf,
  makePng,
  makeTiff,
  pngBomb,
  pngChunk,
  truncatedJpeg,
} from '../support/files.js';
import { openDesk } from './desk.js';

const { folder, inspector, save, upload } = openDesk();

const pixels = (input) => sharp(input).raw().toBuffer();
const flat = (background, channels = 3) =>
  sharp({ create: { width: 32, height: 32, channels, background } });
const largestDifference = (a, b) =>
  a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);

const ORIGINALS = {
  PDF: makePdf({
    pages: 2,
    text: 'Invoice',
    page: '/Annots [<< /Subtype /Link /A << /S /GoTo >> >>]',
  }),
  JPEG: await flat('teal').jpeg().toBuffer(),
  PNG: await flat('teal').png().toBuffer(),
};

const REFUSED = {
  'an empty file': [Buffer.alloc(0), 'file', 'empty'],
  HEIC: [heicHeader(), 'heic'],
  HEIF: [heicHeader(['mif1', 'mif1']), 'heic'],
  AVIF: [heicHeader(['avif', 'mif1', 'miaf']), 'unsupported'],
  MP4: [heicHeader(['isom', 'mp42']), 'unsupported'],
  TIFF: [await makeTiff(), 'unsupported'],
  SVG: ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'unsupported'],
  'a ZIP that holds a PDF': [Buffer.concat([Buffer.from('PK\x03\x04'), makePdf()]), 'unsupported'],
  'a JPEG signature and no picture': [Buffer.from('ffd8ffe0001122', 'hex'), 'image', 'brokenImage'],
  'a truncated JPEG': [await truncatedJpeg(), 'image', 'brokenImage'],
  'a truncated JPEG with an end marker': [
    Buffer.concat([await truncatedJpeg(), Buffer.from('ffd9', 'hex')]),
    'image',
    'brokenImage',
  ],
  'a truncated PNG': [(await makePng()).subarray(0, 500), 'image', 'brokenImage'],
  'a decompression bomb': [pngBomb(), 'image', 'tooManyPixels'],
  'one row over 60 megapixels': [
    pngBomb({ width: 10_000, height: 6001 }),
    'image',
    'tooManyPixels',
  ],
  'a PDF that breaks a strict rule': [makePdf({ pages: 0 }), 'pdf', 'noPages'],
};

for (const [name, [bytes, code, cause = code]] of Object.entries(REFUSED)) {
  test(`refuses ${name} and writes nothing`, async (t) => {
    const { verdict, rewritten } = await upload(bytes);
    t.deepEqual(verdict, { accepted: false, code, reason: REFUSALS[cause].reason });
    t.false(existsSync(rewritten));
  });
}

test('accepts exactly 60 megapixels', async (t) => {
  const { verdict } = await upload(pngBomb({ width: 10_000, height: 6000 }));
  t.deepEqual(verdict, {
    accepted: true,
    mime: 'image/png',
    pages: 1,
    width: 10_000,
    height: 6000,
  });
});

test('accepts a JPEG with spare bytes between its segments', async (t) => {
  const jpeg = await makeJpeg();
  const at = jpeg.indexOf('ffc0', 0, 'hex');
  const { verdict } = await upload(
    Buffer.concat([jpeg.subarray(0, at), Buffer.alloc(3), jpeg.subarray(at)]),
  );
  t.true(verdict.accepted);
});

test('checks a PDF without rewriting it', async (t) => {
  const { verdict, rewritten } = await upload(makePdf({ pages: 2 }));
  t.deepEqual(verdict, { accepted: true, mime: 'application/pdf', pages: 2 });
  t.false(existsSync(rewritten));
});

// Where the stored corners (0 1 over 2 3) stand once the picture is upright, by EXIF orientation.
const CORNERS = ['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'];

for (const format of ['jpeg', 'png']) {
  test(`turns the pixels of a ${format} upright in all 8 orientations`, async (t) => {
    const shades = Buffer.from([0, 80, 160, 240]);
    for (const [index, corners] of CORNERS.entries()) {
      const stored = await sharp(shades, { raw: { width: 2, height: 2, channels: 1 } })
        .resize(64, 32, { fit: 'fill', kernel: 'nearest' })
        .withMetadata({ orientation: index + 1 })
        .toFormat(format)
        .toBuffer();
      const { verdict, rewritten } = await upload(stored);
      const [width, height] = index < 4 ? [64, 32] : [32, 64];
      t.like(verdict, { mime: `image/${format}`, width, height });

      const grey = await sharp(rewritten).greyscale().raw().toBuffer();
      const found = [0, width - 1, width * (height - 1), width * height - 1];
      t.is(found.map((at) => Math.round(grey[at] / 80)).join(''), corners);
    }
  });

  test(`leaves nothing but pixels in a ${format}`, async (t) => {
    const tagged = await flat('teal')
      .withExif({
        IFD0: { Artist: 'MARKER' },
        IFD3: { GPSLatitudeRef: 'N', GPSMapDatum: 'MARKER' },
      })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">MARKER</x:xmpmeta>')
      .withIccProfile('p3')
      .toFormat(format)
      .toBuffer();
    const [at, comment] =
      format === 'png'
        ? [33, pngChunk('tEXt', Buffer.from('Title\0MARKER'))]
        : [2, Buffer.from('\xff\xfe\0\x08MARKER', 'latin1')];
    const { rewritten } = await upload(
      Buffer.concat([tagged.subarray(0, at), comment, tagged.subarray(at), Buffer.from('MARKER')]),
    );

    const { exif, xmp, icc, iptc, comments } = await sharp(rewritten).metadata();
    t.deepEqual([exif, xmp, icc, iptc, comments].filter(Boolean), []);
    t.notRegex(readFileSync(rewritten, 'latin1'), /MARKER|Exif|pHYs|[tzi][ETX]Xt/);
  });
}

const PROFILED = {
  'Display P3': (image) => image.withIccProfile('p3').jpeg({ quality: 100 }),
  '16-bit Display P3': (image) => image.toColourspace('rgb16').withIccProfile('p3').png(),
  '16-bit sRGB': (image) => image.toColourspace('rgb16').withIccProfile('srgb').png(),
  'untagged 16-bit': (image) => image.toColourspace('rgb16').png(),
  CMYK: (image) => image.toColourspace('cmyk').withIccProfile('cmyk').jpeg({ quality: 100 }),
};

for (const [name, encode] of Object.entries(PROFILED)) {
  test(`keeps the colours of a ${name} image when its profile goes`, async (t) => {
    const { rewritten } = await upload(await encode(flat({ r: 200, g: 70, b: 60 })).toBuffer());
    t.like(await sharp(rewritten).metadata(), { space: 'srgb', hasProfile: false });
    const colour = (await pixels(rewritten)).subarray(0, 3);
    // Ink cannot give every colour, so some is lost in making the CMYK file.
    const tolerance = name === 'CMYK' ? 16 : 3;
    t.true(largestDifference(colour, [200, 70, 60]) <= tolerance, `got ${[...colour]}`);
  });
}

test('keeps every pixel of a PNG, and its transparency', async (t) => {
  const png = await sharp(await makePng())
    .ensureAlpha(0.5)
    .toBuffer();
  t.deepEqual(await pixels((await upload(png)).rewritten), await pixels(png));
});

test('keeps red strokes of one pixel sharp', async (t) => {
  const strokes = Buffer.from(
    Array(32 * 64)
      .fill([200, 0, 0, 255, 255, 255])
      .flat(),
  );
  const jpeg = await sharp(strokes, { raw: { width: 64, height: 64, channels: 3 } })
    .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
    .toBuffer();
  t.true(largestDifference(await pixels((await upload(jpeg)).rewritten), strokes) < 16);
});

test('keeps the print of a grey scan, and keeps it grey', async (t) => {
  const scan = readFileSync(new URL('../../samples/invoice.jpg', import.meta.url));
  const { rewritten } = await upload(scan);
  t.like(await sharp(rewritten).metadata(), { width: 1654, height: 2339, channels: 1 });
  t.true(largestDifference(await pixels(rewritten), await pixels(scan)) < 24);
});

test('a failure to write is our fault, not a refusal', async (t) => {
  const error = await t.throwsAsync(
    inspector.checkUpload(save(await makeJpeg()), join(folder, 'missing/out')),
  );
  t.is(error.cause.code, 'ENOENT');
});

for (const [name, original] of Object.entries(ORIGINALS)) {
  test(`a mutated ${name} always gets a verdict`, async (t) => {
    const position = fc.nat(original.length - 1);
    const edits = fc.array(fc.tuple(position, fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(
      edits,
      fc.option(position, { freq: 2 }),
      async (changes, end) => {
        const bytes = Buffer.from(original);
        for (const [at, value] of changes) bytes[at] = value;
        const { verdict } = await upload(bytes.subarray(0, end ?? bytes.length));
        t.true(verdict.accepted ? verdict.pages >= 1 : verdict.reason.ja.length > 0);
      },
    );
    await fc.assert(property, { seed: 58, numRuns: 80, unbiased: true });
  });
}
