import { z } from 'zod';
import { requiredLine } from '../../core/input.ts';
import { ackItem } from '../../core/items/acks.ts';
import { getItem, listItems, openWaitingItem } from '../../core/items/items.ts';
import { ITEM_DOWNLOAD, sendItem } from '../http/download.ts';
import { route } from '../http/route.ts';
import { NextCursor, nextCursor, OK, Ok, pageOf, pageQuery } from '../http/schemas.ts';
import {
  audience,
  FullItem,
  ListedItem,
  presentFullItem,
  presentListedItem,
} from './item-shapes.ts';

export const itemRoutes = [
  route({
    method: 'GET',
    path: '/inboxes/:name/items',
    operation: 'listItems',
    summary: "List an inbox's items, oldest first",
    scope: 'inbox',
    query: pageQuery().extend({ state: z.enum(['received', 'all']).default('received') }),
    answer: z.object({ items: z.array(ListedItem), next_cursor: NextCursor }),
    async handle({ hub, caller, params, query, ctx }) {
      const page = await listItems(hub, caller, params.name, query.state, pageOf(query));
      const to = audience(ctx);
      const items = page.rows.map((item) => presentListedItem(item, to));
      return { items, next_cursor: nextCursor(page) };
    },
  }),

  route({
    method: 'GET',
    path: '/items/:id',
    operation: 'getItem',
    summary: 'Show an item',
    scope: 'inbox',
    answer: FullItem,
    async handle({ hub, caller, params, ctx }) {
      return presentFullItem(await getItem(hub.sql, caller.tenant.id, params.id), audience(ctx));
    },
  }),

  route({
    method: 'GET',
    path: '/items/:id/file',
    operation: 'downloadItem',
    summary: 'Download an item that waits for an ack',
    scope: 'inbox',
    ...ITEM_DOWNLOAD,
    async handle({ hub, caller, params, ctx }) {
      sendItem(ctx, await openWaitingItem(hub, caller, params.id));
    },
  }),

  route({
    method: 'POST',
    path: '/items/:id/ack',
    operation: 'ackItem',
    summary: 'Confirm that an item was taken over',
    scope: 'inbox',
    body: z.object({ by: requiredLine(128), result: z.enum(['ok', 'rejected']) }),
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await ackItem(hub, caller, params.id, body);
      return OK;
    },
  }),
];
