import { isCleanupOverdue } from './cleanup.ts';
import type { Db } from './connect.ts';
import { deviceStatus } from './devices.ts';

export interface AlertRow {
  kind:
    | 'expiry_held'
    | 'schedule_paused'
    | 'cleanup_overdue'
    | 'deliveries_failed'
    | 'inbox_stopped'
    | 'destination_stopped'
    | 'printer_stopped'
    | 'pc_stale'
    | 'pc_offline'
    | 'jobs_expired'
    | 'jobs_failed'
    | 'to_review'
    | 'storage_nearly_full'
    | 'history_nearly_full'
    | 'history_expiring';
  /** The id and the name of what it is about, if it is about one thing. */
  id: string;
  name: string;
  count: number;
  /** When it last happened, for the kinds that can happen again while they stand. */
  latest: Date | null;
}

/** The alerts that rows give rise to. */
export async function selectAlerts(sql: Db, tenantId: string) {
  return sql<AlertRow[]>`
    select 'deliveries_failed' as kind, connections.id, name, count(*), max(updated_at) as latest
    from deliveries join connections on connections.id = connection_id
    where deliveries.tenant_id = ${tenantId} and state = 'failed' and enabled
      and updated_at > now() - interval '7 days'
    group by connections.id

    union all
    select 'inbox_stopped', name, name, 1, null from inboxes
    where tenant_id = ${tenantId} and stop <> 'manual'

    union all
    select 'destination_stopped', name, name, 1, null from destinations
    where tenant_id = ${tenantId} and auto_stop is not null and not deleted

    union all
    select 'printer_stopped', destinations.name, destinations.name, 1, null
    from destinations
    join printers using (tenant_id, device_id)
    join devices on devices.id = device_id
    where destinations.tenant_id = ${tenantId} and ref = printer_ref and state = 'stopped'
      and online and not (deleted or destinations.paused)

    union all
    select case ${deviceStatus(sql)} when 'stale' then 'pc_stale' else 'pc_offline' end,
      id, name, 1, null
    from devices
    where tenant_id = ${tenantId} and not (revoked or paused)
      and (stale_at < now() or (not online and last_seen is not null))

    union all
    select case state when 'expired' then 'jobs_expired' else 'jobs_failed' end as kind,
      destination, destination, count(*), max(updated_at)
    from jobs
    where tenant_id = ${tenantId} and state in ('expired', 'failed', 'refused')
      and created_at > now() - interval '24 hours'
    group by kind, destination

    union all
    select 'to_review', '', '', count(*), max(created_at) from catalogue
    where tenant_id = ${tenantId} and needs_review
    having count(*) > 0

    union all
    select 'expiry_held', '', '', 1, null from tenants where id = ${tenantId} and expiry_held

    union all
    select 'schedule_paused', schedule, schedule, 1, null
    from instance, unnest(paused_schedules) as schedule

    union all
    select 'cleanup_overdue', '', '', 1, null from instance where ${isCleanupOverdue(sql)}

    order by name`;
}

/** When the user was told of each of these alerts. What they were told of others is forgotten. */
export async function keepMailed(sql: Db, userId: string, keys: string[]) {
  await sql`delete from mailed_alerts where user_id = ${userId} and key <> all(${keys}::text[])`;
  const rows = await sql<{ key: string; mailedAt: Date }[]>`
    select key, mailed_at from mailed_alerts where user_id = ${userId}`;
  return new Map(rows.map(({ key, mailedAt }) => [key, mailedAt]));
}

export async function recordMailed(sql: Db, userId: string, keys: string[], at: Date) {
  await sql`
    insert into mailed_alerts (user_id, key, mailed_at)
    select ${userId}, key, ${at} from unnest(${keys}::text[]) as key
    on conflict (user_id, key) do update set mailed_at = excluded.mailed_at`;
}
