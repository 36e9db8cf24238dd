import { insertTrash } from '../../db/cleanup.ts';
import type { Db } from '../../db/connect.ts';
import { eraseDeliveryBodies } from '../../db/deliveries.ts';
import { selectExpiredIds, selectOldest } from '../../db/history.ts';
import { eraseItems } from '../../db/items.ts';
import { selectTenant } from '../../db/tenants.ts';
import { audit } from '../audit.ts';
import { asSystem, withPlan, type Tenant } from '../tenants/caller.ts';

// Everything here runs under the tenant's lock. `emptyTrash` removes the bytes after the commit.

export const EVICTION_BATCH = 500;

export async function deleteItems(tx: Db, tenantId: string, ids: string[]) {
  await Promise.all([
    eraseItems(tx, tenantId, ids),
    eraseDeliveryBodies(tx, tenantId, ids),
    insertTrash(tx, tenantId, ids),
  ]);
}

/** Deletes history, oldest first, until the plan's count and capacity hold. Returns how many went. */
export async function evictHistory(tx: Db, tenantId: string, most = Infinity) {
  let evicted = 0;
  while (evicted < most) {
    const tenant = withPlan(await selectTenant(tx, tenantId));
    let extraBytes = tenant.waitingBytes + tenant.historyBytes - tenant.limits.capacity_bytes;
    let extraItems = tenant.historyItems - tenant.limits.history_max_items;
    if (tenant.historyItems === 0 || (extraBytes <= 0 && extraItems <= 0)) break;

    const ids = [];
    for (const { id, size } of await selectOldest(tx, tenantId, EVICTION_BATCH)) {
      if (extraBytes <= 0 && extraItems <= 0) break;
      ids.push(id);
      extraBytes -= size;
      extraItems -= 1;
    }
    if (ids.length === 0) break;
    evicted += await evict(tx, tenant, ids, 'full');
  }
  return evicted;
}

/** Deletes one batch of the history that has had its days. Returns how many went. */
export async function expireHistory(tx: Db, tenant: Tenant) {
  const ids = await selectExpiredIds(tx, tenant.id, tenant.limits.history_days, EVICTION_BATCH);
  return ids.length === 0 ? 0 : evict(tx, tenant, ids, 'age');
}

async function evict(tx: Db, tenant: Tenant, ids: string[], reason: 'full' | 'age') {
  await deleteItems(tx, tenant.id, ids);
  await audit(tx, asSystem(tenant), 'history.evicted', { reason, item_ids: ids });
  return ids.length;
}
