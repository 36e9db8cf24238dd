import type { Glyph, Rectangle, TextLayer } from './document.ts';
import { compose, spanning, transform, type Matrix } from './matrix.ts';
import { floatOut, integerOut, OUT, pdfium } from './pdfium.ts';

export const OBJECT = { text: 1, path: 2, image: 3, form: 5 };
const INVISIBLE = 3;
const SEGMENT = { line: 0, curve: 1, move: 2 };
/** In points: how far from level or upright a rule may run. */
const RULE_SLANT = 0.5;
const WHITE = 0xffffff;

export function readTextLayer(page: number): TextLayer {
  const width = pdfium.FPDF_GetPageWidthF(page);
  const height = pdfium.FPDF_GetPageHeightF(page);
  const view = viewMatrix(page);
  const onPage = ({ left, top, right, bottom }: Rectangle) =>
    right > 0 && left < width && bottom > 0 && top < height;

  const glyphs = readGlyphs(page, view).filter(onPage);
  const layer: TextLayer = {
    width,
    height,
    glyphs,
    images: [],
    curvedShapes: 0,
    rules: [],
    fills: [],
  };
  for (let index = 0; index < pdfium.FPDFPage_CountObjects(page); index++) {
    addObject(layer, pdfium.FPDFPage_GetObject(page, index), view);
  }
  return layer;
}

/** From the page's own coordinates to the viewer's, with its crop box and rotation. */
export function viewMatrix(page: number): Matrix {
  const [width, height] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)];
  // PDFium answers in whole device pixels, so ask about a very fine device.
  const fine = 1000;
  const project = (x: number, y: number) => {
    pdfium.FPDF_PageToDevice(page, 0, 0, width * fine, height * fine, 0, x, y, OUT, OUT + 4);
    return [integerOut(0) / fine, integerOut(1) / fine] as const;
  };
  const [e, f] = project(0, 0);
  const axis = ([x, y]: readonly [number, number]) => [(x - e) / fine, (y - f) / fine] as const;
  return [...axis(project(fine, 0)), ...axis(project(0, fine)), e, f];
}

/** Such text is a scanner's own guess at what its picture says, and no part of the page. */
export function isInvisibleText(object: number): boolean {
  return pdfium.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE;
}

export function matrixOut(): Matrix {
  return [floatOut(0), floatOut(1), floatOut(2), floatOut(3), floatOut(4), floatOut(5)];
}

function readGlyphs(page: number, view: Matrix): Glyph[] {
  const text = pdfium.FPDFText_LoadPage(page);
  const count = pdfium.FPDFText_CountChars(text);
  const glyphs: Glyph[] = [];
  for (let index = 0; index < count; index++) {
    // PDFium guesses at spaces and line ends, and guesses wrong in Japanese.
    if (pdfium.FPDFText_IsGenerated(text, index)) continue;
    if (isInvisibleText(pdfium.FPDFText_GetTextObject(text, index))) continue;

    pdfium.FPDFText_GetLooseCharBox(text, index, OUT);
    const box = spanning(
      transform(view, floatOut(0), floatOut(1)),
      transform(view, floatOut(2), floatOut(3)),
    );
    pdfium.FPDFText_GetMatrix(text, index, OUT);
    const [run, rise, lean, height] = compose(matrixOut(), view);
    const turn = ((Math.round(Math.atan2(rise, run) / (Math.PI / 2)) + 4) % 4) * 90;
    if (rise === 0 && height !== 0) {
      // The box around a slanted glyph reaches over its neighbours, and hides the gaps between words.
      const overhang = (Math.abs(lean / height) * (box.bottom - box.top)) / 2;
      if (box.right - box.left > 2 * overhang)
        [box.left, box.right] = [box.left + overhang, box.right - overhang];
    }

    const character = characterAt(text, index);
    const previous = glyphs.at(-1);
    const endsSurrogatePair = /^[\udc00-\udfff]$/.test(character);
    if (previous && endsSurrogatePair) previous.text += character;
    else glyphs.push({ text: character, turn, ...box });
  }
  pdfium.FPDFText_ClosePage(text);
  return glyphs;
}

