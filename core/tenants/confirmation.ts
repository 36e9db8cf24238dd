// An operator's command that deletes stored items runs only when it is given their exact count.
import type { Db } from '../../db/connect.ts';
import { countItemsOverLimits } from '../../db/retention.ts';
import { Problem } from '../problem.ts';
import type { Limits } from './plans.ts';

export function requireDeleteConfirmation(
  count: number,
  confirmedCount: number | undefined,
  noun = 'stored items',
) {
  if (count > 0 && confirmedCount !== count) throw createConfirmationError(count, noun);
}

export function createConfirmationError(count: number, noun: string) {
  return new Problem(409, {
    en: `This would delete ${count} ${noun}, so nothing was changed. To delete them, add --confirm-delete ${count}.`,
    ja: `${count} 件が削除されるため、何も変更していません。削除するには --confirm-delete ${count} を付けてください。`,
  });
}

const STORAGE_LIMITS = ['history_days', 'history_max_items', 'capacity_bytes'] as const;

/** How many of the tenant's items a change of limits would delete. Needs the tenant's lock. */
export async function countItemsAtRisk(tx: Db, tenantId: string, from: Limits, to: Limits) {
  const isLowered = STORAGE_LIMITS.some((name) => to[name] < from[name]);
  return isLowered ? await countItemsOverLimits(tx, tenantId, to) : 0;
}
