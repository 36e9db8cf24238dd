import type { Db } from '../../db/connect.ts';
import * as db from '../../db/document-types.ts';
import { BUILT_IN_TYPES } from '../../ocr/recognition/built-in-types.ts';
import { DocumentType } from '../../ocr/recognition/document-type.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { parseInput } from '../input.ts';
import { invalid, notFound, Problem } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';
import { builtInType } from './revision.ts';

export { DocumentType };

const MAX_CUSTOM_TYPES = 200;

const MAX_TYPE_KIB = 64;
/** Room for 200 copies of the largest built-in type. A worker loads this much for each document. */
const MAX_TOTAL_MIB = 3;
const MAX_TOTAL_BYTES = MAX_TOTAL_MIB * 1024 * 1024;

/** Schema 006 had no size limit. The largest types beyond the total are inactive: never detected. */
async function loadCustomTypes(sql: Db, tenantId: string) {
  const activeNames: string[] = [];
  const inactive: string[] = [];
  let totalBytes = 0;
  for (const { name, byteCount } of await db.selectDocumentTypeSizes(sql, tenantId)) {
    totalBytes += byteCount;
    (totalBytes <= MAX_TOTAL_BYTES ? activeNames : inactive).push(name);
  }
  const custom =
    activeNames.length > 0
      ? await db.selectDocumentTypes<DocumentType>(sql, tenantId, activeNames)
      : [];
  return { custom, inactive };
}

/** The tenant's own types that a document can be detected as. */
export const customTypes = async (sql: Db, tenantId: string) =>
  (await loadCustomTypes(sql, tenantId)).custom;

export async function listDocumentTypes(hub: Hub, { tenant }: Caller) {
  return { builtIn: BUILT_IN_TYPES, ...(await loadCustomTypes(hub.sql, tenant.id)) };
}

/** A built-in type or one of the tenant's own, active or not. */
export async function findDocumentType(hub: Hub, { tenant }: Caller, name: string) {
  return (
    builtInType(name) ?? (await db.selectDocumentTypes<DocumentType>(hub.sql, tenant.id, [name]))[0]
  );
}

/** Adds or replaces one of the tenant's own types. It applies to documents that are read from now on. */
export async function setDocumentType(hub: Hub, caller: Caller, input: unknown) {
  const type = parseInput(DocumentType, input, 'type');
  if (builtInType(type.name)) {
    throw invalid('name', {
      en: 'is that of a built-in type',
      ja: '組み込みの種類の名前は使えません',
    });
  }
  const byteCount = Buffer.byteLength(JSON.stringify(type));
  if (byteCount > MAX_TYPE_KIB * 1024) {
    throw invalid('type', {
      en: `must be at most ${MAX_TYPE_KIB} KiB as JSON`,
      ja: `JSON で ${MAX_TYPE_KIB} KiB までにしてください`,
    });
  }
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    await requireCapacity(tx, tenant.id, type.name, byteCount);
    await db.upsertDocumentType(tx, tenant.id, type);
    await audit(tx, caller, 'document_type.changed', { name: type.name });
  });
}

async function requireCapacity(tx: Db, tenantId: string, name: string, byteCount: number) {
  const sizes = await db.selectDocumentTypeSizes(tx, tenantId);
  const replaced = sizes.find((size) => size.name === name);
  if (!replaced && sizes.length >= MAX_CUSTOM_TYPES) {
    throw new Problem(409, {
      en: `A tenant can have ${MAX_CUSTOM_TYPES} types of its own. Delete one first.`,
      ja: `独自の書類の種類は ${MAX_CUSTOM_TYPES} 件までです。先にどれかを削除してください。`,
    });
  }
  const addedBytes = byteCount - (replaced?.byteCount ?? 0);
  const totalBytes = sizes.reduce((sum, size) => sum + size.byteCount, addedBytes);
  if (addedBytes > 0 && totalBytes > MAX_TOTAL_BYTES) {
    throw new Problem(409, {
      en: `A tenant's own types can take ${MAX_TOTAL_MIB} MiB in total. Shorten or delete one first.`,
      ja: `独自の書類の種類は合計 ${MAX_TOTAL_MIB} MiB までです。先にどれかを小さくするか、削除してください。`,
    });
  }
}

/** Documents of this type keep their fields, and can still be corrected. */
export function deleteDocumentType(hub: Hub, caller: Caller, name: string) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    if (!(await db.deleteDocumentType(tx, tenant.id, name))) throw notFound('documentType');
    await audit(tx, caller, 'document_type.deleted', { name });
  });
}
