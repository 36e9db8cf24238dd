import { create as attachment } from 'content-disposition';
import type { OpenItem } from '../../core/items/items.ts';
import type { Context } from './context.ts';

export function sendAttachment(ctx: Context, filename: string, type: string, body: unknown) {
  ctx.set('Content-Disposition', attachment(filename));
  ctx.set('Content-Security-Policy', "default-src 'none'; sandbox");
  ctx.body = body;
  ctx.type = type;
}

/** For the declaration of a route that answers with `sendItem`. */
export const ITEM_DOWNLOAD = {
  download: ['application/pdf', 'image/jpeg', 'image/png', 'image/tiff'],
  answerHeaders: { 'X-Content-SHA256': 'Of the bytes, in lower-case hex' },
};

export function sendItem(ctx: Context, { item, bytes }: OpenItem) {
  sendAttachment(ctx, item.filename || item.id, item.mime, bytes);
  ctx.set('X-Content-SHA256', item.sha256);
  ctx.length = item.size;
}
