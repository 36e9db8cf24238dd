// Renders the project's layouts and reads them into the pages that field extraction takes.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { inProject } from '../../bin/setup/folders.js';
import { engines } from '../../cli/engines/index.ts';
import { identify } from '../../documents/format.ts';
import { Reader } from '../../ocr/reader.ts';
import { launchChromium } from '../../test/panel/browser.js';
import { invent, seeded } from '../fields/invent.js';
import { Printer } from '../fields/printer.js';
import { degrade, printToPdf } from '../fields/render.js';

const LAYOUT_SETS = [...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((set) => `tuning/${set}`), 'held-out'];
const SAMPLES = { 'samples/invoice.pdf': 'invoice.pdf', 'samples/invoice.scan': 'invoice.jpg' };
const SMALL_PAPER_SIZES = ['roll', 'card', 'upright'];

/**
 * Returns the pages of every document by its ID, `SET/LAYOUT.MEDIUM`. The rendered files and their
 * pages are written to `cacheDirectory`, and pages that are already there are reused.
 */
export async function renderPages(cacheDirectory) {
  await mkdir(cacheDirectory, { recursive: true });
  await using browser = await launchChromium();
  const browserPage = await browser.newPage();
  const reader = new Reader({ engines, size: 1 });
  const pagesById = {};

  async function addDocument(id, renderFile) {
    const path = join(cacheDirectory, id.replaceAll('/', '-'));
    if (!existsSync(`${path}.json`)) {
      console.error(`Reading ${id}`);
      const pages = await readPages(reader, await renderFile(path));
      await writeFile(`${path}.json`, JSON.stringify(pages));
    }
    pagesById[id] = JSON.parse(await readFile(`${path}.json`, 'utf8'));
  }

  try {
    for (const [id, file] of Object.entries(SAMPLES))
      await addDocument(id, () => inProject(`samples/${file}`));
    for (const document of await listDocuments())
      await addDocument(document.id, (path) => renderDocument(browserPage, document, path));
  } finally {
    await reader.close();
  }
  return pagesById;
}

/** Every layout as a PDF with a text layer, and every second one also as an image. */
async function listDocuments() {
  const layouts = [];
  for (const set of LAYOUT_SETS) {
    for (const file of (await readdir(inProject(`bench/fields/${set}`))).sort()) {
      for (const [name, layout] of Object.entries(await import(`../fields/${set}/${file}`))) {
        const index = layouts.length;
        const media = index % 2 === 0 ? ['pdf', selectImageMedium(layout, index / 2)] : ['pdf'];
        layouts.push({ name: `${set}/${name}`, layout, media });
      }
    }
  }
  return layouts.flatMap(({ name, layout, media }) =>
    media.map((medium) => ({ id: `${name}.${medium}`, layout, medium })),
  );
}

function selectImageMedium({ type, paper }, index) {
  let media = ['scan', 'fine-fax', 'photo', 'scan', 'standard-fax'];
  if (type === 'purchase_order') media = ['standard-fax', 'fine-fax'];
  if (SMALL_PAPER_SIZES.includes(paper)) media = ['scan', 'photo'];
  return media[index % media.length];
}

async function renderDocument(browserPage, { id, layout, medium }, path) {
  const random = seeded(crc32(id));
  const printer = new Printer(invent(random, layout), layout);
  const pdfPath = medium === 'pdf' ? path : `${path}.pdf`;
  await printToPdf(browserPage, layout.print(printer, printer.facts), layout, pdfPath);
  if (medium !== 'pdf') await degrade(pdfPath, medium === 'photo' ? 'scan' : medium, random, path);
  if (medium === 'photo') await writeFile(path, await simulatePhoto(await readFile(path), random));
  return path;
}

/** Returns `scan` as a JPEG that is sheared and rotated on a dark background, and blurred. */
async function simulatePhoto(scan, random) {
  const background = '#3a342e';
  const [shearX, shearY] = [random(), random()].map((value) => (value - 0.5) * 0.16);
  const skewed = await sharp(scan)
    .toColourspace('srgb')
    .affine([0.85, shearX, shearY, 0.85], { background })
    .toBuffer();
  return await sharp(skewed)
    .extend({ top: 90, bottom: 120, left: 110, right: 80, background })
    .blur(0.7)
    .linear(0.85, 0)
    .jpeg({ quality: 70 })
    .toBuffer();
}

async function readPages(reader, path) {
  const mime = await identify(path);
  const pageCount = await reader.countPages({ path, mime });
  const pages = [];
  for (let page = 1; page <= pageCount; page++) {
    const request = { path, mime, page, mode: 'text+tables', lang: 'ja+en', capture: 'auto' };
    const result = await reader.readPage(request, { onError: console.error });
    if (result.status !== 'done') throw new Error(`Page ${page} of ${path} failed: ${result.code}`);
    pages.push(result);
  }
  return pages;
}
