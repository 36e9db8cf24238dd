import { transaction, type Db } from '../../db/connect.ts';
import type { KeyRow } from '../../db/keys.ts';
import { lockTenant, selectTenant, type TenantRow } from '../../db/tenants.ts';
import type { Hub } from '../hub.ts';
import { Limits } from './plans.ts';

export interface Tenant extends TenantRow {
  limits: Limits;
}

/** Who asks for something, and in which tenant. */
export interface Caller {
  tenant: Tenant;
  /** What we verified: `key:MARK`, `user:ID`, `device:ID`, `connection:ID`, `operator` or `system`. */
  via: string;
  /** The person that the caller says it acts for. */
  person?: string;
  /** Of its API key, if it came with one. */
  scope?: KeyRow['scope'];
}

export const withPlan = (row: TenantRow): Tenant => ({ ...row, limits: Limits.parse(row.limits) });

export const asSystem = (tenant: Tenant): Caller => ({ tenant, via: 'system' });

export async function loadTenant(hub: Hub, id: string) {
  return withPlan(await selectTenant(hub.sql, id));
}

/**
 * A transaction that holds the tenant's lock, and sees the tenant as it is under that lock.
 * Limits, capacity and the states of items stay right under simultaneous requests because every
 * change to them runs in one of these. Keep files and the network out of `work`.
 */
export function inTenant<T>(
  hub: Hub,
  tenantId: string,
  work: (tx: Db, tenant: Tenant) => Promise<T>,
) {
  return hub.turnstile.pass(tenantId, () =>
    transaction(hub.sql, async (tx) => work(tx, withPlan(await lockTenant(tx, tenantId)))),
  );
}
