import { transaction } from '../../db/connect.ts';
import { upsertPlan } from '../../db/plans.ts';
import { advanceRetentionTime } from '../../db/retention.ts';
import { lockTenant, selectTenants } from '../../db/tenants.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { Name, parseInput } from '../input.ts';
import { trimTenantHistory } from '../items/expiry.ts';
import { withPlan } from './caller.ts';
import { countItemsAtRisk, requireDeleteConfirmation } from './confirmation.ts';
import { Limits } from './plans.ts';

/**
 * Creates a plan that differs from `standard`'s defaults by `changes`, or changes an existing one.
 * A change that deletes stored items needs their count in `confirmedCount`.
 */
export async function setPlan(
  hub: Hub,
  name: string,
  changes: Record<string, unknown>,
  confirmedCount?: number,
) {
  name = parseInput(Name, name, 'name');
  parseInput(Limits, changes, 'limits');
  const { limits, affectedIds } = await transaction(hub.sql, async (tx) => {
    const tenants = [];
    for (const { id, plan } of await selectTenants(tx)) {
      if (plan === name) tenants.push(withPlan(await lockTenant(tx, id)));
    }
    const limits = Limits.parse((await upsertPlan(tx, name, changes)).limits);

    const affectedIds = [];
    let totalCount = 0;
    for (const tenant of tenants) {
      const count = await countItemsAtRisk(tx, tenant.id, tenant.limits, limits);
      if (count > 0) {
        totalCount += count;
        affectedIds.push(tenant.id);
        await advanceRetentionTime(tx, tenant.id);
      }
      const detail = { plan: name, changed: Object.keys(changes) };
      await audit(tx, { tenant, via: 'operator' }, 'plan.changed', detail);
    }
    requireDeleteConfirmation(totalCount, confirmedCount);
    return { limits, affectedIds };
  });
  // At once, since the scheduled clean-up would hold this as a mass expiry.
  for (const id of affectedIds) await trimTenantHistory(hub, id);
  return { name, ...limits };
}
