import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import sharp from 'sharp';
import { limitedSize, type Document, type Pixels, type RenderOptions } from './document.ts';
import { toPixels } from './image.ts';
import { readTextLayer } from './pdf-content.ts';
import { findScan } from './pdf-scan.ts';
import { memory, pdfium } from './pdfium.ts';

const PASSWORD_ERROR = 4;
const FLATTENED = 1;
const BITMAP = { grey: 1, rgb: 2 };
const DRAW_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;
const WHITE = 0xffffffff;
/** PDFium keeps every picture that it has parsed until the document is closed. */
const PAGES_BETWEEN_REOPENING = 32;

export function openPdf(path: string): Document {
  const source = fileAccess(path);
  let document = pdfium.FPDF_LoadCustomDocument(source.pointer, 0);
  if (!document) {
    source.close();
    const encrypted = pdfium.FPDF_GetLastError() === PASSWORD_ERROR;
    throw new Error(encrypted ? 'The PDF needs a password' : 'The PDF is broken');
  }

  // Loading parses the page's content, which its text layer and its pixels both need.
  let current: { number: number; page: number } | undefined;
  let pagesLoaded = 0;
  function closePage() {
    if (current) pdfium.FPDF_ClosePage(current.page);
    current = undefined;
  }
  function turnTo(number: number) {
    if (current?.number === number) return current.page;
    closePage();
    if (++pagesLoaded % PAGES_BETWEEN_REOPENING === 0) {
      pdfium.FPDF_CloseDocument(document);
      document = pdfium.FPDF_LoadCustomDocument(source.pointer, 0);
    }
    current = { number, page: loadPage(document, number) };
    return current.page;
  }

  return {
    pageCount: pdfium.FPDF_GetPageCount(document),
    render: (number, options = {}) => Promise.try(() => render(turnTo(number), options)),
    textLayer: (number) => readTextLayer(turnTo(number)),
    close() {
      closePage();
      pdfium.FPDF_CloseDocument(document);
      source.close();
    },
  };
}

/** An FPDF_FILEACCESS, through which PDFium reads only the parts of the file that it needs. */
function fileAccess(path: string) {
  const file = openSync(path, 'r');
  const readBlock = memory.addFunction(
    (_, position, buffer, length) =>
      Number(readSync(file, memory.HEAPU8, buffer, length, position) === length),
    'iiiii',
  );
  const pointer = pdfium.malloc(12);
  memory.HEAP32.set([fstatSync(file).size, readBlock, 0], pointer / 4);
  return {
    pointer,
    close() {
      pdfium.free(pointer);
      memory.removeFunction(readBlock);
      closeSync(file);
    },
  };
}

function loadPage(document: number, number: number) {
  const load = () => {
    const page = pdfium.FPDF_LoadPage(document, number - 1);
    if (!page) throw new Error(`Page ${number} is missing or broken`);
    return page;
  };
  const page = load();
  // What was typed into a form joins the text layer only once the page is flattened and reloaded.
  if (pdfium.FPDFPage_GetAnnotCount(page) === 0) return page;
  if (pdfium.FPDFPage_Flatten(page, 0) !== FLATTENED) return page;
  pdfium.FPDF_ClosePage(page);
  return load();
}

async function render(page: number, options: RenderOptions): Promise<Pixels> {
  const scan = options.dpi === undefined ? findScan(page) : undefined;
  const { dpi = scan ? Math.min(300, Math.max(100, scan.dpi)) : 200, color = 'grey' } = options;
  const size = limitedSize(
    (pdfium.FPDF_GetPageWidthF(page) * dpi) / 72,
    (pdfium.FPDF_GetPageHeightF(page) * dpi) / 72,
    options,
  );
  // sharp decodes a JPEG three times as fast. PDFium takes over for one that sharp refuses.
  const jpeg = scan?.jpeg && sharp(scan.jpeg.bytes, { failOn: 'error' }).rotate(scan.jpeg.degrees);
  const decoded = await (jpeg && toPixels(jpeg, size, options).catch(() => undefined));
  const grey = color === 'grey' || (color === 'stored' && scan?.isBlackAndWhite);
  return decoded ?? draw(page, size, grey ? 'grey' : 'rgb');
}

function draw(
  page: number,
  { width, height }: Pick<Pixels, 'width' | 'height'>,
  color: 'grey' | 'rgb',
): Pixels {
  const channels = color === 'rgb' ? 3 : 1;
  const length = width * height * channels;
  const buffer = pdfium.malloc(length);
  if (!buffer) throw new Error('The page is too large to draw');

  const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, BITMAP[color], buffer, width * channels);
  try {
    const flags = DRAW_ANNOTATIONS | (color === 'rgb' ? RED_FIRST : 0);
    pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags);
    return { data: memory.HEAPU8.slice(buffer, buffer + length), width, height, channels };
  } finally {
    pdfium.FPDFBitmap_Destroy(bitmap);
    pdfium.free(buffer);
  }
}
