import { relaxDurability, transaction } from '../db/connect.ts';
import { selectOverdue, takeOutbox, type OutboxRow } from '../db/outbox.ts';
import type { Hub } from './hub.ts';

export type Summons = Omit<OutboxRow, 'seq'>;

const BATCH = 20;

export function onOutboxChange(hub: Hub, listener: () => void) {
  return hub.notices.subscribe('outbox', listener);
}

/** Hands a batch to `send`, and forgets it only if that succeeds. Returns whether more may wait. */
export function relayOutbox(hub: Hub, send: (batch: Summons[]) => Promise<unknown>) {
  return transaction(hub.sql, async (tx) => {
    // If this commit is lost, the batch is merely sent again.
    const [, batch] = await Promise.all([relaxDurability(tx), takeOutbox(tx, BATCH)]);
    await send(batch.sort((a, b) => a.seq - b.seq));
    return batch.length === BATCH;
  });
}

/** Every workflow that should be running by now. */
export async function* overdueWorkflows(hub: Hub): AsyncGenerator<Summons> {
  for (let after = ''; ;) {
    const rows = await selectOverdue(hub.sql, after, 1000);
    if (rows.length === 0) return;
    for (const row of rows) {
      yield row;
      after = row.workflowId;
    }
  }
}
