import { z } from 'zod';
import { ActorName } from '../../core/input.ts';
import { Budget, BudgetScope, listBudgets, setBudget } from '../../core/printing/budgets.ts';
import { route } from '../http/route.ts';
import { actingFor, OK, Ok } from '../http/schemas.ts';

type PerWindow = [number, number, number];

const Pages = z.object({ per_minute: z.int(), per_hour: z.int(), per_day: z.int() });

// The reference spells the defaults' windows in its own way.
const Default = z.object({ Min: z.int(), Hour: z.int(), Day: z.int() });

const presentDefault = ([Min, Hour, Day]: PerWindow) => ({ Min, Hour, Day });

function presentPages([per_minute, per_hour, per_day]: PerWindow) {
  return { per_minute, per_hour, per_day };
}

export const budgetRoutes = [
  route({
    method: 'GET',
    path: '/budgets',
    operation: 'listBudgets',
    summary: "List the budgets that were set, with the plan's defaults and ceilings",
    scope: 'full',
    answer: z.object({
      budgets: z.array(Pages.extend({ scope: BudgetScope, key: z.string() })),
      defaults: z.record(BudgetScope, Default),
      hard_caps: Pages,
    }),
    async handle({ hub, caller }) {
      const { limits } = caller.tenant;
      const rows = await listBudgets(hub, caller);
      return {
        budgets: rows.map(({ scope, key, perMinute, perHour, perDay }) => {
          return { scope, key, ...presentPages([perMinute, perHour, perDay]) };
        }),
        defaults: {
          tenant: presentDefault(limits.budget_tenant),
          destination: presentDefault(limits.budget_destination),
          user: presentDefault(limits.budget_user),
          auto: presentDefault(limits.budget_auto),
        },
        hard_caps: presentPages(limits.budget_ceiling),
      };
    },
  }),

  route({
    method: 'PUT',
    path: '/budgets',
    operation: 'setBudget',
    summary: 'Set a budget',
    scope: 'full',
    body: Budget.safeExtend({ changed_by: ActorName.optional() }),
    answer: Ok.extend({ kind: z.enum(['budget.raised', 'budget.lowered']) }),
    async handle({ hub, caller, body: { changed_by, ...budget } }) {
      return { ...OK, kind: await setBudget(hub, actingFor(caller, changed_by), budget) };
    },
  }),
];
