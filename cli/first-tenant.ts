import type { Hub } from '../core/hub.ts';
import { setInbox } from '../core/items/inboxes.ts';
import { MAIN } from '../core/tenants/hosts.ts';
import { createTenant, listTenants } from '../core/tenants/tenants.ts';

export const FIRST_INBOX = 'inbox';

/** On a new instance, makes the tenant `main` with an inbox that reads what the API sends. */
export async function createFirstTenant(hub: Hub) {
  if ((await listTenants(hub)).length > 0) return undefined;
  const created = await createTenant(hub, { ref: MAIN });
  const caller = { tenant: created.tenant, via: 'operator' };
  await setInbox(hub, caller, FIRST_INBOX, { acceptApi: true, ocrMode: 'text+tables+recognize' });
  return { ...created, caller };
}
