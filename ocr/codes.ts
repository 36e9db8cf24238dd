import { readFile } from 'node:fs/promises';
import type { ReaderOptions } from 'zxing-wasm/reader';
import type { Box, Code, Line } from './page.ts';
import type { Grey } from './pixels/grey.ts';
import {
  boxAround,
  chain,
  cornersOf,
  overlap,
  project,
  scaling,
  translation,
} from './pixels/homography.ts';
import { findPatterns } from './pixels/patterns.ts';
import type { View } from './pixels/view.ts';

/** As a share of the page's size: about 10 mm on A4. */
const MARGIN = 0.04;
/** Blocks may merge over a whole plan-sized sheet, and the decoder takes several bytes a pixel. */
const MOST_PIXELS = 24_000_000;

const OPTIONS: ReaderOptions = {
  formats: [
    'QRCode',
    'MicroQRCode',
    'rMQRCode',
    'DataMatrix',
    'PDF417',
    'Aztec',
    'EANUPC',
    'Code128',
    'Code39',
    'Code93',
    'Codabar',
    'ITF',
    'DataBar',
  ],
  tryHarder: true,
  textMode: 'Plain',
  minLineCount: 3,
};

/** Where a code might be. Most pages have no such block, and then the decoder is never loaded. */
export function codeLikeBlocks(view: View, lines: Line[]): Box[] {
  const sure = lines.filter(({ text, confidence }) => confidence > 0.9 && text.length > 1);
  return findPatterns(
    view,
    sure.map(({ box }) => box),
  );
}

/** Decodes the codes in `blocks`, drawn with up to `mostZoom` pixels to a page unit. */
export async function readCodes(view: View, blocks: Box[], mostZoom = 1): Promise<Code[]> {
  const margin = MARGIN * Math.sqrt(view.sheet.width * view.sheet.height);
  const codes: Code[] = [];
  for (const [x, y, width, height] of mergeNear(blocks, margin)) {
    const zoom = Math.min(mostZoom, Math.sqrt(MOST_PIXELS / (width * height)));
    const toSheet = chain(scaling(1 / zoom, 1 / zoom), translation(x, y));
    const picture = view.draw(toSheet, Math.ceil(width * zoom), Math.ceil(height * zoom));
    for (const { format, text, position } of await decode(picture)) {
      const { topLeft, topRight, bottomRight, bottomLeft } = position;
      const corners = [topLeft, topRight, bottomRight, bottomLeft];
      const box = boxAround(corners.map((at) => project(toSheet, [at.x, at.y]))).map(
        Math.round,
      ) as Box;
      const isKnown = codes.some((code) => code.text === text && overlap(code.box, box) > 0);
      if (!isKnown) codes.push({ format, text, box });
    }
  }
  return codes.sort((a, b) => a.box[1] - b.box[1] || a.box[0] - b.box[0]);
}

/** Each block with a margin for its quiet zone. Wide bars come as several blocks, which then meet. */
function mergeNear(blocks: Box[], margin: number) {
  let merged: Box[] = [];
  for (const [x, y, width, height] of blocks) {
    let grown: Box = [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
    const met = merged.filter((other) => overlap(other, grown) > 0);
    grown = boxAround([grown, ...met].flatMap(cornersOf));
    merged = [...merged.filter((other) => !met.includes(other)), grown];
  }
  return merged;
}

let decoder: ReturnType<typeof loadDecoder> | undefined;

async function loadDecoder() {
  const zxing = await import('zxing-wasm/reader');
  // Left to itself, it fetches this file from a CDN.
  const wasm = await readFile(new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')));
  zxing.prepareZXingModule({ overrides: { wasmBinary: Uint8Array.from(wasm).buffer } });
  return zxing;
}

async function decode({ data, width, height }: Grey) {
  const rgba = new Uint32Array(data.length);
  for (let at = 0; at < data.length; at++) rgba[at] = data[at]! * 0x01010101;
  const { readBarcodes } = await (decoder ??= loadDecoder());
  return readBarcodes({ data: new Uint8ClampedArray(rgba.buffer), width, height }, OPTIONS);
}
