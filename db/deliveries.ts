import { millisecondsUntil, secondsFromNow, verbatimJson, type Db } from './connect.ts';
import { pageClause, paged, type PageRequest, type Position } from './paging.ts';

export type Json = string | number | boolean | null | undefined | Json[] | { [key: string]: Json };

export interface DeliveryRow extends Position {
  id: string;
  tenantId: string;
  connectionId: string;
  event: string;
  subjectId: string | null;
  /** Without the links, which each attempt makes afresh. Null once its subject is deleted. */
  body: Record<string, Json> | null;
  state: 'queued' | 'sending' | 'retrying' | 'delivered' | 'failed' | 'cancelled';
  attempts: number;
  resends: number;
  error: string | null;
  dueAt: Date;
  updatedAt: Date;
}

export interface AttemptRow {
  /** The receiver's HTTP status, if it gave one. */
  status: number | null;
  /** Null if the attempt succeeded. */
  error: string | null;
  durationMs: number;
  at: Date;
}

export interface DeliveryFilter {
  connectionId?: string;
  state?: DeliveryRow['state'];
}

type NewDelivery = Pick<
  DeliveryRow,
  'id' | 'tenantId' | 'connectionId' | 'event' | 'subjectId' | 'body'
>;

export async function insertDelivery(tx: Db, delivery: NewDelivery) {
  await tx`insert into deliveries ${tx({ ...delivery, body: verbatimJson(tx, delivery.body) })}`;
}

/** Gives the connection's turn to its oldest queued delivery, unless one holds it already. */
export async function releaseNext(tx: Db, connectionId: string) {
  await tx`
    with released as (
      update deliveries
      set state = 'sending', due_at = date_trunc('milliseconds', now()), updated_at = clock_timestamp()
      where id = (
          select id from deliveries where connection_id = ${connectionId} and state = 'queued'
          order by turn limit 1
        )
        and not exists (
          select from deliveries where connection_id = ${connectionId} and state = 'sending'
        )
      returning *
    )
    insert into outbox (tenant_id, workflow_id, action)
    select tenant_id, id, case when resends = 0 then 'start' else 'wake' end from released`;
}

export async function selectDelivery(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<(DeliveryRow & { dueInMs: number })[]>`
    select *, ${millisecondsUntil(sql, 'dueAt')} as due_in_ms
    from deliveries where tenant_id = ${tenantId} and id = ${id}`;
  return row;
}

export async function selectDeliveries(
  sql: Db,
  tenantId: string,
  { connectionId, state }: DeliveryFilter,
  page: PageRequest,
) {
  const rows = await sql<DeliveryRow[]>`
    select * from deliveries
    where tenant_id = ${tenantId}
      ${connectionId ? sql`and connection_id = ${connectionId}` : sql``}
      ${state ? sql`and state = ${state}` : sql``}
    ${pageClause(sql, 'newest', page)}`;
  return paged(rows, page);
}

/** Moves a delivery on, unless another attempt or a resend has done so since it was read. */
export async function advanceDelivery(
  tx: Db,
  from: DeliveryRow,
  to: Pick<DeliveryRow, 'state' | 'attempts' | 'error'>,
  dueInSeconds: number,
) {
  await tx`
    update deliveries
    set ${tx(to)}, due_at = ${secondsFromNow(tx, dueInSeconds)}, updated_at = clock_timestamp()
    where tenant_id = ${from.tenantId} and id = ${from.id}
      and attempts = ${from.attempts} and resends = ${from.resends}`;
}

export async function insertAttempt(tx: Db, deliveryId: string, attempt: AttemptRow) {
  await tx`insert into delivery_attempts ${tx({ deliveryId, ...attempt })}`;
}

export async function selectAttempts(sql: Db, { id }: DeliveryRow) {
  return sql<AttemptRow[]>`
    select status, error, duration_ms, at from delivery_attempts
    where delivery_id = ${id} order by seq`;
}

export interface ResendFilter {
  id?: string;
  connectionId?: string;
  since?: Date;
}

/** Failed deliveries that may go again: the connection is on, and the item is not in history. */
export async function selectResendable(sql: Db, tenantId: string, filter: ResendFilter) {
  const { id, connectionId, since } = filter;
  return sql<Pick<DeliveryRow, 'id' | 'connectionId'>[]>`
    select id, connection_id from deliveries
    where tenant_id = ${tenantId} and state = 'failed' and body is not null
      ${id ? sql`and id = ${id}` : sql``}
      ${connectionId ? sql`and connection_id = ${connectionId}` : sql``}
      ${since ? sql`and created_at >= ${since}` : sql``}
      and exists (select from connections where connections.id = connection_id and enabled)
      and not exists (select from items where items.id = subject_id and items.state = 'archived')
    order by seq`;
}

/** Puts deliveries at the back of their queues, in the order given. */
export async function requeueDeliveries(tx: Db, tenantId: string, ids: string[]) {
  await tx`
    update deliveries
    set state = 'queued', attempts = 0, resends = resends + 1, error = null, turn = turns.turn,
      updated_at = clock_timestamp()
    from (select id, nextval('delivery_turns') as turn from unnest(${ids}::text[]) as id) turns
    where tenant_id = ${tenantId} and deliveries.id = turns.id`;
}

export async function eraseDeliveryBodies(tx: Db, tenantId: string, subjectIds: string[]) {
  await tx`
    update deliveries set body = null
    where tenant_id = ${tenantId} and subject_id = any(${subjectIds})`;
}
