import { archiveItem, selectItem, type ItemRow } from '../../db/items.ts';
import { audit } from '../audit.ts';
import { checkClock } from '../clock.ts';
import type { Hub } from '../hub.ts';
import { emptyTrash } from '../stored-files.ts';
import { asSystem, inTenant } from '../tenants/caller.ts';
import { HOUR } from '../time.ts';
import { deleteItems, evictHistory } from './eviction.ts';

export interface ItemProgress {
  state: ItemRow['state'];
  /** Until it is worth looking again. Null once the item has reached its end. */
  waitMs: number | null;
}

type Due = Awaited<ReturnType<typeof selectItem>>;

function progressOf(item: Due): ItemProgress {
  if (item?.state === 'received' || item?.state === 'acked') {
    return { state: item.state, waitMs: item.dueInMs };
  }
  return { state: item?.state ?? 'deleted', waitMs: null };
}

export async function checkItem(hub: Hub, tenantId: string, id: string) {
  return progressOf(await selectItem(hub.sql, tenantId, id));
}

/** Moves an item whose time is up into history, or deletes it if the plan has none. */
export async function retireItem(hub: Hub, tenantId: string, id: string) {
  await checkClock(hub);
  const progress = await inTenant(hub, tenantId, async (tx, tenant): Promise<ItemProgress> => {
    const item = await selectItem(tx, tenantId, id);
    const now = progressOf(item);
    if (!item || now.waitMs !== 0) return now;
    // Nothing expires while the tenant cannot act on it. Restoring access wakes the workflow.
    if (tenant.access !== 'full') return { state: item.state, waitMs: 24 * HOUR * 1000 };

    const state = tenant.limits.history_days > 0 ? 'archived' : 'deleted';
    if (state === 'archived') await archiveItem(tx, item);
    else await deleteItems(tx, tenantId, [id]);
    const detail = { item_id: id, acked: item.state === 'acked' };
    await audit(tx, asSystem(tenant), `item.${state}`, detail);
    await evictHistory(tx, tenantId);
    return { state, waitMs: null };
  });
  await emptyTrash(hub, tenantId);
  return progress;
}
