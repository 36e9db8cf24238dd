import { eraseDeletedValues } from '../../core/cleanup.ts';
import type { Hub } from '../../core/hub.ts';
import { confirmExpiry } from '../../core/items/expiry.ts';
import type { Tenant } from '../../core/tenants/caller.ts';
import { deleteTenant } from '../../core/tenants/deletion.ts';
import { tenantOrigin } from '../../core/tenants/hosts.ts';
import { changeTenant, createTenant, listTenants } from '../../core/tenants/tenants.ts';
import { withHub, withTenant, type HubOptions } from '../open-hub.ts';
import type { ConfirmationOptions } from '../options.ts';
import { print, printAll } from '../output.ts';

function describe(hub: Hub, { id, ref, name, language, plan, access, paused }: Tenant) {
  return { ref, id, name, url: tenantOrigin(hub.settings, ref), language, plan, access, paused };
}

export function create(ref: string, options: HubOptions) {
  return withHub(options, 'cli', async (hub) => {
    const { url, key, ownerUrl } = await createTenant(hub, { ...options, ref });
    print(options, { ref, url, api_key: key, owner_url: ownerUrl });
  });
}

export function list(options: HubOptions) {
  return withHub(options, 'cli', async (hub) => {
    const tenants = await listTenants(hub);
    printAll(
      options,
      tenants.map((tenant) => describe(hub, tenant)),
    );
  });
}

export function set(ref: string, options: HubOptions & ConfirmationOptions & { state?: string }) {
  return withTenant({ ...options, tenant: ref }, async (hub, caller) => {
    const changes = { ...options, ...(options.state && { access: options.state }) };
    print(options, describe(hub, await changeTenant(hub, caller, changes, options.confirmDelete)));
  });
}

export function expire(ref: string, options: HubOptions & ConfirmationOptions) {
  return withTenant({ ...options, tenant: ref }, async (hub, caller) => {
    print(options, { ref, items_deleted: await confirmExpiry(hub, caller, options.confirmDelete) });
  });
}

export function remove(ref: string, options: HubOptions & ConfirmationOptions) {
  return withTenant({ ...options, tenant: ref }, async (hub, caller) => {
    const itemCount = await deleteTenant(hub, caller, options.confirmDelete);
    print(options, { ref, items_deleted: itemCount, not_compacted: await eraseDeletedValues(hub) });
  });
}
