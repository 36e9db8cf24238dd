// Bulk work for the scheduled clean-up. Each function is safe to stop and to repeat.
import {
  deleteSpentRows,
  recordCleanup,
  selectUnowned,
  updatePausedSchedules,
} from '../db/cleanup.ts';
import { compactDatabase } from '../db/compaction.ts';
import { withConnection } from '../db/connect.ts';
import { selectDeletedTenantIds } from '../db/tenant-deletion.ts';
import { expireCalls } from './calls/calls.ts';
import type { Hub } from './hub.ts';
import { trimTenantHistory, updateRetentionTime } from './items/expiry.ts';
import { removeFiles } from './stored-files.ts';
import { purgeDeletedTenants } from './tenants/deletion.ts';
import { listTenants } from './tenants/tenants.ts';
import { DAY } from './time.ts';

const BATCH = 1000;

/** A larger table would block requests for more than a few seconds while it is rewritten. */
const MAX_UNATTENDED_TABLE_BYTES = 64 * 2 ** 20;

/** The last step of a clean-up. Returns how many items were deleted. */
export async function trimHistory(hub: Hub) {
  let total = 0;
  for (const { id } of await listTenants(hub)) {
    // Again, since the plan or the history may have changed after the first step.
    await updateRetentionTime(hub, id);
    total += await trimTenantHistory(hub, id);
  }
  await purgeDeletedTenants(hub);
  await recordCleanup(hub.sql);
  return total;
}

export async function removeSpentRows(hub: Hub) {
  let total = 0;
  for (const tenant of await listTenants(hub)) {
    await updateRetentionTime(hub, tenant.id);
    for (let deleted; (deleted = await expireCalls(hub, tenant, BATCH)) > 0;) total += deleted;
  }
  for (let deleted; (deleted = await deleteSpentRows(hub.sql, BATCH)) > 0;) total += deleted;
  return total;
}

/**
 * Removes files that have had no row for a day, as after a crash between storing and committing.
 * It looks only under this database's tenants, so the wrong database cannot empty a bucket.
 */
export async function removeOrphans(hub: Hub, writtenBefore = new Date(Date.now() - DAY * 1000)) {
  let total = 0;
  const tenantIds = (await listTenants(hub)).map(({ id }) => id);
  for (const id of [...tenantIds, ...(await selectDeletedTenantIds(hub.sql))]) {
    const batch: string[] = [];
    const sweep = async () => {
      const orphans = await selectUnowned(hub.sql, id, batch.splice(0));
      total += (await removeFiles(hub, id, orphans)).length;
    };
    for await (const ownerId of hub.storage.ownersBefore(id, writtenBefore)) {
      if (batch.push(ownerId) === BATCH) await sweep();
    }
    await sweep();
  }
  return total;
}

/** Removes deleted values from PostgreSQL's files. Returns the names of those that it skipped. */
export function eraseDeletedValues(hub: Hub, maxTableBytes = MAX_UNATTENDED_TABLE_BYTES) {
  return withConnection(hub.settings.databaseUrl, (sql) => compactDatabase(sql, maxTableBytes));
}

/** The API never calls Temporal, so a worker stores this for its alerts and metrics. */
export function recordPausedSchedules(hub: Hub, scheduleIds: string[]) {
  return updatePausedSchedules(hub.sql, scheduleIds);
}
