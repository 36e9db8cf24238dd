import { z } from 'zod';
import { Name } from '../../core/input.ts';
import * as history from '../../core/items/history.ts';
import { route } from '../http/route.ts';
import { GivenTime, nextCursor, OK, Ok, pageOf, pageQuery, UnixTime } from '../http/schemas.ts';
import { ArchivedItem, audience, Kind, presentArchivedItem } from './item-shapes.ts';

export const Usage = z
  .object({
    used_bytes: z.int(),
    history_bytes: z.int(),
    history_items: z.int(),
    capacity_bytes: z.int(),
    history_days: z.int(),
    history_max_items: z.int(),
    expiring_24h: z.int(),
    near_capacity: z.boolean(),
    near_max_items: z.boolean(),
    ocr_pages_this_month: z.int(),
    ocr_pages_per_month: z.int().nullable(),
  })
  .meta({ id: 'Usage' });

export const historyRoutes = [
  route({
    method: 'GET',
    path: '/history',
    operation: 'listHistory',
    summary: 'List history, newest first',
    scope: 'inbox',
    query: pageQuery(50).extend({
      inbox: Name.optional(),
      kind: Kind.optional(),
      since: GivenTime.optional(),
      until: GivenTime.optional(),
    }),
    answer: z.object({ items: z.array(ArchivedItem), next_cursor: z.string(), usage: Usage }),
    async handle({ hub, caller, query, ctx }) {
      const [page, usage] = await Promise.all([
        history.listHistory(hub, caller, query, pageOf(query)),
        history.usageOf(hub, caller.tenant),
      ]);
      const to = audience(ctx);
      const items = page.rows.map((item) => presentArchivedItem(item, to));
      return { items, next_cursor: nextCursor(page) ?? '', usage };
    },
  }),

  route({
    method: 'GET',
    path: '/history/:id',
    operation: 'getArchivedItem',
    summary: 'Show an item in history',
    scope: 'inbox',
    answer: ArchivedItem,
    async handle({ hub, caller, params, ctx }) {
      const item = await history.getArchivedItem(hub.sql, caller.tenant.id, params.id);
      return presentArchivedItem(item, audience(ctx));
    },
  }),

  route({
    method: 'GET',
    path: '/history/:id/link',
    operation: 'createHistoryLink',
    summary: 'Make a download link that works for 5 minutes',
    scope: 'inbox',
    answer: z.object({ url: z.string(), expires_at: UnixTime }),
    async handle({ hub, caller, params }) {
      const { url, expires } = await history.createHistoryLink(hub, caller, params.id);
      return { url, expires_at: expires };
    },
  }),

  route({
    method: 'DELETE',
    path: '/history/:id',
    operation: 'deleteArchivedItem',
    summary: 'Delete an item from history',
    scope: 'inbox',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await history.deleteArchivedItem(hub, caller, params.id);
      return OK;
    },
  }),
];
