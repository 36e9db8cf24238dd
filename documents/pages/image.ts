import { readFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { limitedSize, type Document, type Pixels, type RenderOptions } from './document.ts';
import { splitTiff } from './tiff.ts';

export interface ImagePage {
  pixelShape: number;
  /** What sharp is to open. Finish with one page before asking for the next. */
  alone(): Buffer;
}

export function imagePages(bytes: Buffer, mime: string): ImagePage[] {
  return mime === 'image/tiff' ? splitTiff(bytes) : [{ pixelShape: 1, alone: () => bytes }];
}

export async function openImage(path: string, mime: string): Promise<Document> {
  // Given a path, sharp would report a read error as a broken image.
  const bytes = await readFile(path);
  await sharp(bytes).metadata();
  const pages = imagePages(bytes, mime);

  return {
    pageCount: pages.length,
    async render(page, options = {}) {
      const found = pages[page - 1];
      if (!found) throw new RangeError(`There is no page ${page}`);
      const shape = found.pixelShape;

      // Scanners and fax modems write files that draw warnings and still hold the whole page.
      const image = sharp(found.alone(), { autoOrient: true, failOn: 'error' });
      const stored = await image.metadata();
      const width = stored.width * Math.max(1, 1 / shape);
      const height = stored.height * Math.max(1, shape);
      const sideways = (stored.orientation ?? 1) >= 5;
      const size = sideways
        ? limitedSize(height, width, options)
        : limitedSize(width, height, options);
      return toPixels(image, size, options);
    },
    textLayer: () => undefined,
    close() {},
  };
}

export async function toPixels(
  image: Sharp,
  { width, height }: { width: number; height: number },
  { color = 'grey' }: RenderOptions,
): Promise<Pixels> {
  const grey = color === 'grey' || (color === 'stored' && (await image.metadata()).channels < 3);
  const data = await image
    .flatten({ background: 'white' })
    .resize(width, height, { fit: 'fill' })
    .toColourspace(grey ? 'b-w' : 'srgb')
    .raw()
    .toBuffer();
  return { data, width, height, channels: grey ? 1 : 3 };
}
