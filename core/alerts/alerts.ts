import { selectAlerts, type AlertRow } from '../../db/alerts.ts';
import type { Hub } from '../hub.ts';
import { usageOf } from '../items/history.ts';
import type { Tenant } from '../tenants/caller.ts';
import { KINDS } from './kinds.ts';

const ORDER = Object.keys(KINDS);

export type Alert = Awaited<ReturnType<typeof listAlerts>>[number];

/** What needs a person's attention now. It is worked out afresh, so an alert ends with its cause. */
export async function listAlerts(hub: Hub, tenant: Tenant) {
  const rows = await Promise.all([selectAlerts(hub.sql, tenant.id), usageAlerts(hub, tenant)]);
  return rows
    .flat()
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
    .map((row) => {
      const { urgent, path, says } = KINDS[row.kind];
      return { ...row, key: `${row.kind} ${row.id}`, urgent, path: path(row), sentence: says(row) };
    });
}

async function usageAlerts(hub: Hub, tenant: Tenant): Promise<AlertRow[]> {
  const usage = await usageOf(hub, tenant);
  const alerts = [
    { kind: 'storage_nearly_full', count: Number(usage.near_capacity), latest: null },
    { kind: 'history_nearly_full', count: Number(usage.near_max_items), latest: null },
    // Each day it is other documents that go.
    {
      kind: 'history_expiring',
      count: tenant.expiryHeld ? 0 : usage.expiring_24h,
      latest: new Date(),
    },
  ] as const;
  return alerts.filter(({ count }) => count > 0).map((alert) => ({ ...alert, id: '', name: '' }));
}
