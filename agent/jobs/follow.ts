import type { Connection } from '../config.ts';
import { messageOf } from '../errors.ts';
import { spoolerFor, statusOf } from '../printers/connect.ts';
import type { Progress, Receipt } from '../printers/spooler.ts';
import { backoff } from '../waiting.ts';
import type { Lease } from './lease.ts';

/** A silent printer may still hold the job and print it, so giving up early invites a second copy. */
const SILENCE_MS = 24 * 3_600_000;
const EXPLAIN_AFTER_MS = 1000;

async function holdUp(connection: Connection): Promise<string> {
  const { state, reasons } = await statusOf(connection);
  const causes = reasons.filter((reason) => !reason.endsWith('-report'));
  if (state !== 'stopped' && causes.length === 0) return '';
  return `The printer is ${state}: ${causes.join(', ') || 'no reason given'}`;
}

/** Watches a job for as long as the spooler holds it, and withdraws it if the hub closes it. */
export async function follow(
  connection: Connection,
  receipt: Receipt,
  lease: Pick<Lease, 'closed' | 'update'>,
  signal?: AbortSignal,
): Promise<Progress> {
  const wait = backoff(signal, 20, 2000);
  const startedAt = performance.now();
  let heardAt = startedAt;
  lease.update('printing', '');
  for (;;) {
    try {
      const spooler = await spoolerFor(connection);
      const progress = await spooler.progress(receipt);
      if (progress.state !== 'printing') return progress;
      if (lease.closed) {
        await spooler.cancel(receipt);
        return { state: 'failed', detail: 'Withdrawn from the printer. Part may have printed.' };
      }
      heardAt = performance.now();
      if (heardAt - startedAt > EXPLAIN_AFTER_MS)
        lease.update('printing', await holdUp(connection));
    } catch (error) {
      const detail = `The printer does not answer: ${messageOf(error)}`;
      if (performance.now() - heardAt > SILENCE_MS) {
        return { state: 'failed', detail: `${detail}. The job may have printed.` };
      }
      lease.update('printing', detail);
    }
    await wait();
  }
}
