import { transaction } from '../../db/connect.ts';
import { lockConnection, selectConnection, type ConnectionRow } from '../../db/connections.ts';
import * as db from '../../db/deliveries.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { asSystem, loadTenant, type Tenant } from '../tenants/caller.ts';
import { tenantOrigin } from '../tenants/hosts.ts';
import { unixSeconds } from '../time.ts';
import type { Courier } from './courier.ts';
import { itemLinks, signedHeaders } from './signatures.ts';

const MAX_BODY_BYTES = 900 * 1024;

/** What an attempt left behind. It goes into workflow history, so it holds only codes and counts. */
export interface DeliveryProgress {
  state: db.DeliveryRow['state'];
  attempts: number;
  status?: number | null;
  error?: string | null;
  /** Until the next attempt. Null when there is none. */
  waitMs: number | null;
}

type Outcome = Pick<db.DeliveryRow, 'state' | 'error'> & { attempt?: db.AttemptRow };

/** Makes the delivery's next attempt if it is due, records it, and passes the connection's turn on. */
export async function attemptDelivery(
  hub: Hub,
  courier: Courier,
  tenantId: string,
  id: string,
): Promise<DeliveryProgress> {
  const [tenant, delivery] = await Promise.all([
    loadTenant(hub, tenantId),
    db.selectDelivery(hub.sql, tenantId, id),
  ]);
  const connection = delivery && (await selectConnection(hub.sql, tenantId, delivery.connectionId));
  if (!connection) return { state: 'cancelled', attempts: 0, waitMs: null };

  const { state, attempts, dueInMs } = delivery;
  if (state !== 'sending' && state !== 'retrying') return { state, attempts, waitMs: null };
  // A first attempt is always due, whatever the clock says: its connection's queue waits for it.
  if (state === 'retrying' && dueInMs > 0) return { state, attempts, waitMs: dueInMs };
  return record(hub, tenant, delivery, await send(hub, courier, tenant, connection, delivery));
}

async function send(
  hub: Hub,
  courier: Courier,
  tenant: Tenant,
  connection: ConnectionRow,
  { id, event, subjectId, body: stored, attempts }: db.DeliveryRow,
): Promise<Outcome> {
  if (!stored) return { state: 'cancelled', error: 'subject_deleted' };
  if (!connection.enabled) return { state: 'failed', error: 'connection_disabled' };

  const secret = hub.keyring.unseal(connection.id, connection.sealedSecret);
  const now = unixSeconds();
  const origin = tenantOrigin(hub.settings, tenant.ref);
  const links =
    event === 'item.received' && subjectId
      ? itemLinks(secret, origin, { itemId: subjectId, connectionId: connection.id, now })
      : {};
  const body = JSON.stringify({ ...stored, ...links });
  if (Buffer.byteLength(body) > MAX_BODY_BYTES) return { state: 'failed', error: 'too_large' };

  const attempt = await courier.post({
    url: connection.url,
    headers: signedHeaders(secret, { id, event, body, timestamp: now }),
    body,
    timeoutSeconds: tenant.limits.attempt_seconds,
  });
  if (!attempt.error) return { state: 'delivered', error: null, attempt };
  const state = attempts < tenant.limits.retry_seconds.length ? 'retrying' : 'failed';
  return { state, error: attempt.error, attempt };
}

async function record(
  hub: Hub,
  tenant: Tenant,
  delivery: db.DeliveryRow,
  { state, error, attempt }: Outcome,
): Promise<DeliveryProgress> {
  const { id, connectionId, event } = delivery;
  const attempts = delivery.attempts + (attempt ? 1 : 0);
  const wait = state === 'retrying' ? tenant.limits.retry_seconds[delivery.attempts] : undefined;
  await transaction(hub.sql, async (tx) => {
    if (!(await lockConnection(tx, tenant.id, connectionId))) return;
    const detail = { delivery_id: id, connection_id: connectionId, event, error };
    // These go out in order and in one round trip: the connection's next delivery waits on them.
    await Promise.all([
      attempt && db.insertAttempt(tx, id, attempt),
      db.advanceDelivery(tx, delivery, { state, attempts, error }, wait ?? 0),
      db.releaseNext(tx, connectionId),
      state === 'failed' && audit(tx, asSystem(tenant), 'delivery.failed', detail),
    ]);
  });
  const waitMs = wait === undefined ? null : Math.ceil(wait * 1000);
  return { state, attempts, status: attempt?.status, error, waitMs };
}
