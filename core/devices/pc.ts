// A PC as a caller: who it is, and whether it may act.
import { relaxDurability, transaction, type Db } from '../../db/connect.ts';
import { recordSighting, selectDevice } from '../../db/devices.ts';
import * as protocol from '../../protocol/requests.ts';
import type { Hub } from '../hub.ts';
import { refusalsFrom } from '../problem.ts';
import { requireAccess } from '../tenants/access.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { unixSeconds } from '../time.ts';
import type { Device } from './devices.ts';
import { announcePresence } from './presence.ts';

export interface Pc extends Caller {
  device: Device;
}

/** A request stays good from the earliest time that it passes to the latest, both included. */
const NONCE_SECONDS = 2 * protocol.MAX_SKEW_SECONDS + 1;

export const refusePc = refusalsFrom({
  unauthorized: [401, 'unauthorized', 'unauthorized'],
  clock_skew: [401, "The request's time is too far from the hub's.", '要求の時刻がずれています。'],
  replayed: [401, 'This request was sent before.', 'この要求はすでに受け取っています。'],
  device_revoked: [
    401,
    'This PC has been revoked. Pair it again.',
    'この PC は失効しています。接続をやり直してください。',
  ],
  device_stale: [
    423,
    'This PC was away for too long. An administrator must confirm it.',
    'この PC は長い間接続がありませんでした。管理者の再確認が必要です。',
  ],
  paused: [423, 'This PC or its tenant is paused.', 'この PC かテナントが停止中です。'],
});

/** Checks a request's signature, time and nonce. Its body is still to be checked against its hash. */
export async function authenticatePc(
  hub: Hub,
  tenant: Tenant,
  request: Omit<protocol.RequestLine, 'tenant'> & protocol.Credentials,
): Promise<Pc> {
  const device = await selectDevice(hub.sql, tenant.id, request.deviceId);
  if (!device) throw refusePc('unauthorized');
  const signed = { ...request, tenant: tenant.ref };
  const verdict = protocol.verifyRequest(signed, device.pub, unixSeconds());
  if (verdict !== 'ok') throw refusePc(verdict);
  if (device.status === 'revoked') throw refusePc('device_revoked');
  if (!(await useNonce(hub, tenant, device, request.nonce))) throw refusePc('replayed');
  if (!device.online) await announcePresence(hub, tenant.id, device.id);
  return { tenant, via: `device:${device.id}`, device };
}

function useNonce(hub: Hub, { limits }: Tenant, device: Device, nonce: string) {
  return transaction(hub.sql, async (tx) => {
    // If the request changes anything, that commit takes this one to the disk with it.
    const [, unused] = await Promise.all([
      relaxDurability(tx),
      recordSighting(tx, device, {
        nonce,
        nonceSeconds: NONCE_SECONDS,
        offlineInSeconds: limits.device_offline_seconds,
        staleInSeconds: limits.device_stale_seconds,
      }),
    ]);
    return unused;
  });
}

/** The PC as it is now, after a wait in which it may have been paused or revoked. */
export async function reloadPc(sql: Db, pc: Pc): Promise<Pc> {
  const device = await selectDevice(sql, pc.tenant.id, pc.device.id);
  if (!device || device.status === 'revoked') throw refusePc('device_revoked');
  return { ...pc, device };
}

/** `inTenant`, with the PC too as it is under the lock. */
export function asPc<T>(hub: Hub, pc: Pc, work: (tx: Db, pc: Pc) => Promise<T>) {
  return inTenant(hub, pc.tenant.id, async (tx, tenant) =>
    work(tx, await reloadPc(tx, { ...pc, tenant })),
  );
}

/** What every request but a report needs. */
export function requireStanding({ tenant, device }: Pc, to: 'read' | 'write') {
  requireAccess(tenant, to);
  if (device.status === 'stale') throw refusePc('device_stale');
}

export const isPaused = ({ tenant, device }: Pc) => tenant.paused || device.paused;
