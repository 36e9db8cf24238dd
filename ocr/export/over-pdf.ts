import { readFile } from 'node:fs/promises';
import type { Document } from '../../documents/pages/document.ts';
import { openPdf } from '../../documents/pages/pdf.ts';
import { PdfObjects, type Dictionary, type QpdfJson } from '../../documents/strict-pdf/objects.ts';
import type { Homography, Page, ReadPage } from '../page.ts';
import { squareTo, type Corners } from '../pixels/homography.ts';
import { InvisibleText } from './invisible-text.ts';
import { linesMissingFrom } from './missing-lines.ts';
import { ObjectFile, type Header } from './object-file.ts';
import { KEEP_STREAMS, qpdf } from './qpdf.ts';
import type { SearchableJob } from './searchable-pdfs.ts';

type Dump = QpdfJson & { qpdf: [Header]; pages: { object: string }[] };
type Area = [left: number, bottom: number, right: number, top: number];

const LETTER: Area = [0, 0, 612, 792];
const DEEPEST_PAGE_TREE = 100;

/** Adds text to the pages that were read from pixels, and changes nothing else in the PDF. */
export async function writeOverPdf(job: SearchableJob, pages: AsyncIterable<Page>) {
  await qpdf(job.original, '--json=2', '--json-key=pages', '--json-key=qpdf', job.scratch);
  const dump = JSON.parse(await readFile(job.scratch, 'utf8')) as Dump;
  const document = openPdf(job.original);
  try {
    await writeChanges(dump, withMissingLines(document, pages), job.scratch);
  } finally {
    document.close();
  }
  await qpdf(job.original, `--update-from-json=${job.scratch}`, KEEP_STREAMS, job.output);
}

async function* withMissingLines(document: Document, pages: AsyncIterable<Page>) {
  for await (const page of pages) {
    if (page.status !== 'done' || page.source !== 'ocr') continue;
    yield { ...page, lines: linesMissingFrom(document.textLayer(page.page), page) };
  }
}

async function writeChanges(dump: Dump, pages: AsyncIterable<ReadPage>, path: string) {
  const pdf = new PdfObjects(dump);
  using objects = new ObjectFile(path, dump.qpdf[0]);
  const text = new InvisibleText(objects);
  // The page's own content may leave its coordinates changed, so it is set between q and Q.
  const save = objects.addStream('q\n');

  for await (const read of pages) {
    const reference = dump.pages[read.page - 1]?.object;
    if (!reference || read.lines.length === 0) continue;
    const page = pdf.dictionary(reference);
    const own = pdf.resolve(page['/Contents']);
    const contents = Array.isArray(own) ? own : own ? [page['/Contents']!] : [];
    const added = objects.addStream(`\nQ\n${text.operators(read, placementOf(pdf, page))}`);
    const resources = pdf.dictionary(inherited(pdf, page, '/Resources'));
    const fonts = { ...pdf.dictionary(resources['/Font']), ...text.fonts };
    objects.set(reference, {
      ...page,
      '/Contents': [save, ...contents, added],
      '/Resources': { ...resources, '/Font': fonts },
    });
  }
  text.writeFonts();
}

function inherited(pdf: PdfObjects, page: Dictionary, key: string) {
  let node = page;
  for (let depth = 0; depth < DEEPEST_PAGE_TREE && !(key in node) && '/Parent' in node; depth++) {
    node = pdf.dictionary(node['/Parent']);
  }
  return node[key];
}

/** From fractions of the page as a viewer shows it, cropped and turned, to its own coordinates. */
function placementOf(pdf: PdfObjects, page: Dictionary): Homography {
  const areaOf = (key: string): Area | undefined => {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = pdf.list(inherited(pdf, page, key)).map(Number);
    if (!(Math.abs((x1 - x0) * (y1 - y0)) > 0)) return undefined;
    return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
  };
  const media = areaOf('/MediaBox') ?? LETTER;
  const crop = areaOf('/CropBox') ?? media;
  const [left, bottom] = [Math.max(media[0], crop[0]), Math.max(media[1], crop[1])];
  const [right, top] = [Math.min(media[2], crop[2]), Math.min(media[3], crop[3])];

  const corners: Corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  const turns = Math.trunc(Number(pdf.resolve(inherited(pdf, page, '/Rotate'))) / 90) || 0;
  return squareTo(corners.map((_, index) => corners.at((index - turns) % 4)) as Corners);
}
