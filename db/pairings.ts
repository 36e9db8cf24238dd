import { secondsFromNow, type Db } from './connect.ts';

export interface PairingRow {
  tenantId: string;
  /** Eight characters, without the hyphen. */
  code: string;
  pub: string;
  name: string;
  os: string;
  ip: string;
  status: 'pending' | 'approved' | 'denied' | 'expired';
  deviceId: string | null;
  expiresAt: Date;
  createdAt: Date;
}

type NewPairing = Pick<PairingRow, 'tenantId' | 'code' | 'pub' | 'name' | 'os' | 'ip'>;

const ofTenant = (sql: Db, tenantId: string) => sql`
  select *,
    coalesce(decision, case when expires_at > clock_timestamp() then 'pending' else 'expired' end)
      as status
  from pairings where tenant_id = ${tenantId}`;

/** Returns when it expires, or nothing if its code is taken. */
export async function insertPairing(
  sql: Db,
  pairing: NewPairing & { tokenHash: Buffer },
  seconds: number,
) {
  const [row] = await sql<Pick<PairingRow, 'expiresAt'>[]>`
    insert into pairings ${sql({ ...pairing, expiresAt: secondsFromNow(sql, seconds) })}
    on conflict do nothing
    returning expires_at`;
  return row?.expiresAt;
}

export async function selectPairing(sql: Db, tenantId: string, code: string) {
  const [row] = await sql<PairingRow[]>`${ofTenant(sql, tenantId)} and code = ${code}`;
  return row;
}

export async function selectPairingByToken(sql: Db, tenantId: string, hash: Buffer) {
  const [row] = await sql<PairingRow[]>`${ofTenant(sql, tenantId)} and token_hash = ${hash}`;
  return row;
}

/** Approves the pairing as that device, or with null denies it. */
export async function decidePairing(
  tx: Db,
  { tenantId, code }: PairingRow,
  deviceId: string | null,
) {
  await tx`
    update pairings set decision = ${deviceId ? 'approved' : 'denied'}, device_id = ${deviceId}
    where tenant_id = ${tenantId} and code = ${code}`;
}
