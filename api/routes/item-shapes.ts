// How an item shows in lists, by itself and in history.
import { z } from 'zod';
import type { Item } from '../../core/items/items.ts';
import { audienceOf, ocrSummary, type Audience } from '../../core/items/ocr-summary.ts';
import { FileFacts, Kind, OcrSummary } from '../../core/shapes.ts';
import { unixSeconds } from '../../core/time.ts';
import { languageOf, type Context } from '../http/context.ts';
import { UnixTime } from '../http/schemas.ts';

export { Kind, OcrSummary };

export const Box = z.tuple([z.number(), z.number(), z.number(), z.number()]).meta({
  id: 'Box',
  description: "`[x, y, width, height]` on the upright page, in the page's units",
});

export const Waiting = z.object({
  wait: z.coerce.number().min(0).max(120).default(0).describe('Seconds to wait for the OCR to end'),
});

const Document = z.object({
  id: z.string(),
  device_id: z.string(),
  ...FileFacts.shape,
  uploaded_by: z.string(),
  created_at: UnixTime,
  ocr: OcrSummary,
});

const Settlement = z.object({ inbox: z.string(), ack_by: z.string(), ack_result: z.string() });

export const ListedItem = Document.extend({
  state: z.enum(['received', 'acked', 'archived', 'deleted']),
}).meta({ id: 'ListedItem' });
export const FullItem = ListedItem.extend({ ...Settlement.shape, updated_at: UnixTime }).meta({
  id: 'Item',
});
export const ArchivedItem = Document.extend({ ...Settlement.shape, archived_at: UnixTime }).meta({
  id: 'ArchivedItem',
});

export function audience(ctx: Context): Audience {
  return { ...audienceOf(ctx.state.hub.settings, ctx.state.tenant), language: languageOf(ctx) };
}

function presentDocument(item: Item, to: Audience) {
  return {
    id: item.id,
    device_id: item.deviceId,
    source: item.source,
    filename: item.filename,
    mime: item.mime,
    kind: item.kind,
    caller: item.caller,
    size: item.size,
    sha256: item.sha256,
    uploaded_by: item.uploadedBy,
    created_at: unixSeconds(item.createdAt),
    ocr: ocrSummary(item, to),
  };
}

function presentSettlement({ inbox, ackBy, ackResult }: Item) {
  return { inbox, ack_by: ackBy, ack_result: ackResult };
}

export function presentListedItem(item: Item, to: Audience) {
  return { ...presentDocument(item, to), state: item.state };
}

export function presentFullItem(item: Item, to: Audience) {
  const updated_at = unixSeconds(item.updatedAt);
  return { ...presentListedItem(item, to), ...presentSettlement(item), updated_at };
}

export function presentArchivedItem(item: Item, to: Audience) {
  const archived_at = unixSeconds(item.archivedAt ?? item.updatedAt);
  return { ...presentDocument(item, to), ...presentSettlement(item), archived_at };
}
