import { patched, proxyActivities } from '@temporalio/workflow';
import type { CleanupActivities } from '../activities/cleanup.ts';
import { RETRY } from './pacing.ts';

const activities = proxyActivities<CleanupActivities>({
  startToCloseTimeout: '6h',
  heartbeatTimeout: '30s',
  // The next run takes up whatever this one leaves.
  retry: { ...RETRY, maximumAttempts: 3 },
});

export async function cleanUp() {
  return { rows: await activities.removeSpentRows(), history: await activities.trimHistory() };
}

/** Apart from `cleanUp`, and rarer, because it lists every stored file and rewrites tables. */
export async function sweepStorage() {
  const orphans = await activities.removeOrphans();
  if (!patched('erase-deleted-values')) return { orphans };
  return { orphans, notCompacted: await activities.eraseDeletedValues() };
}
