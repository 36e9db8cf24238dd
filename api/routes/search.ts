import { Readable } from 'node:stream';
import { z } from 'zod';
import { itemUrl, type Audience } from '../../core/items/ocr-summary.ts';
import { readFeed } from '../../core/review/feed.ts';
import {
  digestOf,
  search,
  searchAsCsv,
  SearchQuery,
  type Found,
} from '../../core/review/search.ts';
import { waitingUpTo } from '../http/context.ts';
import { sendAttachment } from '../http/download.ts';
import { route } from '../http/route.ts';
import { createNumericCursor, nextCursor, pageOf, pageQuery } from '../http/schemas.ts';
import { audience, FullItem, presentFullItem, Waiting } from './item-shapes.ts';

const FoundItem = FullItem.extend({
  recognition: z
    .object({
      document_type: z.string(),
      needs_review: z.boolean(),
      confirmed: z.boolean(),
      revision: z.int(),
      counterparties: z.array(z.string()),
      date: z.string().optional(),
      amount: z.number().optional(),
      url: z.string(),
    })
    .optional(),
}).meta({ id: 'FoundItem' });

const FeedCursor = createNumericCursor(16);

function presentFound({ item, revision }: Found, to: Audience) {
  const recognition = revision && { ...digestOf(revision), url: `${itemUrl(item, to)}/fields` };
  return { ...presentFullItem(item, to), recognition };
}

export const searchRoutes = [
  route({
    method: 'GET',
    path: '/search',
    operation: 'searchItems',
    summary: 'Search waiting and archived items, newest first',
    scope: 'inbox',
    query: pageQuery(50).extend(SearchQuery.shape),
    answer: z.object({ items: z.array(FoundItem), next_cursor: z.string() }),
    async handle({ hub, caller, query, ctx }) {
      const page = await search(hub, caller, query, pageOf(query));
      const to = audience(ctx);
      const items = page.rows.map((found) => presentFound(found, to));
      return { items, next_cursor: nextCursor(page) ?? '' };
    },
  }),

  route({
    method: 'GET',
    path: '/search.csv',
    operation: 'downloadSearch',
    summary: 'Download every match of a search as CSV',
    scope: 'inbox',
    query: SearchQuery,
    download: ['text/csv'],
    handle({ hub, caller, query, ctx }) {
      const lines = Readable.from(searchAsCsv(hub, caller, query), { highWaterMark: 1 });
      sendAttachment(ctx, 'search.csv', 'text/csv; charset=utf-8', lines);
    },
  }),

  route({
    method: 'GET',
    path: '/feed',
    operation: 'readFeed',
    summary: 'List items in the order that they became ready or were corrected',
    scope: 'inbox',
    query: pageQuery().extend({ cursor: FeedCursor.default('0'), ...Waiting.shape }),
    answer: z.object({ items: z.array(FoundItem), next_cursor: z.string() }),
    async handle({ hub, caller, query, ctx }) {
      const wait = query.wait ? waitingUpTo(ctx, query.wait) : undefined;
      const position = Number(query.cursor);
      const rows = await readFeed(hub, caller, { position, limit: query.limit, wait });
      const to = audience(ctx);
      const items = rows.map((found) => presentFound(found, to));
      return { items, next_cursor: String(rows.at(-1)?.item.position ?? position) };
    },
  }),
];
