import { lockConnection } from '../../db/connections.ts';
import * as db from '../../db/deliveries.ts';
import type { PageRequest } from '../../db/paging.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { notFound, Problem } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';

export type Delivery = db.DeliveryRow;

export function listDeliveries(
  hub: Hub,
  { tenant }: Caller,
  filter: db.DeliveryFilter,
  page: PageRequest,
) {
  return db.selectDeliveries(hub.sql, tenant.id, filter, page);
}

export async function getDelivery(hub: Hub, { tenant }: Caller, id: string) {
  const delivery = await db.selectDelivery(hub.sql, tenant.id, id);
  if (!delivery) throw notFound('delivery');
  return { delivery, attempts: await db.selectAttempts(hub.sql, delivery) };
}

/** Queues failed deliveries again, under their old ids and in their old order. Returns how many. */
export function resendDeliveries(hub: Hub, caller: Caller, filter: db.ResendFilter) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const deliveries = await db.selectResendable(tx, tenant.id, filter);
    for (const [connectionId, group] of Map.groupBy(deliveries, (row) => row.connectionId)) {
      await lockConnection(tx, tenant.id, connectionId);
      const ids = group.map((row) => row.id);
      await db.requeueDeliveries(tx, tenant.id, ids);
      await db.releaseNext(tx, connectionId);
      const detail = { connection_id: connectionId, delivery_id: filter.id, count: ids.length };
      await audit(tx, caller, 'delivery.resent', detail);
    }
    return deliveries.length;
  });
}

export async function resendDelivery(hub: Hub, caller: Caller, id: string) {
  if ((await resendDeliveries(hub, caller, { id })) === 1) return;
  if (!(await db.selectDelivery(hub.sql, caller.tenant.id, id))) throw notFound('delivery');
  throw new Problem(409, {
    en: 'Only a failed delivery can be resent, to an enabled connection, and not once its item is in history or deleted.',
    ja: '再送できるのは、有効な送信先への失敗した配送だけです。履歴に移した・削除した品目は再送できません。',
  });
}
