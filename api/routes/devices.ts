import { z } from 'zod';
import * as devices from '../../core/devices/devices.ts';
import * as pairing from '../../core/devices/pairing.ts';
import type { Hub } from '../../core/hub.ts';
import { requiredLine } from '../../core/input.ts';
import type { Caller } from '../../core/tenants/caller.ts';
import { unixSeconds } from '../../core/time.ts';
import { MAX_PACKED_LENGTH } from '../../protocol/encoding.ts';
import { route } from '../http/route.ts';
import { actingFor, ByWhom, OK, Ok, UnixTime } from '../http/schemas.ts';

const Pairing = z
  .object({
    name: z.string(),
    os: z.string(),
    ip: z.string(),
    status: z.enum(['pending', 'approved', 'denied', 'expired']),
    created_at: UnixTime,
    expires_at: UnixTime,
  })
  .meta({ id: 'Pairing' });

const Device = z
  .object({
    id: z.string(),
    name: z.string(),
    os: z.string(),
    status: z.enum(['active', 'stale', 'revoked']),
    paused: z.boolean(),
    online: z.boolean(),
    approved_by: z.string(),
    last_seen: UnixTime.meta({ description: 'Seconds since 1970, or 0 if it has never connected' }),
    created_at: UnixTime,
  })
  .meta({ id: 'Device' });

const Approval = z.object({ approved_by: requiredLine(128) });
const Decision = Ok.extend({ device_id: z.string() });

function presentDevice(device: devices.Device) {
  return {
    id: device.id,
    name: device.name,
    os: device.os,
    status: device.status,
    paused: device.paused,
    online: device.online,
    approved_by: device.approvedBy,
    last_seen: device.lastSeen ? unixSeconds(device.lastSeen) : 0,
    created_at: unixSeconds(device.createdAt),
  };
}

const action = <Name extends 'revoke' | 'pause' | 'resume' | 'confirm'>(
  name: Name,
  summary: string,
  act: (hub: Hub, caller: Caller, id: string) => Promise<void>,
) =>
  route({
    method: 'POST',
    path: `/devices/:id/${name}` as const,
    operation: `${name}Device`,
    summary,
    scope: 'full',
    body: ByWhom,
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await act(hub, actingFor(caller, body.by), params.id);
      return OK;
    },
  });

export const deviceRoutes = [
  route({
    method: 'GET',
    path: '/pairings/:code',
    operation: 'getPairing',
    summary: 'Show the request behind the code that a PC shows',
    scope: 'full',
    statuses: { 429: 'Over 30 look-ups in a minute' },
    answer: Pairing,
    async handle({ hub, caller, params }) {
      const { name, os, ip, status, ...row } = await pairing.getPairing(hub, caller, params.code);
      const created_at = unixSeconds(row.createdAt);
      return { name, os, ip, status, created_at, expires_at: unixSeconds(row.expiresAt) };
    },
  }),

  route({
    method: 'POST',
    path: '/pairings/:code/approve',
    operation: 'approvePairing',
    summary: 'Approve a PC',
    scope: 'full',
    statuses: { 409: "The code is unknown, expired or used, or the plan's PCs are all taken" },
    body: Approval,
    answer: Decision,
    async handle({ hub, caller, params, body }) {
      const by = actingFor(caller, body.approved_by);
      return { device_id: await pairing.approvePairing(hub, by, params.code), ...OK };
    },
  }),

  route({
    method: 'POST',
    path: '/pairings/:code/deny',
    operation: 'denyPairing',
    summary: 'Turn a PC away',
    scope: 'full',
    statuses: { 409: 'The code is unknown, expired or used' },
    body: Approval,
    answer: Decision,
    async handle({ hub, caller, params, body }) {
      await pairing.denyPairing(hub, actingFor(caller, body.approved_by), params.code);
      return { device_id: '', ...OK };
    },
  }),

  route({
    method: 'GET',
    path: '/devices',
    operation: 'listDevices',
    summary: 'List PCs',
    scope: 'full',
    answer: z.object({ devices: z.array(Device) }),
    async handle({ hub, caller }) {
      return { devices: (await devices.listDevices(hub, caller)).map(presentDevice) };
    },
  }),

  route({
    method: 'POST',
    path: '/devices',
    operation: 'addDevice',
    summary: 'Add a PC from the request that it shows',
    scope: 'full',
    statuses: { 409: "The plan's PCs are all taken, or this PC was revoked" },
    body: Approval.extend({ request: z.string().max(MAX_PACKED_LENGTH) }),
    answer: z.object({ device_id: z.string(), bundle: z.string() }),
    async handle({ hub, caller, body }) {
      const by = actingFor(caller, body.approved_by);
      const { deviceId, bundle } = await pairing.pairByPaste(hub, by, body.request);
      return { device_id: deviceId, bundle };
    },
  }),

  action('revoke', 'Shut a PC out for good, and cancel its waiting jobs', devices.revokeDevice),
  action('pause', "Stop a PC's printing and intake", devices.pauseDevice),
  action('resume', "Resume a PC's printing and intake", devices.resumeDevice),
  action('confirm', 'Make a stale PC active again', devices.confirmDevice),
];
