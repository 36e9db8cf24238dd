import { open } from 'node:fs/promises';
import type { Mime } from './verdict.ts';

/** Readers accept a PDF header anywhere in the first 1,024 bytes, and some producers rely on it. */
const HEAD_BYTES = 1024 + '%PDF-'.length;

const SIGNATURES: [signature: string, mime: Mime][] = [
  ['\xff\xd8\xff', 'image/jpeg'],
  ['\x89PNG\r\n\x1a\n', 'image/png'],
  ['II*\0', 'image/tiff'],
  ['MM\0*', 'image/tiff'],
  ['II+\0', 'image/tiff'],
  ['MM\0+', 'image/tiff'],
];

/** Archives can hold a PDF's header near their start without being one. */
const ARCHIVE = /^(PK|Rar!|[^]{257}ustar)/;

const HEVC_BRANDS = ['heic', 'heix', 'heim', 'heis', 'hevc', 'hevx', 'hevm', 'hevs'];
const HEIF_BRANDS = ['mif1', 'mif2', 'msf1'];
const AVIF_BRANDS = ['avif', 'avis'];

/** Tells a file's format by its content. Null means one that Cloud Paper does not know. */
export async function identify(path: string): Promise<Mime | 'heic' | null> {
  await using file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
  const head = buffer.toString('latin1', 0, bytesRead);

  const image = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (image) return image[1];
  if (head.startsWith('ftyp', 4))
    return isHeic(head.slice(8, buffer.readUInt32BE())) ? 'heic' : null;
  return head.includes('%PDF-') && !ARCHIVE.test(head) ? 'application/pdf' : null;
}

/** HEIC, AVIF and MP4 share a container, whose first box lists four-letter brands. */
function isHeic(box: string): boolean {
  const brands: string[] = box.match(/[^]{4}/g) ?? [];
  const hasAny = (wanted: string[]) => wanted.some((brand) => brands.includes(brand));
  return hasAny(HEVC_BRANDS) || (hasAny(HEIF_BRANDS) && !hasAny(AVIF_BRANDS));
}
