import * as db from '../../db/tenant-deletion.ts';
import { notify } from '../../db/notices.ts';
import type { Hub } from '../hub.ts';
import { emptyTrash } from '../stored-files.ts';
import { inTenant, type Caller } from './caller.ts';
import { createConfirmationError } from './confirmation.ts';
import { tenantTopic } from './tenants.ts';

const BATCH_SIZE = 500;

/** Deletes a tenant with all its rows and files. Returns how many stored items it had. */
export async function deleteTenant(hub: Hub, { tenant }: Caller, confirmedCount?: number) {
  const itemCount = await inTenant(hub, tenant.id, async (tx) => {
    const count = await db.countStoredItems(tx, tenant.id);
    // Even with no items, since its users, keys and PCs are deleted too.
    if (confirmedCount !== count) {
      throw createConfirmationError(count, `stored items and the tenant "${tenant.ref}"`);
    }
    await db.markTenantDeleted(tx, tenant.id);
    await notify(tx, tenantTopic(tenant.id));
    return count;
  });
  await purgeTenant(hub, tenant.id);
  return itemCount;
}

/** Finishes deletions that were interrupted, or whose files a running backup still needed. */
export async function purgeDeletedTenants(hub: Hub) {
  for (const id of await db.selectDeletedTenantIds(hub.sql)) await purgeTenant(hub, id);
}

async function purgeTenant(hub: Hub, tenantId: string) {
  let rowCount;
  do {
    rowCount = await inTenant(hub, tenantId, (tx) => db.deleteTenantRows(tx, tenantId, BATCH_SIZE));
    await emptyTrash(hub, tenantId);
  } while (rowCount > 0);
}
