import { selectDevices } from '../../db/devices.ts';
import { selectOpenJobs } from '../../db/jobs.ts';
import type { Hub } from '../hub.ts';
import { asSystem, inTenant } from '../tenants/caller.ts';
import { listTenants } from '../tenants/tenants.ts';
import { endAs } from './endings.ts';

/** A job that a backup shows as open, even as queued, may have printed since. Returns how many. */
export async function endJobsAfterRestore(hub: Hub) {
  let ended = 0;
  for (const { id } of await listTenants(hub)) {
    await inTenant(hub, id, async (tx, tenant) => {
      for (const device of await selectDevices(tx, id)) {
        for (const job of await selectOpenJobs(tx, id, device.id)) {
          await endAs(tx, asSystem(tenant), job, 'restored');
          ended++;
        }
      }
    });
  }
  return ended;
}
