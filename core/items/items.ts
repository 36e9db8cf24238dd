import type { Db } from '../../db/connect.ts';
import { selectInbox } from '../../db/inboxes.ts';
import { selectInboxItems, selectItem, type ItemRow } from '../../db/items.ts';
import type { PageRequest } from '../../db/paging.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import { ORIGINAL } from '../stored-files.ts';
import type { Caller } from '../tenants/caller.ts';

export type Item = ItemRow;

export async function listItems(
  hub: Hub,
  { tenant }: Caller,
  inbox: string,
  states: 'received' | 'all',
  page: PageRequest,
) {
  const items = await selectInboxItems(hub.sql, tenant.id, inbox, states, page);
  // A deleted inbox still lists the items that it left.
  const known = items.rows.length > 0 || (await selectInbox(hub.sql, tenant.id, inbox));
  if (!known) throw notFound('inbox');
  return items;
}

export async function getItem(sql: Db, tenantId: string, id: string) {
  const item = await selectItem(sql, tenantId, id);
  if (!item || item.state === 'deleted') throw notFound('item');
  return item;
}

/** The outcome of `reading`, or a 404 if the item was deleted meanwhile, whatever that outcome. */
export function rejectIfDeleted<T>(hub: Hub, { tenantId, id }: Item, reading: Promise<T>) {
  return reading.finally(() => getItem(hub.sql, tenantId, id));
}

export async function openWaitingItem(hub: Hub, { tenant }: Caller, id: string) {
  const item = await selectItem(hub.sql, tenant.id, id);
  if (item?.state !== 'received') throw notFound('waitingItem');
  return openItem(hub, item);
}

export async function openItem(hub: Hub, item: Item) {
  const bytes = await hub.storage.read(item, ORIGINAL);
  if (bytes) return { item, bytes };
  // Either it was deleted a moment ago, which is a 404, or the storage has lost it.
  await getItem(hub.sql, item.tenantId, item.id);
  throw new Error(`The stored file of ${item.id} is missing`);
}

export type OpenItem = Awaited<ReturnType<typeof openItem>>;
