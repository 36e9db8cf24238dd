import { setPlan } from '../../core/tenants/plan-changes.ts';
import { listPlans } from '../../core/tenants/plans.ts';
import { withHub, type HubOptions } from '../open-hub.ts';
import type { ConfirmationOptions } from '../options.ts';
import { print, printAll } from '../output.ts';
import { parseLimitAssignment } from '../units.ts';

export function list(options: HubOptions) {
  return withHub(options, 'cli', async (hub) => printAll(options, await listPlans(hub)));
}

export function set(
  name: string,
  assignments: string[],
  options: HubOptions & ConfirmationOptions,
) {
  const changes = Object.fromEntries(assignments.map(parseLimitAssignment));
  return withHub(options, 'cli', async (hub) =>
    print(options, await setPlan(hub, name, changes, options.confirmDelete)),
  );
}
