import { readFile, writeFile } from 'node:fs/promises';
import sharp, { type FailOnOptions } from 'sharp';
import { isInternalError } from './internal-errors.ts';
import { MAX_IMAGE_PIXELS } from './limits.ts';
import { REFUSALS } from './refusals.ts';
import type { Verdict } from './verdict.ts';

type ImageMime = 'image/jpeg' | 'image/png';

/** The decoders' warnings that mean lost pixels. Phones and scanners draw others with good files. */
const LOST_PIXELS = /premature end|bad huffman|bad arithmetic|instead of RST|not enough/i;

const PNG_SIGNATURE_BYTES = 8;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** Writes an image again from its pixels alone: upright, in sRGB and in the same format. */
export async function rewriteImage(from: string, to: string, mime: ImageMime): Promise<Verdict> {
  const original = await readFile(from);
  let rewritten;
  try {
    rewritten = await encode(original, mime, 'warning').catch((error: Error) => {
      if (LOST_PIXELS.test(error.message)) throw error;
      return encode(original, mime, 'error');
    });
  } catch (error) {
    if (isInternalError(error)) throw error;
    return /pixel limit/.test(String(error)) ? REFUSALS.tooManyPixels : REFUSALS.brokenImage;
  }

  const { data, info } = rewritten;
  await writeFile(to, mime === 'image/png' ? pixelChunks(data) : data);
  return { accepted: true, mime, pages: 1, width: info.width, height: info.height };
}

async function encode(bytes: Buffer, mime: ImageMime, failOn: FailOnOptions) {
  const image = sharp(bytes, { autoOrient: true, failOn, limitInputPixels: MAX_IMAGE_PIXELS });
  const { space, hasProfile } = await image.metadata();

  if (space === 'b-w' || space === 'grey16') image.toColourspace('b-w');
  // sharp converts other images to sRGB by itself, but leaves these in Display P3.
  if (space === 'rgb16' && hasProfile) image.withIccProfile('srgb', { attach: false });

  if (mime === 'image/png') {
    image.png({ compressionLevel: 4, adaptiveFiltering: true });
  } else {
    // Subsampled colour would blur small red print and seals. Optimised coding would hold the
    // whole picture in memory.
    image.jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false });
  }
  return image.toBuffer({ resolveWithObject: true });
}

/** Leaves out the resolution, which sharp always writes. */
function* pixelChunks(png: Buffer): Generator<Buffer> {
  let kept = 0;
  for (let start = PNG_SIGNATURE_BYTES; start < png.length;) {
    const end = start + 12 + png.readUInt32BE(start);
    if (!PIXEL_CHUNKS.includes(png.toString('latin1', start + 4, start + 8))) {
      yield png.subarray(kept, start);
      kept = end;
    }
    start = end;
  }
  yield png.subarray(kept);
}