function characterAt(text: number, index: number) {
  if (pdfium.FPDFText_IsHyphen(text, index)) return '-';
  const code = pdfium.FPDFText_GetUnicode(text, index);
  const known = code > 0 && code <= 0x10ffff && !pdfium.FPDFText_HasUnicodeMapError(text, index);
  return known ? String.fromCodePoint(code) : '\ufffd';
}

function addObject(layer: TextLayer, object: number, parent: Matrix) {
  const type = pdfium.FPDFPageObj_GetType(object);
  if (type === OBJECT.text || !pdfium.FPDFPageObj_GetMatrix(object, OUT)) return;
  const matrix = compose(matrixOut(), parent);

  if (type === OBJECT.path) addPath(layer, object, matrix);
  if (type === OBJECT.image) {
    layer.images.push(spanning(transform(matrix, 0, 0), transform(matrix, 1, 1)));
  }
  if (type === OBJECT.form) {
    for (let index = 0; index < pdfium.FPDFFormObj_CountObjects(object); index++) {
      addObject(layer, pdfium.FPDFFormObj_GetObject(object, index), matrix);
    }
  }
}

function addPath(layer: TextLayer, path: number, matrix: Matrix) {
  pdfium.FPDFPath_GetDrawMode(path, OUT, OUT + 4);
  const [filled, stroked] = [integerOut(0) !== 0, integerOut(1) !== 0];
  const fill = filled ? colorOf(path, pdfium.FPDFPageObj_GetFillColor) : undefined;
  const stroke = stroked ? colorOf(path, pdfium.FPDFPageObj_GetStrokeColor) : undefined;
  const leavesInk = (stroke ?? WHITE) !== WHITE || (fill ?? WHITE) !== WHITE;

  for (const { points, edges, isCurved } of shapesOf(path, matrix)) {
    if (isCurved && leavesInk) layer.curvedShapes++;
    const isRectangle = points.length <= 5 && edges.length >= 3;
    if (isRectangle && fill !== undefined && stroke === undefined) {
      layer.fills.push({ ...spanning(points[0]!, points[2]!), color: fill });
    } else if (leavesInk) {
      for (const edge of edges) layer.rules.push(edge);
    }
  }
}

/** The separate shapes in a path, each with its level and upright edges. */
function shapesOf(path: number, matrix: Matrix) {
  const shapes: { points: [number, number][]; edges: Rectangle[]; isCurved: boolean }[] = [];
  for (let index = 0; index < pdfium.FPDFPath_CountSegments(path); index++) {
    const segment = pdfium.FPDFPath_GetPathSegment(path, index);
    const type = pdfium.FPDFPathSegment_GetType(segment);
    pdfium.FPDFPathSegment_GetPoint(segment, OUT, OUT + 4);
    const to = transform(matrix, floatOut(0), floatOut(1));

    if (type === SEGMENT.move || index === 0)
      shapes.push({ points: [], edges: [], isCurved: false });
    const shape = shapes.at(-1)!;
    const from = shape.points.at(-1) ?? to;
    const [run, rise] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
    const isStraight = run !== rise && Math.min(run, rise) <= RULE_SLANT;
    if (type === SEGMENT.line && isStraight) shape.edges.push(spanning(from, to));
    shape.isCurved ||= type === SEGMENT.curve;
    shape.points.push(to);
  }
  return shapes;
}

/** As 0xRRGGBB, with near-white as white and a pattern as black. Undefined if it is transparent. */
function colorOf(path: number, getColor: typeof pdfium.FPDFPageObj_GetFillColor) {
  if (!getColor(path, OUT, OUT + 4, OUT + 8, OUT + 12)) return 0;
  if (integerOut(3) === 0) return undefined;
  const [red, green, blue] = [integerOut(0), integerOut(1), integerOut(2)];
  return Math.min(red, green, blue) >= 250 ? WHITE : (red << 16) | (green << 8) | blue;
}
