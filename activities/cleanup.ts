import {
  eraseDeletedValues,
  removeOrphans,
  removeSpentRows,
  trimHistory,
} from '../core/cleanup.ts';
import type { Hub } from '../core/hub.ts';

export function createCleanupActivities(hub: Hub) {
  return {
    trimHistory: () => trimHistory(hub),
    removeSpentRows: () => removeSpentRows(hub),
    removeOrphans: () => removeOrphans(hub),
    eraseDeletedValues: () => eraseDeletedValues(hub),
  };
}

export type CleanupActivities = ReturnType<typeof createCleanupActivities>;
