import { readFile } from 'node:fs/promises';
import sharp, { type Metadata, type Sharp } from 'sharp';
import type { ImagePage } from '../../documents/pages/image.ts';
import type { Dictionary } from '../../documents/strict-pdf/objects.ts';

/** One page of an image file, as a PDF holds it. */
export interface Picture {
  data: Buffer;
  dict: Dictionary;
  /** Takes the picture's unit square to the upright page's, as EXIF says. */
  matrix: number[];
  /** Of the upright page, in points. */
  width: number;
  height: number;
}

/** PDF matrices for the EXIF orientations 1 to 8. */
const UPRIGHT = [
  [1, 0, 0, 1, 0, 0],
  [-1, 0, 0, 1, 1, 0],
  [-1, 0, 0, -1, 1, 1],
  [1, 0, 0, -1, 0, 1],
  [0, -1, -1, 0, 1, 1],
  [0, -1, 1, 0, 0, 1],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, 1, 0],
];

/** Cameras and editors state 72 or 96 dpi whatever the subject's size. */
const LEAST_TRUE_DPI = 100;
const A4_WIDTH = 595;
const LONGEST_PAGE = 14_400;
const JPEG_QUALITY = 90;

export async function pictureOf(path: string, page: ImagePage): Promise<Picture> {
  const image = sharp(page.alone(), { failOn: 'error' });
  const stored = await image.metadata();
  const { orientation = 1, density = 0 } = stored;

  const sides = [stored.width, stored.height * page.pixelShape];
  const [width, height] = (orientation >= 5 ? sides.reverse() : sides) as [number, number];
  const natural = density >= LEAST_TRUE_DPI ? 72 / density : A4_WIDTH / Math.min(width, height);
  const scale = Math.min(natural, LONGEST_PAGE / Math.max(width, height));

  const isGrey = stored.channels < 3;
  const { data, dict } = await encode(path, image, stored, isGrey);
  return {
    data,
    dict: {
      '/Type': '/XObject',
      '/Subtype': '/Image',
      '/Width': stored.width,
      '/Height': stored.height,
      '/ColorSpace': isGrey ? '/DeviceGray' : '/DeviceRGB',
      '/BitsPerComponent': 8,
      ...dict,
    },
    matrix: UPRIGHT[orientation - 1]!,
    width: width * scale,
    height: height * scale,
  };
}

async function encode(path: string, image: Sharp, stored: Metadata, isGrey: boolean) {
  const asJpeg = { '/Filter': '/DCTDecode' };
  if (stored.format === 'jpeg' && stored.space !== 'cmyk') {
    return { data: await readFile(path), dict: asJpeg };
  }
  const flat = image.flatten({ background: 'white' }).toColourspace(isGrey ? 'b-w' : 'srgb');
  if (isGrey && stored.bitsPerSample === 1) {
    const data = toBits(await flat.raw().toBuffer(), stored.width, stored.height);
    return { data, dict: { '/BitsPerComponent': 1 } };
  }
  if (stored.format === 'png') return { data: await flat.raw().toBuffer(), dict: {} };
  // Kept without loss, a long grey or colour scan would come to gigabytes.
  return { data: await flat.jpeg({ quality: JPEG_QUALITY }).toBuffer(), dict: asJpeg };
}

function toBits(grey: Buffer, width: number, height: number) {
  const stride = Math.ceil(width / 8);
  const bits = Buffer.alloc(stride * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bits[y * stride + (x >> 3)]! |= (grey[at++]! & 0x80) >> (x & 7);
  }
  return bits;
}
