import { only, type Db } from './connect.ts';

export interface UserRow {
  id: string;
  tenantId: string;
  email: string;
  name: string;
  role: 'owner' | 'admin' | 'reviewer' | 'viewer';
  language: 'ja' | 'en';
  passwordHash: string | null;
  sealedTotp: Buffer | null;
  totpStep: number;
  mailAlerts: boolean;
  signedInAt: Date | null;
  createdAt: Date;
}

type UserKey = Pick<UserRow, 'tenantId' | 'id'>;
type NewUser = UserKey & Pick<UserRow, 'email' | 'name' | 'role' | 'language'>;

/** Undefined if the tenant has a user with that address. */
export async function insertUser(sql: Db, user: NewUser) {
  const [row] = await sql<UserRow[]>`
    insert into users ${sql(user)} on conflict (tenant_id, email) do nothing returning *`;
  return row;
}

export async function selectUsers(sql: Db, tenantId: string) {
  return sql<UserRow[]>`select * from users where tenant_id = ${tenantId} order by created_at`;
}

export async function selectUser(sql: Db, tenantId: string, id: string) {
  const [row] = await sql<UserRow[]>`
    select * from users where tenant_id = ${tenantId} and id = ${id}`;
  return row;
}

export async function selectUserByEmail(sql: Db, tenantId: string, email: string) {
  const [row] = await sql<UserRow[]>`
    select * from users where tenant_id = ${tenantId} and email = ${email}`;
  return row;
}

export async function updateUser(sql: Db, { tenantId, id }: UserKey, changes: Partial<UserRow>) {
  const rows = await sql<UserRow[]>`
    update users set ${sql({ id, ...changes })} where tenant_id = ${tenantId} and id = ${id}
    returning *`;
  return only(rows);
}

export async function deleteUser(sql: Db, { tenantId, id }: UserKey) {
  await sql`delete from users where tenant_id = ${tenantId} and id = ${id}`;
}

/** False if a code of this time step, or of a later one, has been used. */
export async function spendTotpStep(sql: Db, { tenantId, id }: UserKey, step: number) {
  const { count } = await sql`
    update users set totp_step = ${step}
    where tenant_id = ${tenantId} and id = ${id} and totp_step < ${step}`;
  return count === 1;
}
