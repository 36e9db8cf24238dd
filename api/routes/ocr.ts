import { z } from 'zod';
import { ocrSummary } from '../../core/items/ocr-summary.ts';
import { getOcr } from '../../core/items/reading.ts';
import { waitingUpTo } from '../http/context.ts';
import { route } from '../http/route.ts';
import { audience, Box, OcrSummary, Waiting } from './item-shapes.ts';

const Page = z
  .object({
    page: z.int(),
    status: z.enum(['done', 'failed']),
    code: z.string().optional(),
    source: z.enum(['ocr', 'text_layer']).optional(),
    width: z.number().optional(),
    height: z.number().optional(),
    rotation: z.number().optional(),
    to_stored: z.array(z.number()).readonly().optional(),
    text: z.string().optional(),
    lines: z.array(z.object({ text: z.string(), box: Box, confidence: z.number() })).optional(),
  })
  .meta({ id: 'OcrPage' });

const Cell = z
  .object({
    row: z.int(),
    col: z.int(),
    row_span: z.int(),
    col_span: z.int(),
    text: z.string(),
    box: Box,
  })
  .meta({ id: 'TableCell' });

const Table = z
  .object({
    page: z.int(),
    box: Box,
    rows: z.int(),
    cols: z.int(),
    cells: z.array(Cell),
  })
  .meta({ id: 'Table' });

const OcrResult = OcrSummary.omit({ tables: true, url: true })
  .extend({
    engine: z.string().nullable().optional(),
    text: z.string().optional(),
    markdown: z.string().optional(),
    pages: z.array(Page).optional(),
    tables: z.array(Table).optional(),
    codes: z
      .array(z.object({ page: z.int(), format: z.string(), text: z.string(), box: Box }))
      .optional(),
  })
  .meta({ id: 'OcrResult' });

export const ocrRoutes = [
  route({
    method: 'GET',
    path: '/items/:id/ocr',
    operation: 'getOcr',
    summary: "Show an item's OCR status and result",
    scope: 'inbox',
    query: Waiting,
    answer: OcrResult,
    async handle({ hub, caller, params, query, ctx }) {
      const wait = query.wait ? waitingUpTo(ctx, query.wait) : undefined;
      const { item, result } = await getOcr(hub, caller, params.id, wait);
      if (!item.ocrId) return { status: item.ocrStatus };
      return { ...ocrSummary(item, audience(ctx)), url: undefined, ...result };
    },
  }),
];
