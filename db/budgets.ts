import type { Db } from './connect.ts';

export interface BudgetRow {
  scope: 'tenant' | 'destination' | 'user' | 'auto';
  key: string;
  perMinute: number;
  perHour: number;
  perDay: number;
}

export type BudgetKey = Pick<BudgetRow, 'scope' | 'key'>;

export async function selectBudgets(sql: Db, tenantId: string) {
  return sql<BudgetRow[]>`select * from budgets where tenant_id = ${tenantId} order by scope, key`;
}

export async function selectBudget(sql: Db, tenantId: string, { scope, key }: BudgetKey) {
  const [row] = await sql<BudgetRow[]>`
    select * from budgets where tenant_id = ${tenantId} and scope = ${scope} and key = ${key}`;
  return row;
}

export async function upsertBudget(tx: Db, tenantId: string, budget: BudgetRow) {
  await tx`
    insert into budgets ${tx({ tenantId, ...budget })}
    on conflict (tenant_id, scope, key) do update set ${tx(budget)}`;
}
