import type { Db } from '../../db/connect.ts';
import { countOlderThan, selectHistory, type HistoryFilter } from '../../db/history.ts';
import { selectItem } from '../../db/items.ts';
import { selectPagesThisMonth } from '../../db/ocr.ts';
import type { PageRequest } from '../../db/paging.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import { hmac, sameSecret } from '../secrets.ts';
import { emptyTrash } from '../stored-files.ts';
import { requireAccess } from '../tenants/access.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { tenantOrigin } from '../tenants/hosts.ts';
import { MINUTE, unixSeconds } from '../time.ts';
import { deleteItems } from './eviction.ts';
import { openItem } from './items.ts';

const LINK_SECONDS = 5 * MINUTE;
const NEARLY_FULL = 0.9;

export function listHistory(
  hub: Hub,
  { tenant }: Caller,
  filter: HistoryFilter,
  page: PageRequest,
) {
  return selectHistory(hub.sql, tenant.id, filter, page);
}

export async function usageOf(hub: Hub, { id, limits, ...tenant }: Tenant) {
  const [expiring, ocrPages] = await Promise.all([
    countOlderThan(hub.sql, id, limits.history_days - 1),
    selectPagesThisMonth(hub.sql, id),
  ]);
  const usedBytes = tenant.waitingBytes + tenant.historyBytes;
  return {
    used_bytes: usedBytes,
    history_bytes: tenant.historyBytes,
    history_items: tenant.historyItems,
    capacity_bytes: limits.capacity_bytes,
    history_days: limits.history_days,
    history_max_items: limits.history_max_items,
    expiring_24h: expiring,
    near_capacity: usedBytes > NEARLY_FULL * limits.capacity_bytes,
    near_max_items: tenant.historyItems > NEARLY_FULL * limits.history_max_items,
    ocr_pages_this_month: ocrPages,
    ocr_pages_per_month: limits.ocr_pages_per_month,
  };
}

export async function getArchivedItem(sql: Db, tenantId: string, id: string) {
  const item = await selectItem(sql, tenantId, id);
  if (item?.state !== 'archived') throw notFound('archivedItem');
  return item;
}

export async function deleteArchivedItem(hub: Hub, caller: Caller, id: string) {
  await inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    await getArchivedItem(tx, tenant.id, id);
    await deleteItems(tx, tenant.id, [id]);
    await audit(tx, caller, 'history.deleted', { item_id: id });
  });
  await emptyTrash(hub, caller.tenant.id);
}

interface HistoryClaim {
  itemId: string;
  /** Who asked for the link: a key's mark, never a person's name. */
  via: string;
  expires: number;
}

function sign(hub: Hub, tenant: Tenant, { itemId, via, expires }: HistoryClaim) {
  const message = JSON.stringify([tenant.id, itemId, via, expires]);
  return hmac(hub.keyring.derive('history links'), message).toString('hex');
}

export async function createHistoryLink(hub: Hub, caller: Caller, itemId: string) {
  const { tenant, via } = caller;
  await getArchivedItem(hub.sql, tenant.id, itemId);
  await audit(hub.sql, caller, 'history.link', { item_id: itemId });
  const expires = unixSeconds() + LINK_SECONDS;
  const query = `a=${via}&exp=${expires}&sig=${sign(hub, tenant, { itemId, via, expires })}`;
  return { url: `${tenantOrigin(hub.settings, tenant.ref)}/hdl/${itemId}?${query}`, expires };
}

export async function downloadFromHistory(
  hub: Hub,
  tenant: Tenant,
  link: HistoryClaim & { signature: string },
) {
  const valid = link.expires > unixSeconds() && sameSecret(link.signature, sign(hub, tenant, link));
  const item = valid ? await selectItem(hub.sql, tenant.id, link.itemId) : undefined;
  if (item?.state !== 'archived') throw notFound('link');
  requireAccess(tenant, 'read');
  await audit(hub.sql, { tenant, via: link.via }, 'history.downloaded', { item_id: item.id });
  return openItem(hub, item);
}
