import { verbatimJson, type Db } from './connect.ts';

/** The name and stored size of each type, the smallest first. */
export async function selectDocumentTypeSizes(sql: Db, tenantId: string) {
  return sql<{ name: string; byteCount: number }[]>`
    select name, byte_count from document_types
    where tenant_id = ${tenantId} order by byte_count, name`;
}

export async function selectDocumentTypes<Type>(sql: Db, tenantId: string, names: string[]) {
  const rows = await sql<{ definition: Type }[]>`
    select definition from document_types
    where tenant_id = ${tenantId} and name = any(${names}) order by name`;
  return rows.map((row) => row.definition);
}

export async function upsertDocumentType(sql: Db, tenantId: string, definition: { name: string }) {
  await sql`
    insert into document_types (tenant_id, name, definition)
    values (${tenantId}, ${definition.name}, ${verbatimJson(sql, definition)})
    on conflict (tenant_id, name) do update set definition = excluded.definition`;
}

export async function deleteDocumentType(sql: Db, tenantId: string, name: string) {
  const { count } = await sql`
    delete from document_types where tenant_id = ${tenantId} and name = ${name}`;
  return count === 1;
}
