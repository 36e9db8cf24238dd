// Pages of our own making. Their font is not embedded, so drawing them needs none on the host.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { openDocument } from '../../documents/pages/open.ts';
import { assemblePdf, pdfStream } from '../support/files.js';

const MIMES = { pdf: 'application/pdf', png: 'image/png', jpg: 'image/jpeg', tif: 'image/tiff' };

const folder = mkdtempSync(join(tmpdir(), 'cloudpaper-paper-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
let files = 0;

export function save(extension, bytes) {
  const path = join(folder, `${files++}.${extension}`);
  writeFileSync(path, bytes);
  return { path, mime: MIMES[extension] };
}

const font = (
  encoding,
) => `<< /Type /Font /Subtype /Type0 /BaseFont /MS-Gothic /Encoding /${encoding}
  /DescendantFonts [<< /Type /Font /Subtype /CIDFontType2 /BaseFont /MS-Gothic /DW 1000 /W [231 389 500]
  /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
  /FontDescriptor << /Type /FontDescriptor /FontName /MS-Gothic /Flags 5 /Ascent 859 /Descent -141
  /FontBBox [0 -141 1000 859] /ItalicAngle 0 /CapHeight 769 /StemV 80 >> >>] >>`;

/** Text whose top left corner is at (x, y) points. A vertical line hangs from the middle of its top. */
export function text(words, x, y, { size = 12, vertical = false, style = '' } = {}) {
  const hex = Buffer.from(words, 'utf16le').swap16().toString('hex');
  const baseline = vertical ? y : y + 0.86 * size;
  return `q ${style} BT /${vertical ? 'V' : 'H'} ${size} Tf 1 0 0 -1 ${x} ${baseline} Tm <${hex}> Tj ET Q`;
}

export const lines = (all, x, y, options) =>
  all.map((line, index) => text(line, x, y + 24 * index, options)).join('\n');

/** The page's `jpeg`, drawn over a rectangle. */
export const picture = (x, y, width, height) =>
  `q ${width} 0 0 ${-height} ${x} ${y + height} cm /Picture Do Q`;

/** Each page is `{content, width, height, rotate, jpeg}`, with y running down from the top. */
export async function pdf(...pages) {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', ''];
  const add = (object) => `${objects.push(object)} 0 R`;
  const stream = (entries, body) => add(pdfStream(entries, body));
  const fonts = `/H ${add(font('UniJIS-UCS2-HW-H'))} /V ${add(font('UniJIS-UCS2-V'))}`;

  const kids = [];
  for (const { content, width = 420, height = 595, rotate = 0, jpeg } of pages) {
    const pixels = jpeg && (await sharp(jpeg).metadata());
    const space = pixels?.channels === 1 ? 'DeviceGray' : 'DeviceRGB';
    const image = `/Subtype /Image /Width ${pixels?.width} /Height ${pixels?.height}
      /ColorSpace /${space} /BitsPerComponent 8 /Filter /DCTDecode`;
    const pictures = jpeg ? `/Picture ${stream(image, jpeg)}` : '';
    kids.push(
      add(`<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Rotate ${rotate}
        /Resources << /Font << ${fonts} >> /XObject << ${pictures} >> >>
        /Contents ${stream('', `1 0 0 -1 0 ${height} cm\n${content}`)} >>`),
    );
  }
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`;
  return save('pdf', assemblePdf(objects));
}

/** The page at 200 dpi, as a sharp image to spoil and save. */
export async function scan(page) {
  const { path, mime } = await pdf(page);
  const document = await openDocument(path, mime);
  const { data, ...raw } = await document.render(1, { color: 'rgb', dpi: 200 });
  document.close();
  return sharp(data, { raw });
}

export const png = async (image) =>
  save('png', await image.png({ compressionLevel: 1 }).toBuffer());

prepareZXingModule({
  overrides: {
    wasmBinary: readFileSync(new URL(import.meta.resolve('zxing-wasm/writer/zxing_writer.wasm'))),
  },
});

/** A code drawn as filled rectangles, `module` points to its thinnest bar. */
export async function code(format, words, x, y, module) {
  const { symbol } = await writeBarcode(words, { format });
  const rowHeight = symbol.height === 1 ? 30 : module;
  const squares = [...symbol.data.entries()]
    .filter(([, grey]) => grey === 0)
    .map(([at]) => [at % symbol.width, Math.floor(at / symbol.width)])
    .map(
      ([column, row]) => `${x + column * module} ${y + row * rowHeight} ${module} ${rowHeight} re`,
    );
  return `${squares.join('\n')} f`;
}
