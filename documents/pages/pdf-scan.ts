import { compose, spanning, transform, type Matrix } from './matrix.ts';
import { isInvisibleText, matrixOut, OBJECT, viewMatrix } from './pdf-content.ts';
import { integerOut, memory, OUT, pdfium } from './pdfium.ts';

/** In points: how far a scan's edges may lie from the page's. */
const SLACK = 1.5;

/** A page that shows one picture and nothing else, as a scanner writes it. */
export interface Scan {
  dpi: number;
  isBlackAndWhite: boolean;
  /** Its JPEG, if that needs only turning clockwise by `degrees` to be the page. */
  jpeg?: { bytes: Uint8Array; degrees: number };
}

export function findScan(page: number): Scan | undefined {
  const image = onlyImage(page);
  if (!image || !pdfium.FPDFPageObj_GetMatrix(image, OUT)) return undefined;
  const matrix = compose(matrixOut(), viewMatrix(page));
  const [a, b, c, d] = matrix;
  pdfium.FPDFImageObj_GetImagePixelSize(image, OUT, OUT + 4);
  const dpi = 72 * Math.max(integerOut(0) / Math.hypot(a, b), integerOut(1) / Math.hypot(c, d));

  const filter = onlyFilter(image);
  const scan = { dpi, isBlackAndWhite: filter === 'CCITTFaxDecode' || filter === 'JBIG2Decode' };
  // An image's y runs up and a viewer's down, so one that is not mirrored has this sign.
  const mirrored = a * d - b * c > 0;
  if (filter !== 'DCTDecode' || mirrored || !fillsPage(page, matrix)) return scan;
  const degrees = Math.round(Math.atan2(b, a) / (Math.PI / 2)) * 90;
  return { ...scan, jpeg: { bytes: rawData(image), degrees } };
}

function onlyImage(page: number) {
  let image: number | undefined;
  for (let index = 0; index < pdfium.FPDFPage_CountObjects(page); index++) {
    const object = pdfium.FPDFPage_GetObject(page, index);
    const type = pdfium.FPDFPageObj_GetType(object);
    if (type === OBJECT.text && isInvisibleText(object)) continue;
    if (type !== OBJECT.image || image) return undefined;
    image = object;
  }
  return image;
}

function fillsPage(page: number, matrix: Matrix) {
  const [width, height] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)];
  const { left, top, right, bottom } = spanning(transform(matrix, 0, 0), transform(matrix, 1, 1));
  return [left, top, right - width, bottom - height].every((gap) => Math.abs(gap) <= SLACK);
}

function onlyFilter(image: number) {
  if (pdfium.FPDFImageObj_GetImageFilterCount(image) !== 1) return undefined;
  const length = Math.min(32, pdfium.FPDFImageObj_GetImageFilter(image, 0, OUT, 32));
  return String.fromCharCode(...memory.HEAPU8.subarray(OUT, OUT + length - 1));
}

function rawData(image: number) {
  const length = pdfium.FPDFImageObj_GetImageDataRaw(image, 0, 0);
  const buffer = pdfium.malloc(length);
  if (!buffer) throw new Error('The scan is too large to read');
  pdfium.FPDFImageObj_GetImageDataRaw(image, buffer, length);
  const bytes = memory.HEAPU8.slice(buffer, buffer + length);
  pdfium.free(buffer);
  return bytes;
}
