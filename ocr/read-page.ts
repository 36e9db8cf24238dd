import { isInternalError } from '../documents/internal-errors.ts';
import type { Document, Pixels, RenderOptions, TextLayer } from '../documents/pages/open.ts';
import { codeLikeBlocks, readCodes } from './codes.ts';
import { correctColumns } from './corrections.ts';
import type { Engine, Reading } from './engine.ts';
import type { Fragment } from './fragment.ts';
import { layOut } from './layout/index.ts';
import type { FailedPage, ReadPage } from './page.ts';
import { flatten, type Capture } from './pixels/flatten.ts';
import { overlap } from './pixels/homography.ts';
import { View } from './pixels/view.ts';
import { readTextLayer } from './text-layer/fragments.ts';
import { coveredText, coverText, moveText } from './text-layer/overlay.ts';
import { judge } from './text-layer/soundness.ts';

export interface PageRequest {
  path: string;
  mime: string;
  /** From 1. */
  page: number;
  mode: 'text' | 'text+tables' | 'text+tables+recognize';
  lang: string;
  capture: Capture;
}

interface Means {
  document: Document;
  engine: () => Promise<Engine>;
  engineName: string;
}

/** A failure that has a code of its own. Any other error is `ocr_failed`. */
export class PageFailure extends Error {
  readonly code: FailedPage['code'];

  constructor(code: FailedPage['code'], cause: unknown) {
    super(code, { cause });
    this.code = code;
  }

  static async as<T>(code: FailedPage['code'], work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (cause) {
      // A WebAssembly trap must reach the pool, which then replaces this process.
      const trapped = cause instanceof Error && cause.name === 'RuntimeError';
      throw trapped || isInternalError(cause) ? cause : new PageFailure(code, cause);
    }
  }
}

const MAX_PIXELS = 16_000_000;
/** Fewer shapes than this draw no barcode. */
const LEAST_CODE_SHAPES = 12;

type Layered = ReturnType<typeof readTextLayer>;

export async function readPage(request: PageRequest, means: Means): Promise<ReadPage> {
  const { page, mode } = request;
  const { source, sheet, fragments, rules, codes } = await findText(request, means);
  const placement = sheet.placement();
  const { width, height } = placement;
  const layout = layOut({ page, width, height, fragments, rules, wantTables: mode !== 'text' });
  return { page, status: 'done', source, engine: means.engineName, ...placement, ...layout, codes };
}

async function findText({ page, capture }: PageRequest, { document, engine }: Means) {
  const open = <T>(work: () => T | Promise<T>) => PageFailure.as('unsupported_document', work);
  const render: Render = (options) =>
    open(() => document.render(page, { maxPixels: MAX_PIXELS, ...options }));
  const layer = await open(() => document.textLayer(page));
  const verdict = layer ? judge(layer) : 'unsound';
  const layered = layer && verdict !== 'unsound' ? readTextLayer(layer) : undefined;
  if (layer && layered && verdict === 'whole') return fromTextLayer(layer, layered, render);

  const pixels = await render({ color: 'stored' });
  if (layered) coverText(pixels, layered);
  const reading = await (await engine()).read(flatten(pixels, capture));
  if (layer && layered && reading.fragments.length === 0)
    return fromTextLayer(layer, layered, render);

  const { view, fragments } = layered ? standWithLayer(reading, layered) : reading;
  const { sheet } = view;
  const known = layered ? moveText(coveredText(layered), sheet) : [];
  const codes = await readCodes(view, codeLikeBlocks(view, [...fragments, ...known]));
  // Engines make letters out of a code's pattern.
  const isPattern = ({ box }: Fragment) => codes.some((code) => overlap(code.box, box) > 0.7);
  return {
    source: 'ocr' as const,
    sheet,
    fragments: [...correctColumns(fragments.filter((fragment) => !isPattern(fragment))), ...known],
    rules: { pixels: (width: number, height: number) => view.render(width, height) },
    codes,
  };
}

/** A chart's sideways labels must not turn a page whose text layer says more than they do. */
function standWithLayer(reading: Reading, layered: Layered): Reading {
  const lengthOf = ({ fragments }: Reading | Layered) =>
    fragments.reduce((sum, { text }) => sum + text.length, 0);
  if (lengthOf(layered) < lengthOf(reading)) return reading;
  const view = reading.view.through(layered.sheet);
  return { view, fragments: moveText({ ...reading, sheet: reading.view.sheet }, view.sheet) };
}

type Render = (options: RenderOptions) => Promise<Pixels>;

async function fromTextLayer(layer: TextLayer, layered: Layered, render: Render) {
  const { sheet, fragments } = layered;
  const viewAt = async (dpi: number) => View.of(await render({ dpi })).through(sheet);
  const mayHoldCode =
    layer.images.length > 0 || layer.fills.length + layer.rules.length >= LEAST_CODE_SHAPES;
  const blocks = mayHoldCode ? codeLikeBlocks(await viewAt(50), fragments) : [];
  const codes = blocks.length > 0 ? await readCodes(await viewAt(300), blocks, 1.5) : [];
  return { source: 'text_layer' as const, ...layered, codes };
}
