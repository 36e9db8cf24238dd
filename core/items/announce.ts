import { expectAcks } from '../../db/acks.ts';
import type { Db } from '../../db/connect.ts';
import type { ItemRow, OcrStatus } from '../../db/items.ts';
import type { Hub } from '../hub.ts';
import type { Tenant } from '../tenants/caller.ts';
import { unixSeconds } from '../time.ts';
import type { EventData, EventName } from '../webhooks/event-shapes.ts';
import { publish } from '../webhooks/events.ts';
import { audienceOf, isBeingRead, itemUrl, ocrSummary } from './ocr-summary.ts';

const OCR_EVENTS: Partial<Record<OcrStatus, Extract<EventName, `item.ocr.${string}`>>> = {
  running: 'item.ocr.started',
  done: 'item.ocr.done',
  partial: 'item.ocr.done',
  unreadable: 'item.ocr.failed',
  failed: 'item.ocr.failed',
  skipped: 'item.ocr.skipped',
};

/** Queues the events of a new item. */
export async function announceArrival(hub: Hub, tx: Db, tenant: Tenant, item: ItemRow) {
  if (item.ocrDeliver === 'immediate' || !item.ocrId) await announceReceived(hub, tx, tenant, item);
  await announceOcrStatus(hub, tx, tenant, item);
}

/** Queues the event for the status that the item's OCR has just reached, and what waited for it. */
export async function announceOcrStatus(hub: Hub, tx: Db, tenant: Tenant, item: ItemRow) {
  const name = OCR_EVENTS[item.ocrStatus];
  if (!name || !item.ocrId) return;
  const audience = audienceOf(hub.settings, tenant);
  const { code, message } = ocrSummary(item, audience);
  await publishForItem(tx, tenant, item, name, {
    ocr_id: item.ocrId,
    ocr_status: item.ocrStatus,
    code,
    message,
    pages_total: item.ocrPagesTotal,
    pages_done: item.ocrPagesDone,
    tables: item.ocrTables,
    at: unixSeconds(),
    ocr_url: `${itemUrl(item, audience)}/ocr`,
  });
  // An item that was acked through the API meanwhile has no working links to offer.
  if (item.ocrDeliver === 'after_ocr' && !isBeingRead(item) && item.state === 'received') {
    await announceReceived(hub, tx, tenant, item);
  }
}

async function announceReceived(hub: Hub, tx: Db, tenant: Tenant, item: ItemRow) {
  const connectionIds = await publishForItem(tx, tenant, item, 'item.received', {
    kind: item.kind,
    caller: item.caller,
    size: item.size,
    mime: item.mime,
    sha256: item.sha256,
    filename: item.filename,
    source: item.source,
    at: unixSeconds(item.createdAt),
    ocr: item.ocrId ? ocrSummary(item, audienceOf(hub.settings, tenant)) : undefined,
  });
  if (connectionIds.length > 0) await expectAcks(tx, item.id, connectionIds);
}

export function publishForItem<Name extends Extract<EventName, `item.${string}`>>(
  tx: Db,
  tenant: Tenant,
  { id, inbox }: ItemRow,
  name: Name,
  rest: NoInfer<Omit<EventData<Name>, 'inbox' | 'item_id'>>,
) {
  const data = { inbox, item_id: id, ...rest } as EventData<Name>;
  return publish(tx, tenant, { name, subjectId: id, inbox, data });
}
