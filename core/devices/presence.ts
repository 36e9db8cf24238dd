import { updatePresence } from '../../db/devices.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { asSystem, inTenant } from '../tenants/caller.ts';
import { unixSeconds } from '../time.ts';
import { publish } from '../webhooks/events.ts';

/** Tells of a PC that has come online or fallen silent, once for each change. */
export function announcePresence(hub: Hub, tenantId: string, id: string) {
  return inTenant(hub, tenantId, async (tx, tenant) => {
    const device = await updatePresence(tx, { tenantId, id });
    if (!device) return 'unchanged';
    const presence = device.online ? 'online' : 'offline';
    const name = `device.${presence}` as const;
    const last_seen = unixSeconds(device.lastSeen ?? device.createdAt);
    const data = { device_id: id, name: device.name, last_seen, at: unixSeconds() };
    await publish(tx, tenant, { name, subjectId: id, data });
    await audit(tx, asSystem(tenant), name, { device_id: id });
    return presence;
  });
}
