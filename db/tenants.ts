import { only, type Db } from './connect.ts';

export interface TenantRow {
  id: string;
  ref: string;
  name: string;
  language: 'ja' | 'en';
  plan: string;
  access: 'full' | 'read_only' | 'suspended' | 'maintenance';
  paused: boolean;
  pauseReason: string;
  waitingBytes: number;
  historyBytes: number;
  historyItems: number;
  /** Whether a mass expiry waits for the operator's confirmation. */
  expiryHeld: boolean;
  /** The plan's limits, as stored. */
  limits: unknown;
}

type NewTenant = Pick<TenantRow, 'id' | 'ref' | 'name' | 'language' | 'plan'>;

export type TenantChanges = Partial<
  Pick<TenantRow, 'name' | 'language' | 'plan' | 'access' | 'paused' | 'pauseReason'>
>;

const withLimits = (sql: Db) => sql`
  select tenants.*, (select limits from plans where plans.name = tenants.plan) from tenants`;

export async function insertTenant(sql: Db, tenant: NewTenant) {
  const { count } = await sql`insert into tenants ${sql(tenant)} on conflict (ref) do nothing`;
  return count === 1;
}

export async function selectTenantByRef(sql: Db, ref: string) {
  const [row] = await sql<
    TenantRow[]
  >`${withLimits(sql)} where ref = ${ref} and deleted_at is null`;
  return row;
}

export async function selectTenant(sql: Db, id: string) {
  return only(await sql<TenantRow[]>`${withLimits(sql)} where id = ${id}`);
}

export async function lockTenant(tx: Db, id: string) {
  return only(await tx<TenantRow[]>`${withLimits(tx)} where id = ${id} for no key update`);
}

export async function selectTenants(sql: Db) {
  return sql<TenantRow[]>`${withLimits(sql)} where deleted_at is null order by ref`;
}

export async function updateTenant(sql: Db, id: string, changes: TenantChanges) {
  await sql`update tenants set ${sql(changes)} where id = ${id}`;
}
