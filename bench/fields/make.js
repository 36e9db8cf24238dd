// Makes a set of documents and their truth.json from a folder of layouts.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { launchChromium } from '../../test/panel/browser.js';
import { invent, seeded } from './invent.js';
import { Printer } from './printer.js';
import { degrade, printToPdf } from './render.js';

const EXTENSIONS = { pdf: 'pdf', scan: 'jpg', 'fine-fax': 'tif', 'standard-fax': 'tif' };

function mediaOf({ type, paper, media }) {
  if (media) return media;
  if (type === 'purchase_order') return ['pdf', 'fine-fax', 'standard-fax'];
  return ['roll', 'card', 'upright'].includes(paper)
    ? ['pdf', 'scan']
    : ['pdf', 'scan', 'fine-fax'];
}

export async function makeSet(set, folder) {
  await mkdir(folder, { recursive: true });
  await using browser = await launchChromium();
  const page = await browser.newPage();
  const truth = {};
  for (const file of await readdir(join(import.meta.dirname, set))) {
    const layouts = await import(`./${set}/${file}`);
    for (const [name, layout] of Object.entries(layouts)) {
      for (const medium of mediaOf(layout)) {
        const made = `${name}-${medium}.${EXTENSIONS[medium]}`;
        truth[made] = await makeDocument(
          page,
          layout,
          medium,
          join(folder, made),
          seeded(crc32(made)),
        );
      }
    }
  }
  await writeFile(join(folder, 'truth.json'), JSON.stringify(truth, null, 1));
}

async function makeDocument(page, layout, medium, path, random) {
  const printer = new Printer(invent(random, layout), layout);
  const pdf = medium === 'pdf' ? path : `${path}.pdf`;
  await printToPdf(page, layout.print(printer, printer.facts), layout, pdf);
  if (medium !== 'pdf') {
    await degrade(pdf, medium, random, path);
    await rm(pdf);
  }
  return { group: medium, document_type: layout.type, ...printer.truth };
}
