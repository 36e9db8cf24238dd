// Expiry by age trusts the clock, so a mass expiry waits for the operator's confirmation.
import type { Db } from '../../db/connect.ts';
import * as db from '../../db/retention.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { emptyTrash } from '../stored-files.ts';
import { asSystem, inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { requireDeleteConfirmation } from '../tenants/confirmation.ts';
import { DAY } from '../time.ts';
import { EVICTION_BATCH, evictHistory, expireHistory } from './eviction.ts';

/** Longer than a New Year holiday with the server off. Past it, any expiry is held. */
const LONG_GAP_SECONDS = 14 * DAY;

/** Past this gap, an expiry of more than `MAX_EXPIRED_RATIO` of the history is held. */
const SHORT_GAP_SECONDS = DAY;
const MAX_EXPIRED_RATIO = 0.1;

/** A clock jump and downtime look alike: more expires at once than regular clean-ups would find. */
export function isMassExpiry(pending: db.PendingExpiry, historyItemCount: number) {
  const { itemCount, recordCount, gapSeconds, overdueSeconds } = pending;
  if (Math.max(gapSeconds, overdueSeconds) > LONG_GAP_SECONDS) return itemCount + recordCount > 0;
  return gapSeconds > SHORT_GAP_SECONDS && itemCount > MAX_EXPIRED_RATIO * historyItemCount;
}

const getPendingExpiry = (sql: Db, { id, limits }: Tenant) =>
  db.selectPendingExpiry(sql, id, limits.history_days);

/** Moves the tenant's retention time to now, unless that would cause a mass expiry. */
export function updateRetentionTime(hub: Hub, tenantId: string) {
  return inTenant(hub, tenantId, async (tx, tenant) => {
    const pending = await getPendingExpiry(tx, tenant);
    if (!isMassExpiry(pending, tenant.historyItems)) return db.advanceRetentionTime(tx, tenantId);
    if (tenant.expiryHeld) return;
    const count = pending.itemCount + pending.recordCount;
    await db.markExpiryHeld(tx, tenantId);
    await audit(tx, asSystem(tenant), 'history.expiry_held', { count });
    hub.log.error({ tenant: tenantId, count }, 'mass expiry is held; check the clock');
  });
}

/** Ends a hold by deleting what has expired. Returns how many items were deleted. */
export async function confirmExpiry(hub: Hub, caller: Caller, confirmedCount?: number) {
  await inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const { itemCount, recordCount } = await getPendingExpiry(tx, tenant);
    const count = itemCount + recordCount;
    requireDeleteConfirmation(count, confirmedCount, 'expired items, calls and failed deliveries');
    await db.advanceRetentionTime(tx, tenant.id);
    await audit(tx, caller, 'history.expiry_confirmed', { count });
  });
  return trimTenantHistory(hub, caller.tenant.id);
}

/** Brings the history within its plan, in short transactions. Returns how many items were deleted. */
export async function trimTenantHistory(hub: Hub, tenantId: string) {
  for (let total = 0; ;) {
    const deleted = await inTenant(hub, tenantId, async (tx, tenant) => {
      if (tenant.access !== 'full') return 0;
      return (await expireHistory(tx, tenant)) || evictHistory(tx, tenantId, EVICTION_BATCH);
    });
    await emptyTrash(hub, tenantId);
    if (deleted === 0) return total;
    total += deleted;
  }
}
