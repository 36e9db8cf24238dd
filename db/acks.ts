import { secondsFromNow, type Db } from './connect.ts';
import { takesEvent } from './connections.ts';

export async function expectAcks(tx: Db, itemId: string, connectionIds: string[]) {
  await tx`
    insert into item_acks (item_id, connection_id)
    select ${itemId}, id from unnest(${connectionIds}::text[]) as id`;
}

export async function recordAck(tx: Db, itemId: string, connectionId: string) {
  await tx`update item_acks set acked = true where item_id = ${itemId} and connection_id = ${connectionId}`;
}

/** Marks as acked the waiting items (or just one) that every connection that must ack has acked. */
export async function settleAckedItems(
  tx: Db,
  tenantId: string,
  dueInSeconds: number,
  itemId?: string,
) {
  const rows = await tx<{ id: string }[]>`
    with agreed as (
      select items.id, string_agg(connections.name, ', ' order by connections.name) as names
      from items
      join item_acks on item_acks.item_id = items.id
      join connections on connections.id = item_acks.connection_id
      where items.tenant_id = ${tenantId} and items.state = 'received'
        and ${takesEvent(tx, 'item.received', tx`items.inbox`)}
        ${itemId ? tx`and items.id = ${itemId}` : tx``}
      group by items.id
      having bool_and(item_acks.acked)
    )
    update items
    set state = 'acked', ack_by = 'connection:' || agreed.names, ack_result = 'ok',
      due_at = ${secondsFromNow(tx, dueInSeconds)}, updated_at = clock_timestamp()
    from agreed where agreed.id = items.id
    returning items.id`;
  return rows.map((row) => row.id);
}
