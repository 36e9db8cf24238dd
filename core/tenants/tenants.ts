import { z } from 'zod';
import { transaction, type Db } from '../../db/connect.ts';
import { selectDueItemIds } from '../../db/items.ts';
import { notify } from '../../db/notices.ts';
import { insertOutbox } from '../../db/outbox.ts';
import { selectPlans } from '../../db/plans.ts';
import { advanceRetentionTime } from '../../db/retention.ts';
import * as db from '../../db/tenants.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { Name, parseInput, requiredLine, says } from '../input.ts';
import { trimTenantHistory } from '../items/expiry.ts';
import { invalid, notFound, Problem } from '../problem.ts';
import { issueLink } from '../users/links.ts';
import { inTenant, withPlan, type Caller } from './caller.ts';
import { countItemsAtRisk, requireDeleteConfirmation } from './confirmation.ts';
import { hasSubdomains, MAIN, tenantOrigin } from './hosts.ts';
import { issueKey } from './keys.ts';

const TenantChanges = z
  .object({
    name: requiredLine(128),
    language: z.enum(['ja', 'en']),
    plan: Name,
    access: z.enum(['full', 'read_only', 'suspended', 'maintenance']),
  })
  .partial();

const NewTenant = TenantChanges.omit({ access: true }).extend({
  ref: z
    .string()
    .max(255)
    .refine(
      (ref) => /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(ref),
      says({
        en: 'goes into a host name, so use up to 63 lower-case letters, digits and inner hyphens',
        ja: 'ホスト名の一部になります。英小文字・数字・途中のハイフンで 63 文字までにしてください',
      }),
    ),
});

/** The notice that tells waiting processes to look at a tenant's switches again. */
export const tenantTopic = (tenantId: string) => `tenant ${tenantId}`;

/** Makes a tenant with a `full` key and its owner's set-up link. Neither can be shown again. */
export async function createTenant(hub: Hub, input: unknown) {
  const { ref, name = ref, language = 'ja', plan = 'standard' } = parseInput(NewTenant, input);
  if (ref !== MAIN && !hasSubdomains(hub.settings)) {
    throw invalid('ref', {
      en: 'a second tenant needs a host name in CLOUDPAPER_PUBLIC_URL, not an IP address',
      ja: 'テナントを足すには、CLOUDPAPER_PUBLIC_URL を IP アドレスではなくホスト名にしてください',
    });
  }
  return transaction(hub.sql, async (tx) => {
    await requirePlan(tx, plan);
    const id = newId('ten');
    if (!(await db.insertTenant(tx, { id, ref, name, language, plan }))) {
      throw new Problem(409, { en: 'That tenant exists.', ja: 'そのテナントはすでにあります。' });
    }
    const caller = { tenant: withPlan(await db.selectTenant(tx, id)), via: 'operator' };
    await audit(tx, caller, 'tenant.created', { plan });
    const { key } = await issueKey(tx, caller, { name: 'first key', scope: 'full' });
    const url = tenantOrigin(hub.settings, ref);
    return { tenant: caller.tenant, url, key, ownerUrl: await issueLink(hub, tx, caller) };
  });
}

export async function listTenants(hub: Hub) {
  return (await db.selectTenants(hub.sql)).map(withPlan);
}

export async function asOperator(hub: Hub, ref: string): Promise<Caller> {
  const row = await db.selectTenantByRef(hub.sql, ref);
  if (!row) throw notFound('tenant');
  return { tenant: withPlan(row), via: 'operator' };
}

/** A change of plan that deletes stored items needs their count in `confirmedCount`. */
export async function changeTenant(
  hub: Hub,
  caller: Caller,
  input: unknown,
  confirmedCount?: number,
) {
  const changes = parseInput(TenantChanges, input);
  const { tenant, count } = await inTenant(hub, caller.tenant.id, async (tx, before) => {
    const { id, name } = before;
    if (changes.plan !== undefined) await requirePlan(tx, changes.plan);
    await db.updateTenant(tx, id, { name, ...changes });
    const tenant = withPlan(await db.selectTenant(tx, id));
    const count = await countItemsAtRisk(tx, id, before.limits, tenant.limits);
    requireDeleteConfirmation(count, confirmedCount);
    if (count > 0) await advanceRetentionTime(tx, id);

    await audit(tx, caller, 'tenant.changed', changes);
    await notify(tx, tenantTopic(id));
    // Items do not expire while access is limited, so some may be waiting for this.
    if (changes.access === 'full')
      await insertOutbox(tx, id, 'wake', await selectDueItemIds(tx, id));
    return { tenant, count };
  });
  if (count > 0) await trimTenantHistory(hub, tenant.id);
  return tenant;
}

/** The kill switch. */
export function setTenantPaused(hub: Hub, caller: Caller, paused: boolean, reason = '') {
  return inTenant(hub, caller.tenant.id, async (tx, { id }) => {
    await db.updateTenant(tx, id, { paused, pauseReason: paused ? reason : '' });
    await audit(tx, caller, paused ? 'tenant.paused' : 'tenant.resumed', { reason });
    await notify(tx, tenantTopic(id));
  });
}

async function requirePlan(sql: Db, name: string) {
  if (!(await selectPlans(sql)).some((plan) => plan.name === name)) throw notFound('plan');
}
