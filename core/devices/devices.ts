import type { Db } from '../../db/connect.ts';
import * as db from '../../db/devices.ts';
import { notify } from '../../db/notices.ts';
import { replacePrinters } from '../../db/printers.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { endJobsOfRevoked } from '../printing/endings.ts';
import { notFound } from '../problem.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';

export type Device = db.DeviceRow;

/** The notice that makes a PC's waiting poll look again. */
export const deviceTopic = (deviceId: string) => `device ${deviceId}`;

export function listDevices(hub: Hub, { tenant }: Caller) {
  return db.selectDevices(hub.sql, tenant.id);
}

export function pauseDevice(hub: Hub, caller: Caller, id: string) {
  return setPaused(hub, caller, id, true);
}

export function resumeDevice(hub: Hub, caller: Caller, id: string) {
  return setPaused(hub, caller, id, false);
}

function setPaused(hub: Hub, caller: Caller, id: string, paused: boolean) {
  return withDevice(hub, caller, id, async (tx, device) => {
    if (device.status === 'revoked') throw notFound('unrevokedDevice');
    if (device.paused === paused) return;
    await db.updateDevice(tx, device, { paused });
    await audit(tx, caller, paused ? 'device.paused' : 'device.resumed', { device_id: id });
  });
}

/** Makes a stale PC active again. */
export function confirmDevice(hub: Hub, caller: Caller, id: string) {
  return withDevice(hub, caller, id, async (tx, device, { limits }) => {
    if (device.status === 'revoked') throw notFound('unrevokedDevice');
    if (device.status === 'active') return;
    await db.refreshDevice(tx, device, limits.device_stale_seconds);
    await audit(tx, caller, 'device.confirmed', { device_id: id });
  });
}

/** Shuts a PC out for good, and ends its open jobs. */
export function revokeDevice(hub: Hub, caller: Caller, id: string) {
  return withDevice(hub, caller, id, async (tx, device, tenant) => {
    if (device.status === 'revoked') return;
    await db.updateDevice(tx, device, { revoked: true, online: false });
    await replacePrinters(tx, tenant.id, id, []);
    await endJobsOfRevoked(tx, { ...caller, tenant }, id);
    await audit(tx, caller, 'device.revoked', { device_id: id });
  });
}

function withDevice(
  hub: Hub,
  caller: Caller,
  id: string,
  work: (tx: Db, device: Device, tenant: Tenant) => Promise<void>,
) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const device = await db.selectDevice(tx, tenant.id, id);
    if (!device) throw notFound('device');
    await work(tx, device, tenant);
    await notify(tx, deviceTopic(id));
  });
}
