import type { Db } from './connect.ts';

export interface UploadKey {
  tenantId: string;
  sender: string;
  key: string;
}

export interface RememberedUpload {
  fingerprint: string;
  outcomes: { id: string; duplicate: boolean }[];
}

export async function selectUpload(sql: Db, { tenantId, sender, key }: UploadKey) {
  const [row] = await sql<RememberedUpload[]>`
    select fingerprint, outcomes from idempotent_uploads
    where tenant_id = ${tenantId} and sender = ${sender} and key = ${key}
      and created_at > now() - interval '24 hours'`;
  return row;
}

export async function upsertUpload(sql: Db, key: UploadKey, upload: RememberedUpload) {
  const row = { ...key, fingerprint: upload.fingerprint, outcomes: sql.json(upload.outcomes) };
  await sql`
    insert into idempotent_uploads ${sql(row)}
    on conflict (tenant_id, sender, key) do update
    set fingerprint = excluded.fingerprint, outcomes = excluded.outcomes, created_at = now()`;
}
