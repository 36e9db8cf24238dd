// Prints HTML with Chromium, and passes the result through a simulated scanner or fax.
import sharp from 'sharp';
import { openDocument } from '../../documents/pages/open.ts';

const PAPERS = {
  a4: 'size: A4; margin: 16mm',
  landscape: 'size: A4 landscape; margin: 14mm',
  a5: 'size: A5 landscape; margin: 10mm',
  letter: 'size: letter; margin: 18mm',
  roll: 'size: 80mm 170mm; margin: 5mm',
  card: 'size: 91mm 55mm; margin: 5mm',
  upright: 'size: 55mm 91mm; margin: 5mm',
};

const FONTS = {
  sans: 'Noto Sans CJK JP',
  serif: 'Noto Serif CJK JP',
  gothic: 'IPAexGothic',
  mono: 'Noto Sans Mono CJK JP',
};

const STYLES = `
  body { margin: 0; line-height: 1.55 }
  h1 { font-size: 2em; margin: 0.3em 0 0.6em } h2 { font-size: 1.35em; margin: 0.3em 0 }
  p { margin: 0.6em 0 } table { border-collapse: collapse; margin: 0.7em 0 }
  th { font-weight: normal } th, td { padding: 0.2em 0.6em }
  .lines, .full { width: 100% } .right, .sums td { text-align: right } .centre { text-align: center }
  .across { display: flex; justify-content: space-between; gap: 1em }
  .sums { margin-left: auto } .sums th, .plain th { text-align: left }
  .grid th, .grid td, .box { border: 1px solid } .box { padding: 0.5em }
  .ruled th, .ruled td { border-bottom: 1px solid } .headed thead th { border-block: 2px solid }
  .upright th, .upright td { border-inline: 1px solid } .upright, .upright thead { border: 1px solid }
  .shaded th { background: #ddd } .dark th { background: #234; color: white }
  .spaced { letter-spacing: 0.9em; text-align: center }`;

export async function printToPdf(page, body, { paper = 'a4', font = 'sans', points = 10.5 }, path) {
  await page.setContent(`<!doctype html><html lang="ja"><meta charset="utf-8"><style>@page { ${PAPERS[paper]} }
    html { font: ${points}pt "${FONTS[font]}" } ${STYLES}</style>${body}`);
  await page.pdf({ path, preferCSSPageSize: true, printBackground: true });
}

/** Dots an inch, across and down. */
const RESOLUTIONS = { scan: [200, 200], 'fine-fax': [204, 196], 'standard-fax': [204, 98] };

/** The first page, tilted, blurred and grainy: a grey JPEG, or a black-and-white TIFF for a fax. */
export async function degrade(pdf, medium, random, path) {
  const document = await openDocument(pdf, 'application/pdf');
  const { data, ...raw } = await document.render(1, { dpi: 300 });
  document.close();

  const [across, down] = RESOLUTIONS[medium];
  const tilted = await sharp(data, { raw })
    .rotate((random() - 0.5) * 3, { background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [width, height] = [
    (tilted.info.width * across) / 300,
    (tilted.info.height * down) / 300,
  ].map(Math.round);
  const grey = await sharp(tilted.data, { raw: tilted.info })
    .resize({ width, height, fit: 'fill' })
    .blur(0.5)
    .greyscale()
    .raw()
    .toBuffer();
  for (let at = 0; at < grey.length; at++) {
    const isSpeck = medium !== 'scan' && random() < 0.0002;
    grey[at] = isSpeck ? 0 : Math.min(255, 12 + 0.92 * grey[at] + (random() - 0.5) * 24);
  }

  const image = sharp(grey, { raw: { width, height, channels: 1 } });
  if (medium === 'scan') return await image.withDensity(across).jpeg({ quality: 60 }).toFile(path);
  const resolution = { xres: across / 25.4, yres: down / 25.4 };
  return await image
    .threshold(165)
    .toColourspace('b-w')
    .tiff({ compression: 'ccittfax4', bitdepth: 1, ...resolution })
    .toFile(path);
}
