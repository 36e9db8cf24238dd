import type { TextLayer } from '../../documents/pages/document.ts';
import type { Line, ReadPage } from '../page.ts';
import { chain, invert, overlap, projectBox } from '../pixels/homography.ts';
import { readTextLayer } from '../text-layer/fragments.ts';

const withoutSpaces = (text: string) => text.replace(/\s/g, '');

/** The lines of a page that its own text layer lacks, as when it is part text and part picture. */
export function linesMissingFrom(layer: TextLayer | undefined, page: ReadPage): Line[] {
  if (!layer || layer.glyphs.length === 0) return page.lines;
  const { sheet, fragments } = readTextLayer(layer);
  const toPage = chain(sheet.toStored, invert(page.to_stored));
  const known = fragments.map(({ text, box }) => ({
    text: withoutSpaces(text),
    box: projectBox(toPage, box),
  }));
  return page.lines.filter(({ text, box }) => {
    const here = known.filter((fragment) => overlap(fragment.box, box) > 0.5);
    return !here.some((fragment) => fragment.text.includes(withoutSpaces(text)));
  });
}
