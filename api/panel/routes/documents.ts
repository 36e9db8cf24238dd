import { z } from 'zod';
import {
  downloadItem,
  drawPage,
  openThumbnail,
  outlineOf,
} from '../../../core/items/page-images.ts';
import { DocumentType } from '../../../core/review/document-types.ts';
import { REASONS } from '../../../core/review/reasons.ts';
import { languageOf, type Context } from '../../http/context.ts';
import { sendItem } from '../../http/download.ts';
import { panelRoute } from '../route.ts';

function sendImage(ctx: Context, image: unknown) {
  ctx.set({ 'Cache-Control': 'private, max-age=600', Vary: 'Cookie' });
  ctx.body = image;
  ctx.type = 'image/jpeg';
}

export const documentRoutes = [
  panelRoute({
    method: 'GET',
    path: '/review-reasons',
    summary: 'Give the sentence for each reason for review',
    role: 'viewer',
    answer: z.record(z.string(), z.string()),
    handle({ ctx }) {
      const language = languageOf(ctx);
      return Object.fromEntries(
        Object.entries(REASONS).map(([code, says]) => [code, says[language]]),
      );
    },
  }),

  panelRoute({
    method: 'GET',
    path: '/items/:id/outline',
    summary: 'Show how many pages an item has, and the type that its fields were read by',
    role: 'viewer',
    answer: z.object({ pages: z.int(), has_fields: z.boolean(), type: DocumentType.nullable() }),
    async handle({ hub, caller, params }) {
      const { pages, hasFields, type } = await outlineOf(hub, caller, params.id);
      return { pages, has_fields: hasFields, type: type ?? null };
    },
  }),

  panelRoute({
    method: 'GET',
    path: '/items/:id/thumbnail',
    summary: "Show a small image of an item's first page",
    role: 'viewer',
    async handle({ hub, caller, params, ctx }) {
      sendImage(ctx, await openThumbnail(hub, caller, params.id));
    },
  }),

  panelRoute({
    method: 'GET',
    path: '/items/:id/pages/:page',
    summary: 'Draw a page of an item',
    role: 'viewer',
    query: z.object({ turn: z.coerce.number().int().min(0).max(3).default(0) }),
    async handle({ hub, caller, params, query, ctx }) {
      sendImage(ctx, await drawPage(hub, caller, params.id, Number(params.page), query.turn));
    },
  }),

  panelRoute({
    method: 'GET',
    path: '/items/:id/download',
    summary: 'Download an item, waiting or in history',
    role: 'viewer',
    async handle({ hub, caller, params, ctx }) {
      sendItem(ctx, await downloadItem(hub, caller, params.id));
    },
  }),
];
