import type { Db } from './connect.ts';

export interface OutboxRow {
  seq: number;
  tenantId: string;
  workflowId: string;
  /** `wake` also starts a workflow that is not running; `start` is the cheaper call. */
  action: 'start' | 'wake';
}

export async function insertOutbox(
  tx: Db,
  tenantId: string,
  action: OutboxRow['action'],
  workflowIds: string[],
) {
  await tx`
    insert into outbox (tenant_id, workflow_id, action)
    select ${tenantId}, id, ${action} from unnest(${workflowIds}::text[]) as id`;
}

/** Removes and returns the oldest rows that no other relay holds. A rollback puts them back. */
export async function takeOutbox(tx: Db, limit: number) {
  return tx<OutboxRow[]>`
    delete from outbox
    where seq = any(array(select seq from outbox order by seq limit ${limit} for update skip locked))
    returning *`;
}

/**
 * Rows with work to do by now, so that each should have a running workflow. One that has just
 * missed a deadline is also woken, since a jump of Temporal's clock can delay its timer by hours.
 * That lasts only minutes, because Temporal limits the signals of a workflow.
 */
export async function selectOverdue(sql: Db, afterId: string, limit: number) {
  return sql<Omit<OutboxRow, 'seq'>[]>`
    select tenant_id, id as workflow_id,
      case when min(due_at) between now() - interval '6 minutes' and now() - interval '15 seconds'
        then 'wake' else 'start' end as action
    from (
      select tenant_id, id, due_at from items where state in ('received', 'acked') and due_at < now()
      union all
      select tenant_id, id, null from items where not prepared or ocr_status in ('queued', 'running')
      union all
      select tenant_id, id, due_at from deliveries
      where state in ('sending', 'retrying') and due_at < now()
      union all
      select tenant_id, id, due_at from jobs where open and due_at < now()
      union all
      select tenant_id, id, null from devices where online and offline_at < now()
    ) overdue
    where id > ${afterId}
    group by tenant_id, id
    order by id limit ${limit}`;
}
