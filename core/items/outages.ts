import type { ItemRow } from '../../db/items.ts';
import { markEngineUnavailable } from '../../db/ocr.ts';
import type { Hub } from '../hub.ts';
import { loadTenant } from '../tenants/caller.ts';

export { PoolBusyError } from '../../documents/child-pool.ts';

/** A step's result when an error of ours stopped it. The workflow backs off and runs it again. */
export const UNAVAILABLE = { next: 'engine_unavailable' } as const;

/**
 * Records that storage, an engine or a child process failed for this item. Returns false once the
 * outage has lasted `ocr_unavailable_seconds`, when the step must give its final result.
 */
export async function shouldRetryOutage(hub: Hub, item: ItemRow) {
  const seconds = await markEngineUnavailable(hub.sql, item);
  // The item is gone, which the retry will find.
  if (seconds === undefined) return true;
  return seconds < (await loadTenant(hub, item.tenantId)).limits.ocr_unavailable_seconds;
}
