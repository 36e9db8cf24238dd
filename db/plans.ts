import { only, type Db } from './connect.ts';

export interface PlanRow {
  name: string;
  limits: unknown;
}

export async function selectPlans(sql: Db) {
  return sql<PlanRow[]>`select * from plans order by name`;
}

/** Creates the plan, or lays `limits` over those that it has. */
export async function upsertPlan(sql: Db, name: string, limits: object) {
  const rows = await sql<PlanRow[]>`
    insert into plans (name, limits) values (${name}, ${JSON.stringify(limits)}::text::jsonb)
    on conflict (name) do update set limits = plans.limits || excluded.limits
    returning *`;
  return only(rows);
}
