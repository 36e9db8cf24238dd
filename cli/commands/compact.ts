import { eraseDeletedValues } from '../../core/cleanup.ts';
import { withHub, type HubOptions } from '../open-hub.ts';
import { print } from '../output.ts';

export async function compact(options: HubOptions) {
  const skipped = await withHub(options, 'cli', (hub) => eraseDeletedValues(hub, Infinity));
  print(options, { not_compacted: skipped });
  if (skipped.length === 0) return;
  throw new Error(
    `Deleted values may remain in: ${skipped.join(', ')}. Tables are skipped during a backup or another long transaction. pg_statistic and WAL need a superuser, and WAL needs wal_recycle=off.`,
  );
}
