import type { Fragment } from 'postgres';
import { only, type Db } from './connect.ts';

export interface ConnectionRow {
  id: string;
  tenantId: string;
  name: string;
  url: string;
  events: string[];
  inboxes: string[];
  enabled: boolean;
  sealedSecret: Buffer;
  createdAt: Date;
}

export type ConnectionChanges = Partial<Omit<ConnectionRow, 'id' | 'tenantId' | 'createdAt'>>;

/** Whether a row of `connections` is enabled and wants the event; for an item, from its inbox. */
export function takesEvent(sql: Db, event: string, inbox?: string | Fragment) {
  return sql`
    connections.enabled and ${event} = any(connections.events)
    ${inbox ? sql`and connections.inboxes && array['*', ${inbox}]` : sql``}`;
}

export async function insertConnection(sql: Db, row: Omit<ConnectionRow, 'enabled' | 'createdAt'>) {
  return only(await sql<ConnectionRow[]>`insert into connections ${sql(row)} returning *`);
}

export async function selectConnections(sql: Db, tenantId: string) {
  return sql<ConnectionRow[]>`
    select * from connections where tenant_id = ${tenantId} order by created_at`;
}

export async function selectConnection(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<ConnectionRow[]>`
    select * from connections where tenant_id = ${tenantId} and id = ${id}`;
  return row;
}

/** A connection's lock guards the order of its deliveries. */
export async function lockConnection(tx: Db, tenantId: string, id: string) {
  const [row] = await tx<ConnectionRow[]>`
    select * from connections where tenant_id = ${tenantId} and id = ${id} for no key update`;
  return row;
}

export async function lockSubscribers(tx: Db, tenantId: string, event: string, inbox?: string) {
  const rows = await tx<{ id: string }[]>`
    select id from connections
    where tenant_id = ${tenantId}
      and ${takesEvent(tx, event, inbox)}
    order by id for no key update`;
  return rows.map((row) => row.id);
}

export async function updateConnection(
  sql: Db,
  tenantId: string,
  id: string,
  changes: ConnectionChanges,
) {
  const rows = await sql<ConnectionRow[]>`
    update connections set ${sql({ id, ...changes })} where tenant_id = ${tenantId} and id = ${id}
    returning *`;
  return only(rows);
}

export async function deleteConnection(sql: Db, tenantId: string, id: string) {
  await sql`delete from connections where tenant_id = ${tenantId} and id = ${id}`;
}
