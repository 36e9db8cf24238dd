import type { Db } from './connect.ts';
import type { PrinterRow } from './printers.ts';

export interface DestinationSettings {
  kind: PrinterRow['kind'];
  deviceId: string;
  printerRef: string;
  /** Empty for the printer's first. */
  profile: string;
  allowAuto: boolean;
  maxPagesPerJob: number;
}

export interface DestinationRow extends DestinationSettings {
  tenantId: string;
  name: string;
  /** By hand. */
  paused: boolean;
  autoStop: 'budget_destination' | 'fax_hour_limit' | null;
  /** Null if the PC no longer reports the printer. */
  firstProfile: string | null;
}

type DestinationChanges = Partial<
  Pick<DestinationRow, 'paused' | 'autoStop'> & { deleted: boolean }
>;

// The PC may have changed the printer's kind since the destination was set.
const ofTenant = (sql: Db, tenantId: string) => sql`
  select d.tenant_id, d.name, coalesce(p.kind, d.kind) as kind, d.device_id, printer_ref, profile,
    allow_auto, max_pages_per_job, paused, auto_stop, p.profiles -> 0 ->> 'name' as first_profile
  from destinations d
  left join printers p on (p.tenant_id, p.device_id, p.ref) = (d.tenant_id, d.device_id, printer_ref)
  where d.tenant_id = ${tenantId} and not deleted`;

export async function selectDestinations(sql: Db, tenantId: string) {
  return sql<DestinationRow[]>`${ofTenant(sql, tenantId)} order by d.name`;
}

export async function selectDestination(sql: Db, tenantId: string, name: string) {
  const [row] = await sql<DestinationRow[]>`${ofTenant(sql, tenantId)} and d.name = ${name}`;
  return row;
}

/** One that was deleted comes back without its manual pause, but with its automatic stop. */
export async function upsertDestination(
  tx: Db,
  tenantId: string,
  name: string,
  settings: DestinationSettings,
) {
  await tx`
    insert into destinations ${tx({ tenantId, name, ...settings })}
    on conflict (tenant_id, name) do update
    set ${tx(settings)}, paused = destinations.paused and not destinations.deleted, deleted = false`;
}

export async function updateDestination(
  tx: Db,
  tenantId: string,
  name: string,
  changes: DestinationChanges,
) {
  await tx`update destinations set ${tx(changes)} where tenant_id = ${tenantId} and name = ${name}`;
}
