import { readFile } from 'node:fs/promises';
import { isInternalError } from '../../documents/internal-errors.ts';
import { imagePages } from '../../documents/pages/image.ts';
import type { Dictionary } from '../../documents/strict-pdf/objects.ts';
import type { Page } from '../page.ts';
import { InvisibleText } from './invisible-text.ts';
import { ObjectFile } from './object-file.ts';
import { pictureOf, type Picture } from './picture.ts';
import { KEEP_STREAMS, qpdf } from './qpdf.ts';
import type { SearchableJob } from './searchable-pdfs.ts';

/** Makes a PDF with a page for each page of an image file, and its text over it. */
export async function writeOverImages(job: SearchableJob, pages: AsyncIterable<Page>) {
  await writeObjects(job, pages);
  await qpdf('--json-input', job.scratch, KEEP_STREAMS, job.output);
}

async function writeObjects(
  { original, mime, scratch }: SearchableJob,
  pages: AsyncIterable<Page>,
) {
  const images = imagePages(await readFile(original), mime);
  using objects = new ObjectFile(scratch);
  const text = new InvisibleText(objects);
  const tree = objects.reserve();
  const kids = [];

  for await (const page of pages) {
    const image = images[page.page - 1];
    if (!image && page.status === 'done') throw new RangeError(`There is no page ${page.page}`);
    const picture =
      image &&
      (await pictureOf(original, image).catch((error: unknown) => {
        if (page.status === 'done' || isInternalError(error)) throw error;
      }));
    const entries = picture ? pictured(objects, text, picture, page) : placeholder(objects, page);
    kids.push(objects.add({ '/Type': '/Page', '/Parent': tree, ...entries }));
  }
  text.writeFonts();
  objects.set(tree, { '/Type': '/Pages', '/Kids': kids, '/Count': kids.length });
  objects.setTrailer({ '/Root': objects.add({ '/Type': '/Catalog', '/Pages': tree }), '/Size': 0 });
}

function pictured(
  objects: ObjectFile,
  text: InvisibleText,
  picture: Picture,
  page: Page,
): Dictionary {
  const [width, height] = [Math.ceil(picture.width), Math.ceil(picture.height)];
  const content = [`q ${width} 0 0 ${height} 0 0 cm ${picture.matrix.join(' ')} cm /Picture Do Q`];
  if (page.status === 'done') {
    content.push(text.operators(page, [width, 0, 0, 0, -height, height, 0, 0, 1]));
  }
  return {
    '/MediaBox': [0, 0, width, height],
    '/Contents': objects.addStream(content.join('\n')),
    '/Resources': {
      '/XObject': { '/Picture': objects.addStream(picture.data, picture.dict) },
      '/Font': text.fonts,
    },
  };
}

/** A page that cannot be decoded keeps its place, and says so. */
function placeholder(objects: ObjectFile, { page }: Page): Dictionary {
  const note = `Page ${page} of the original is damaged and cannot be shown.`;
  const font = { '/Type': '/Font', '/Subtype': '/Type1', '/BaseFont': '/Helvetica' };
  return {
    '/MediaBox': [0, 0, 595, 842],
    '/Contents': objects.addStream(`BT /Note 12 Tf 72 770 Td (${note}) Tj ET`),
    '/Resources': { '/Font': { '/Note': font } },
  };
}
