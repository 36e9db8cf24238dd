import { settleAckedItems } from '../../db/acks.ts';
import type { Db } from '../../db/connect.ts';
import { selectItem, updateItem } from '../../db/items.ts';
import { insertOutbox } from '../../db/outbox.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';

interface Ack {
  by: string;
  result: 'ok' | 'rejected';
}

/** An ack through the API or the panel, which settles the item whatever its connections say. */
export function ackItem(hub: Hub, caller: Caller, id: string, { by, result }: Ack) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const item = await selectItem(tx, tenant.id, id);
    // The same ack again is a client retrying after a lost answer.
    if (item?.state === 'acked' && item.ackBy === by && item.ackResult === result) return;
    if (item?.state !== 'received') throw notFound('waitingItem');

    const dueInSeconds = tenant.limits.acked_seconds;
    await updateItem(tx, item, { state: 'acked', ackBy: by, ackResult: result, dueInSeconds });
    await afterAcks(tx, { ...caller, person: by }, [id], result);
  });
}

/** Settles one item, or all, for which no connection's ack is missing. Needs the tenant's lock. */
export async function settleAcks(tx: Db, caller: Caller, itemId?: string) {
  const { id, limits } = caller.tenant;
  const ids = await settleAckedItems(tx, id, limits.acked_seconds, itemId);
  if (ids.length > 0) await afterAcks(tx, caller, ids, 'ok');
}

async function afterAcks(tx: Db, caller: Caller, ids: string[], result: Ack['result']) {
  await Promise.all([
    insertOutbox(tx, caller.tenant.id, 'wake', ids),
    ...ids.map((id) => audit(tx, caller, 'item.acked', { item_id: id, result })),
  ]);
}
