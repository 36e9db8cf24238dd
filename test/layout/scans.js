import { join } from 'node:path';
import sharp from 'sharp';
import { openDocument } from '../../documents/pages/open.ts';

export const FORMS_PDF = join(import.meta.dirname, 'fixtures/forms.pdf');

async function tilted(page, degrees) {
  const document = await openDocument(FORMS_PDF, 'application/pdf');
  const { data, ...raw } = await document.render(page);
  document.close();
  return sharp(data, { raw }).rotate(degrees, { background: 'white' }).toColourspace('b-w');
}

/** A page of the forms as a grey JPEG at 200 dpi: tilted, soft and grainy, the same each time. */
export async function scanOf(page, degrees = 1.2) {
  const image = (await tilted(page, degrees)).blur(0.6);
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  for (let at = 0, seed = 1; at < data.length; at++) {
    seed = (seed * 48271) % 0x7fffffff;
    data[at] = data[at] * 0.9 + (seed % 17);
  }
  return sharp(data, { raw: info })
    .toColourspace('b-w')
    .withDensity(200)
    .jpeg({ quality: 60 })
    .toBuffer();
}

/** A page of the forms as a black-and-white TIFF, at 204 dpi across and `dpi` down. */
export async function faxOf(page, { dpi = 196, degrees = -0.7 } = {}) {
  const { data, info } = await (
    await tilted(page, degrees)
  )
    .raw()
    .toBuffer({ resolveWithObject: true });
  return sharp(data, { raw: info })
    .resize(Math.round((info.width * 204) / 200), Math.round((info.height * dpi) / 200), {
      fit: 'fill',
    })
    .threshold(150)
    .toColourspace('b-w')
    .tiff({ compression: 'ccittfax4', bitdepth: 1, xres: 204 / 25.4, yres: dpi / 25.4 })
    .toBuffer();
}
