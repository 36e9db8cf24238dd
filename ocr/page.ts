/** `[x, y, width, height]` on the upright page, in the units of the page's width and height. */
export type Box = [number, number, number, number];

export interface Line {
  text: string;
  box: Box;
  confidence: number;
}

export interface Cell {
  row: number;
  col: number;
  row_span: number;
  col_span: number;
  text: string;
  box: Box;
}

export interface Table {
  page: number;
  box: Box;
  rows: number;
  cols: number;
  cells: Cell[];
}

export interface Code {
  /** Such as `QRCode`, `EAN13` or `Code128`. */
  format: string;
  text: string;
  box: Box;
}

/**
 * A projective map as a 3×3 matrix, row by row: (x, y) goes to
 * ((ax + by + c) / w, (dx + ey + f) / w), where w = gx + hy + i.
 */
export type Homography = [
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
  h: number,
  i: number,
];

export interface ReadPage {
  page: number;
  status: 'done';
  source: 'ocr' | 'text_layer';
  /** The engine that was in use, also when the text layer made it unnecessary. */
  engine: string;
  width: number;
  height: number;
  /** Degrees clockwise that the stored page was turned to stand upright. */
  rotation: number;
  /**
   * Takes a point of this page to the stored page as a viewer shows it, in fractions of that
   * page's width and height. It undoes rotation, tilt and perspective.
   */
  to_stored: Homography;
  /** In reading order, with the text of tables. */
  text: string;
  markdown: string;
  lines: Line[];
  tables: Table[];
  /** QR codes and barcodes. */
  codes: Code[];
}

export interface FailedPage {
  page: number;
  status: 'failed';
  code: 'ocr_timeout' | 'ocr_failed' | 'ocr_unavailable' | 'unsupported_document';
}

/** What is kept of one page. It is stored as JSON, so a change here needs a migration. */
export type Page = ReadPage | FailedPage;
