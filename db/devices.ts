import { only, secondsFromNow, type Db } from './connect.ts';

export interface DeviceRow {
  id: string;
  tenantId: string;
  /** Its Ed25519 public key. */
  pub: string;
  name: string;
  os: string;
  approvedBy: string;
  status: 'active' | 'stale' | 'revoked';
  paused: boolean;
  online: boolean;
  lastSeen: Date | null;
  createdAt: Date;
}

type DeviceKey = Pick<DeviceRow, 'tenantId' | 'id'>;
type NewDevice = DeviceKey & Pick<DeviceRow, 'pub' | 'name' | 'os' | 'approvedBy'>;
type DeviceChanges = Partial<Pick<DeviceRow, 'paused' | 'online'> & { revoked: boolean }>;

/** Of a row of `devices`. It is worked out on reading, so no timer has to fire in time. */
export const deviceStatus = (sql: Db) => sql`
  case when revoked then 'revoked' when stale_at < clock_timestamp() then 'stale' else 'active' end`;

const ofTenant = (sql: Db, tenantId: string) =>
  sql`select *, ${deviceStatus(sql)} as status from devices where tenant_id = ${tenantId}`;

export async function insertDevice(tx: Db, device: NewDevice, staleInSeconds: number) {
  await tx`insert into devices ${tx({ ...device, staleAt: secondsFromNow(tx, staleInSeconds) })}`;
}

export async function selectDevices(sql: Db, tenantId: string) {
  return sql<DeviceRow[]>`${ofTenant(sql, tenantId)} order by created_at, id`;
}

export async function selectDevice(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<DeviceRow[]>`${ofTenant(sql, tenantId)} and id = ${id}`;
  return row;
}

export async function selectDeviceByKey(sql: Db, tenantId: string, pub: string) {
  const [row] = await sql<DeviceRow[]>`${ofTenant(sql, tenantId)} and pub = ${pub}`;
  return row;
}

export async function countUnrevokedDevices(sql: Db, tenantId: string) {
  const rows = await sql<{ count: number }[]>`
    select count(*) from devices where tenant_id = ${tenantId} and not revoked`;
  return only(rows).count;
}

export async function updateDevice(tx: Db, { tenantId, id }: DeviceKey, changes: DeviceChanges) {
  await tx`update devices set ${tx(changes)} where tenant_id = ${tenantId} and id = ${id}`;
}

export async function refreshDevice(tx: Db, { tenantId, id }: DeviceKey, staleInSeconds: number) {
  await tx`
    update devices set stale_at = ${secondsFromNow(tx, staleInSeconds)}
    where tenant_id = ${tenantId} and id = ${id}`;
}

interface Sighting {
  nonce: string;
  nonceSeconds: number;
  offlineInSeconds: number;
  staleInSeconds: number;
}

/** Uses up a nonce and notes that the PC was seen. Returns false if the nonce was used before. */
export async function recordSighting(sql: Db, { tenantId, id }: DeviceKey, sighting: Sighting) {
  const { count } = await sql`
    with unused as (
      insert into device_nonces (device_id, nonce, expires_at)
      values (${id}, ${sighting.nonce}, ${secondsFromNow(sql, sighting.nonceSeconds)})
      on conflict do nothing
      returning device_id
    )
    update devices
    set last_seen = clock_timestamp(),
      offline_at = ${secondsFromNow(sql, sighting.offlineInSeconds)},
      stale_at = case
        when stale_at < clock_timestamp() then stale_at
        else ${secondsFromNow(sql, sighting.staleInSeconds)}
      end
    where tenant_id = ${tenantId} and id in (select device_id from unused)`;
  return count === 1;
}

/** Makes `online` agree with when the PC was last seen. Returns the PC if that changed it. */
export async function updatePresence(tx: Db, { tenantId, id }: DeviceKey) {
  const [row] = await tx<Omit<DeviceRow, 'status'>[]>`
    update devices set online = not online
    where tenant_id = ${tenantId} and id = ${id} and not revoked
      and online <> (offline_at > clock_timestamp())
    returning *`;
  return row;
}
