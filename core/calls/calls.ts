import * as db from '../../db/calls.ts';
import { transaction } from '../../db/connect.ts';
import { eraseDeliveryBodies } from '../../db/deliveries.ts';
import type { PageRequest } from '../../db/paging.ts';
import type * as protocol from '../../protocol/intake.ts';
import { audit } from '../audit.ts';
import { asPc, isPaused, refusePc, type Pc } from '../devices/pc.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { notFound } from '../problem.ts';
import { asSystem, type Caller, type Tenant } from '../tenants/caller.ts';
import { DAY, unixSeconds } from '../time.ts';
import { publish } from '../webhooks/events.ts';

export type Call = db.CallRow;

/** Any age past a call's life will do, and PostgreSQL's times have a range. */
const MAX_AGE_SECONDS = 365 * DAY;

/** What the API and `call.incoming` both say of a call. */
export function describeCall({ deviceId, line, number, name, reason, createdAt }: Call) {
  return { device_id: deviceId, line, number, name, reason, at: unixSeconds(createdAt) };
}

export function recordCall(hub: Hub, sender: Pc, { age, ...sent }: protocol.Call) {
  return asPc(hub, sender, async (tx, pc) => {
    if (isPaused(pc)) throw refusePc('paused');
    const { tenant, device } = pc;
    const earlier = await db.selectCallByKey(tx, tenant.id, device.id, sent.key);
    if (earlier) return { id: earlier.id, replayed: true };

    const id = newId('cal');
    const number = sent.reason ? '' : sent.number;
    const row = { ...sent, id, tenantId: tenant.id, deviceId: device.id, number };
    const call = await db.insertCall(tx, row, Math.min(age, MAX_AGE_SECONDS));
    const data = { call_id: id, ...describeCall(call) };
    await publish(tx, tenant, { name: 'call.incoming', subjectId: id, data });
    await audit(tx, pc, 'call.received', { call_id: id });
    return { id, replayed: false };
  });
}

/** Numbers are personal data, so each reading is recorded. */
export async function listCalls(
  hub: Hub,
  caller: Caller,
  since: Date | undefined,
  page: PageRequest,
) {
  const calls = await db.selectCalls(hub.sql, caller.tenant.id, since, page);
  await audit(hub.sql, caller, 'calls.read', { count: calls.rows.length });
  return calls;
}

export async function getCall(hub: Hub, caller: Caller, id: string) {
  const call = await db.selectCall(hub.sql, caller.tenant.id, id);
  if (!call) throw notFound('call');
  await audit(hub.sql, caller, 'calls.read', { count: 1, call_id: id });
  return call;
}

/** Deletes a batch of calls that are 30 days old, with their deliveries' bodies. Returns how many. */
export function expireCalls(hub: Hub, tenant: Tenant, batch: number) {
  return transaction(hub.sql, async (tx) => {
    const ids = await db.deleteOldCalls(tx, tenant.id, batch);
    if (ids.length === 0) return 0;
    await eraseDeliveryBodies(tx, tenant.id, ids);
    await audit(tx, asSystem(tenant), 'calls.expired', { count: ids.length });
    return ids.length;
  });
}
