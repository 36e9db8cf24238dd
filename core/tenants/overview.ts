// The figures on the panel's dashboard.
import { selectCalls } from '../../db/calls.ts';
import { countUnrevokedDevices } from '../../db/devices.ts';
import { selectDays, selectProgress } from '../../db/overview.ts';
import type { Hub } from '../hub.ts';
import { usageOf } from '../items/history.ts';
import { windowsOf } from '../printing/budgets.ts';
import { DAY } from '../time.ts';
import type { Caller } from './caller.ts';

/** `starts` are midnights in the reader's time zone. */
export async function activityOf(hub: Hub, { tenant }: Caller, starts: Date[]) {
  const [days, windows] = await Promise.all([
    selectDays(hub.sql, tenant.id, starts),
    windowsOf(hub.sql, tenant, { scope: 'tenant', key: '' }),
  ]);
  const { used, limit } = windows.find(({ seconds }) => seconds === DAY)!;
  return {
    printed: days.map(({ printed }) => printed),
    received: days.map(({ received }) => received),
    budget: { used, limit },
    storage: {
      used: tenant.waitingBytes + tenant.historyBytes,
      limit: tenant.limits.capacity_bytes,
    },
  };
}

/** Which of an office's first steps have been taken. */
export function progressOf(hub: Hub, { tenant }: Caller) {
  return selectProgress(hub.sql, tenant.id);
}

export async function planUseOf(hub: Hub, { tenant }: Caller) {
  const [usage, devices] = await Promise.all([
    usageOf(hub, tenant),
    countUnrevokedDevices(hub.sql, tenant.id),
  ]);
  return { plan: tenant.plan, limits: tenant.limits, usage, devices };
}

/** It tells nothing of the caller, so it is not audited as reading the calls is. */
export async function latestCallId(hub: Hub, { tenant }: Caller) {
  const { rows } = await selectCalls(hub.sql, tenant.id, undefined, { limit: 1 });
  return rows[0]?.id ?? '';
}
