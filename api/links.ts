// Signed links, which need no key: a delivery's download and ack, and downloads from history.
import type { Router, RouterContext } from '@koa/router';
import { z } from 'zod';
import { tryParseInput } from '../core/input.ts';
import { downloadFromHistory } from '../core/items/history.ts';
import { ackByLink, downloadByLink, spendLinkFetch } from '../core/items/links.ts';
import { notFound } from '../core/problem.ts';
import type { State } from './http/context.ts';
import { ITEM_DOWNLOAD, sendItem } from './http/download.ts';
import { Id } from './http/schemas.ts';
import type { Endpoint } from './openapi/operation.ts';

const Signed = z.object({
  id: Id,
  exp: z
    .string()
    .regex(/^[1-9]\d{0,11}$/)
    .max(12),
  sig: z.string().max(128),
});
const DownloadLink = Signed.extend({ c: Id, ack: z.undefined().optional() });
const AckLink = Signed.extend({ c: Id, ack: z.literal('1') });
const HistoryLink = Signed.extend({ a: Id });

const statuses = {
  404: 'The link has expired or was altered, or its item has moved on',
  429: 'Over 120 requests for links in a minute from this address',
};

export const linkEndpoints: Endpoint[] = [
  {
    method: 'GET',
    path: '/dl/:id',
    operation: 'downloadByLink',
    summary: "Download an item by its event's download_url",
    query: DownloadLink.omit({ id: true, ack: true }),
    statuses,
    ...ITEM_DOWNLOAD,
  },
  {
    method: 'POST',
    path: '/dl/:id',
    operation: 'ackByLink',
    summary: "Ack an item by its event's ack_url",
    query: AckLink.omit({ id: true }),
    statuses: { 204: "This connection's ack is recorded", ...statuses },
  },
  {
    method: 'GET',
    path: '/hdl/:id',
    operation: 'downloadFromHistory',
    summary: 'Download an item from history by its link',
    query: HistoryLink.omit({ id: true }),
    statuses,
    ...ITEM_DOWNLOAD,
  },
];

async function readLink<Link extends z.output<typeof Signed>>(
  ctx: RouterContext<State>,
  kind: 'dl' | 'hdl',
  schema: z.ZodType<Link>,
) {
  const { hub, tenant, address } = ctx.state;
  await spendLinkFetch(hub, tenant, kind, address);
  const link = tryParseInput(schema, { ...ctx.query, id: ctx.params.id });
  if (!link) throw notFound('link');
  return { ...link, itemId: link.id, expires: Number(link.exp), signature: link.sig };
}

export function addLinkRoutes(router: Router<State>) {
  router.get('/dl/:id', async (ctx) => {
    const link = await readLink(ctx, 'dl', DownloadLink);
    const { hub, tenant } = ctx.state;
    sendItem(ctx, await downloadByLink(hub, tenant, { ...link, connectionId: link.c }));
  });

  router.post('/dl/:id', async (ctx) => {
    const link = await readLink(ctx, 'dl', AckLink);
    await ackByLink(ctx.state.hub, ctx.state.tenant, { ...link, connectionId: link.c });
    ctx.status = 204;
  });

  router.get('/hdl/:id', async (ctx) => {
    const link = await readLink(ctx, 'hdl', HistoryLink);
    const { hub, tenant } = ctx.state;
    sendItem(ctx, await downloadFromHistory(hub, tenant, { ...link, via: link.a }));
  });
}
