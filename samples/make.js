// Makes invoice.pdf and invoice.jpg from invoice.html.
import { join } from 'node:path';
import sharp from 'sharp';
import { openDocument } from '../documents/pages/open.ts';
import { printToPdf } from './print-to-pdf.js';

const A4_AT_200_DPI = { width: 1654, height: 2339 };
const TILT_DEGREES = 0.6;

const pdf = join(import.meta.dirname, 'invoice.pdf');
printToPdf(join(import.meta.dirname, 'invoice.html'), pdf);
await simulateScan(pdf, join(import.meta.dirname, 'invoice.jpg'));

/** @param {string} from @param {string} to */
async function simulateScan(from, to) {
  const document = await openDocument(from, 'application/pdf');
  const { data, ...raw } = await document.render(1, { dpi: 300 });
  document.close();

  const tilted = await sharp(data, { raw })
    .rotate(TILT_DEGREES, { background: 'white' })
    .png()
    .toBuffer();
  const grain = await sharp({
    create: {
      ...A4_AT_200_DPI,
      channels: 3,
      background: 'white',
      noise: { type: 'gaussian', mean: 246, sigma: 4 },
    },
  })
    .png()
    .toBuffer();
  await sharp(tilted)
    .resize(A4_AT_200_DPI)
    .blur(0.5)
    .composite([{ input: grain, blend: 'multiply' }])
    .toColourspace('b-w')
    .withDensity(200)
    .jpeg({ quality: 68 })
    .toFile(to);
}
