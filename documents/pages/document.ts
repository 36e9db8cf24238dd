/** Rows of 8-bit samples, top to bottom: grey, or red, green and blue. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
  channels: 1 | 3;
}

export interface RenderOptions {
  /** Grey unless stated. `stored` is RGB unless the page is known to have no colour. */
  color?: 'grey' | 'rgb' | 'stored';
  /** For PDF pages: unless stated, a scan's own or else 200. Images always keep their own. */
  dpi?: number;
  /** Shrinks a page that would be longer, in pixels. */
  longestSide?: number;
  /** Shrinks a page that would have more pixels. */
  maxPixels?: number;
}

/** Points from the top left corner of the page as a viewer shows it. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Glyph extends Rectangle {
  /** U+FFFD where the font does not say which character it draws. */
  text: string;
  /** Degrees clockwise that the glyph is turned: 0, 90, 180 or 270. */
  turn: number;
}

export interface TextLayer {
  /** In points. */
  width: number;
  height: number;
  /** The visible ones, in the order that the file draws them. */
  glyphs: Glyph[];
  images: Rectangle[];
  /** Painted shapes with curves, which is what text becomes when its fonts are outlined. */
  curvedShapes: number;
  /** The level and upright strokes and edges of shapes other than `fills`, as flat rectangles. */
  rules: Rectangle[];
  /** Filled rectangles with no outline, in the order painted. Colours are 0xRRGGBB. */
  fills: (Rectangle & { color: number })[];
}

/** An open file. Pages count from 1, and stand as a viewer shows them, on a white ground. */
export interface Document {
  pageCount: number;
  render(page: number, options?: RenderOptions): Promise<Pixels>;
  /** Images have none. */
  textLayer(page: number): TextLayer | undefined;
  close(): void;
}

const MAX_PIXELS = 40_000_000;

/** The size in whole pixels of a page that measures `width` by `height` before any limit. */
export function limitedSize(width: number, height: number, options: RenderOptions) {
  const { longestSide = Infinity, maxPixels = MAX_PIXELS } = options;
  const scale = Math.min(
    1,
    longestSide / Math.max(width, height),
    Math.sqrt(maxPixels / (width * height)),
  );
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}
