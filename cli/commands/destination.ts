import { presentDestination } from '../../api/routes/destinations.ts';
import * as destinations from '../../core/printing/destinations.ts';
import { withTenant, type TenantOptions } from '../open-hub.ts';
import { print, printAll } from '../output.ts';

export function list(options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    const rows = await destinations.listDestinations(hub, caller);
    printAll(
      options,
      rows.map((row) => presentDestination(row, 'en')),
    );
  });
}

export function pause(name: string, options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    await destinations.pauseDestination(hub, caller, name.normalize());
    print(options, { name, paused: true });
  });
}

export function resume(name: string, options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    await destinations.resumeDestination(hub, caller, name.normalize(), { lift: true });
    print(options, { name, paused: false });
  });
}
