import { z } from 'zod';
import * as db from '../../db/budgets.ts';
import type { Db } from '../../db/connect.ts';
import type { NewJob } from '../../db/jobs.ts';
import { addToMeter, readMeter } from '../../db/meters.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { line, says } from '../input.ts';
import { invalid } from '../problem.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { WINDOWS } from '../tenants/plans.ts';
import { overBudget } from './refusals.ts';

const WARNING_SHARE = 0.8;

/** In the order of `WINDOWS`. */
const FIELDS = ['per_minute', 'per_hour', 'per_day'] as const;

export const BudgetScope = z.enum(['tenant', 'destination', 'user', 'auto']);

const pages = z.int().min(0);

export const Budget = z
  .object({
    scope: BudgetScope,
    key: line(128).default(''),
    per_minute: pages,
    per_hour: pages,
    per_day: pages,
  })
  .refine(({ scope, key }) => (scope === 'tenant') === (key === ''), {
    path: ['key'],
    ...says({
      en: "must be empty for the scope tenant, and else a destination's name or a user",
      ja: 'tenant では空に、ほかでは印刷先の名前か利用者にしてください',
    }),
  });

export function listBudgets(hub: Hub, { tenant }: Caller) {
  return db.selectBudgets(hub.sql, tenant.id);
}

/** Returns the kind of the audit event: raised if any of the three went up, and else lowered. */
export function setBudget(hub: Hub, caller: Caller, budget: z.output<typeof Budget>) {
  const { scope, key, per_minute: perMinute, per_hour: perHour, per_day: perDay } = budget;
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    for (const [i, field] of FIELDS.entries()) {
      const ceiling = tenant.limits.budget_ceiling[i]!;
      if (budget[field] <= ceiling) continue;
      throw invalid(field, {
        en: `is over the plan's ceiling of ${ceiling}`,
        ja: `契約の天井（${ceiling}）を超えています`,
      });
    }
    const before = await limitsOf(tx, tenant, budget);
    const raised = FIELDS.some((field, i) => budget[field] > before[i]!);
    const kind = `budget.${raised ? 'raised' : 'lowered'}` as const;
    await db.upsertBudget(tx, tenant.id, { scope, key, perMinute, perHour, perDay });
    await audit(tx, caller, kind, budget);
    return kind;
  });
}

/** A budget's pages for each window. The plan's ceiling holds even if it was lowered later. */
async function limitsOf(sql: Db, { id, limits }: Tenant, budget: db.BudgetKey) {
  const own = await db.selectBudget(sql, id, budget);
  const wanted = own ? [own.perMinute, own.perHour, own.perDay] : limits[`budget_${budget.scope}`];
  return wanted.map((most, i) => Math.min(most, limits.budget_ceiling[i]!));
}

function budgetsFor({ destination, userName, origin }: NewJob): db.BudgetKey[] {
  return [
    { scope: 'tenant', key: '' },
    { scope: 'destination', key: destination },
    { scope: 'user', key: userName },
    ...(origin === 'auto' ? [{ scope: 'auto', key: destination } as const] : []),
  ];
}

const meterOf = ({ scope, key }: db.BudgetKey) => `pages ${scope} ${key}`;

/** The longest window comes first, since a caller who has passed it must wait the longest. */
export async function windowsOf(tx: Db, tenant: Tenant, budget: db.BudgetKey) {
  const [limits, used] = await Promise.all([
    limitsOf(tx, tenant, budget),
    readMeter(tx, tenant.id, meterOf(budget), WINDOWS),
  ]);
  return WINDOWS.map((seconds, i) => {
    return { ...budget, seconds, limit: limits[i]!, used: used[i]! };
  }).reverse();
}

/** Counts the job against each of its budgets, or throws and counts nothing. Needs the tenant's lock. */
export async function spendBudgets(tx: Db, caller: Caller, job: NewJob, paced: boolean) {
  const { tenant } = caller;
  const cost = job.pages * job.copies;
  const budgets = budgetsFor(job);
  const windows = (await Promise.all(budgets.map((one) => windowsOf(tx, tenant, one)))).flat();
  // A sender who waits must learn that no wait will do.
  const tooSmall = paced && windows.find(({ limit }) => cost > limit);
  if (tooSmall) throw overBudget(tooSmall, undefined);
  const passed = windows.find(({ used, limit }) => used + cost > limit);
  if (passed) throw overBudget(passed, passed.seconds);

  const nearlySpent = windows.filter(
    ({ used, limit }) => used <= WARNING_SHARE * limit && used + cost > WARNING_SHARE * limit,
  );
  await Promise.all([
    ...budgets.map((budget) => addToMeter(tx, tenant.id, meterOf(budget), cost)),
    ...nearlySpent.map((window) =>
      audit(tx, caller, 'budget.warning', { ...window, used: window.used + cost }),
    ),
  ]);
}
