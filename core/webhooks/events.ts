import type { Db } from '../../db/connect.ts';
import { lockSubscribers } from '../../db/connections.ts';
import { insertDelivery, releaseNext } from '../../db/deliveries.ts';
import { newId } from '../ids.ts';
import type { Tenant } from '../tenants/caller.ts';
import { EVENTS, type EventData, type EventName } from './event-shapes.ts';

/** What a connection can subscribe to. */
export const EVENT_NAMES = EVENTS.map(({ shape }) => shape.event.value).filter(
  (name) => name !== 'connection.test',
);

export interface Event<Name extends EventName> {
  name: Name;
  /** The item, job or call that it is about. Deleting that erases the event's body. */
  subjectId: string | null;
  /** For an item's event, which goes only to connections that take this inbox. */
  inbox?: string;
  data: NoInfer<EventData<Name>>;
}

/** Queues an event for every connection that wants it, in the transaction that causes it. */
export async function publish<Name extends EventName>(tx: Db, tenant: Tenant, event: Event<Name>) {
  const connectionIds = await lockSubscribers(tx, tenant.id, event.name, event.inbox);
  await Promise.all(connectionIds.map((id) => enqueue(tx, tenant, id, event)));
  return connectionIds;
}

/** Queues an event for one connection, whose lock the transaction holds. */
export async function enqueue<Name extends EventName>(
  tx: Db,
  tenant: Tenant,
  connectionId: string,
  event: Event<Name>,
) {
  const id = newId('dlv');
  await insertDelivery(tx, {
    id,
    tenantId: tenant.id,
    connectionId,
    event: event.name,
    subjectId: event.subjectId,
    body: { event: event.name, tenant: tenant.ref, delivery_id: id, ...event.data },
  });
  await releaseNext(tx, connectionId);
  return id;
}
