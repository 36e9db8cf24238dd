import { randomUUID } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

/**
 * A valid PDF. Without `text`, each call gives different bytes. `padToBytes` is its exact size.
 * `catalog`, `page` and `resources` add entries to those dictionaries, `content` replaces what each page
 * draws, and `objects` are numbered from 4.
 */
export function makePdf({ text = `Document ${randomUUID()}`, padToBytes, ...parts } = {}) {
  const objects = pdfObjects({ text, ...parts });
  if (padToBytes === undefined) return assemblePdf(objects);
  return assemblePdf(objects, padToBytes - assemblePdf(objects).length);
}

function pdfObjects({
  pages = 1,
  text,
  catalog = '',
  page = '',
  resources = '',
  content,
  objects = [],
}) {
  const firstPage = 4 + objects.length;
  const numbers = Array.from({ length: pages }, (_, index) => firstPage + 2 * index);
  const escaped = text.replace(/[\\()]/g, '\\$&');
  return [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages} /Kids [${numbers.map((n) => `${n} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...objects,
    ...numbers.flatMap((number) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${number + 1} 0 R
        /Resources << /Font << /F1 3 0 R >> ${resources} >> ${page} >>`,
      pdfStream('', content ?? `BT /F1 18 Tf 72 760 Td (${escaped}) Tj ET`),
    ]),
  ];
}

/** A stream object for `makePdf`'s `objects`. */
export function pdfStream(entries, data = '') {
  const bytes = typeof data === 'string' ? data : data.toString('latin1');
  return `<< ${entries} /Length ${bytes.length} >>\nstream\n${bytes}\nendstream`;
}

/** A PDF of `objects`, numbered from 1. The first is its catalogue. */
export function assemblePdf(objects, padding = 0) {
  const tenDigits = (offset) => String(offset).padStart(10, '0');
  let body = `%PDF-1.7\n%${'.'.repeat(padding)}\n`;
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${tenDigits(body.length)} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\n`;
  const end = `startxref\n${tenDigits(body.length)}\n%%EOF\n`;
  return Buffer.from(body + table + trailer + end, 'latin1');
}

/** Noise, so that no two are alike. Large pictures are scaled up from it, and so stay small. */
function picture({ width = 64, height = 48 }) {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const create = { width: 16, height: 16, channels: 3, background: 'white', noise };
  return sharp({ create }).resize(width, height, { fit: 'fill', kernel: 'nearest' });
}

/** Resolves to a JPEG whose bytes differ on each call. */
export function makeJpeg(size = {}) {
  return picture(size).jpeg().toBuffer();
}

/** Resolves to a PNG whose bytes differ on each call. */
export function makePng(size = {}) {
  return picture(size).png().toBuffer();
}

/** Resolves to a TIFF of `pages` pages. */
export async function makeTiff({ pages = 1, width = 64, height = 48 } = {}) {
  const { data, info } = await picture({ width, height: height * pages })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width, height: info.height, channels: info.channels, pageHeight: height };
  return sharp(data, { raw }).tiff({ compression: 'lzw' }).toBuffer();
}

/** Resolves to a JPEG with a whole header and half of its pixels. */
export async function truncatedJpeg() {
  const whole = await makeJpeg({ width: 640, height: 480 });
  return whole.subarray(0, Math.floor(whole.length / 2));
}

/** A valid, black, one-bit PNG. By default 50 KB that would decode to 400 megapixels. */
export function pngBomb({ width = 20_000, height = 20_000 } = {}) {
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([1, 0, 0, 0, 0])]);
  const rows = Buffer.alloc((1 + Math.ceil(width / 8)) * height);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

export function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** The first box of a photo from an iPhone, or of another file with the given brands. */
export function heicHeader([major, ...compatible] = ['heic', 'mif1', 'heic']) {
  const box = Buffer.from(`ftyp${major}\0\0\0\0${compatible.join('')}`);
  return Buffer.concat([uint32(4 + box.length), box]);
}

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A PDF with no text layer, each page of which is the JPEG. */
export async function makeScannedPdf(jpeg, pages) {
  const { width, height, channels } = await sharp(jpeg).metadata();
  const colours = channels === 1 ? 'DeviceGray' : 'DeviceRGB';
  const entries = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /${colours}`;
  return makePdf({
    pages,
    objects: [pdfStream(`${entries} /BitsPerComponent 8 /Filter /DCTDecode`, jpeg)],
    resources: '/XObject << /Scan 4 0 R >>',
    content: `595 0 0 842 0 0 cm /Scan Do % ${randomUUID()}\n`,
  });
}
