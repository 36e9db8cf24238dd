import type { Document } from './document.ts';
import { openImage } from './image.ts';

export type { Document, Pixels, RenderOptions, TextLayer } from './document.ts';

/**
 * Opens a PDF, JPEG, PNG or TIFF, and throws if it is encrypted or broken. This parses untrusted
 * bytes, so call it only in a capped child process.
 */
export async function openDocument(path: string, mime: string): Promise<Document> {
  if (mime === 'application/pdf') {
    const { openPdf } = await import('./pdf.ts');
    return openPdf(path);
  }
  if (['image/jpeg', 'image/png', 'image/tiff'].includes(mime)) return openImage(path, mime);
  throw new Error(`Cannot open the pages of ${mime}`);
}
