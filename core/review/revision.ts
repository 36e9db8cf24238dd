import type { Db } from '../../db/connect.ts';
import type { ItemRow } from '../../db/items.ts';
import * as db from '../../db/recognitions.ts';
import { BUILT_IN_TYPES } from '../../ocr/recognition/built-in-types.ts';
import type { DocumentType } from '../../ocr/recognition/document-type.ts';
import type { Field, Recognition } from '../../ocr/recognition/recognition.ts';
import type { RetainedEdits } from './retained-edits.ts';

/** A value that a person typed says so, and has a place only if the machine had read one there. */
export type ReviewedField = Pick<Field, 'value' | 'confidence'> &
  Partial<Field> & { corrected?: true };

export type Reading = Omit<Recognition, 'fields'> & { fields: Record<string, ReviewedField> };

/** An item's fields at one time: the machine's reading, or what a correction made of it. */
export type Revision = db.RecognitionRow<Reading, DocumentType>;

export const builtInType = (name: string) => BUILT_IN_TYPES.find((type) => type.name === name);

export const typeOf = (revision: Revision) =>
  revision.customType ?? builtInType(revision.documentType);

export const needsReview = ({ confirmed, result }: Revision) => !confirmed && result.needs_review;

export function loadRevision(sql: Db, item: ItemRow, revision?: number) {
  return db.selectRecognition<Reading, DocumentType>(sql, item, revision);
}

/** Lists need neither lines nor labels, which can take megabytes in each revision. */
function trimForList({ result, customType, ...revision }: Revision): Revision {
  const fields = customType?.fields.map((field) => ({ ...field, labels: [] })) ?? [];
  return {
    ...revision,
    result: { ...result, line_items: [], review_reasons: [] },
    customType: customType && { ...customType, fields, columns: [] },
  };
}

/** Each item with its latest revision, if it has any, without that revision's lines. */
export async function withRevisions<Item extends ItemRow>(
  sql: Db,
  tenantId: string,
  items: Item[],
) {
  const ids = items.map(({ id }) => id);
  const revisions = new Map<string, Revision>();
  for await (const rows of db.selectLatestRecognitions<Reading, DocumentType>(sql, tenantId, ids)) {
    for (const row of rows) revisions.set(row.itemId, trimForList(row));
  }
  return items.map((item) => ({ item, revision: revisions.get(item.id) }));
}

export type NewRevision = Pick<Revision, 'revision' | 'result' | 'confirmed' | 'actor'> & {
  retainedEdits?: RetainedEdits;
  restoredFrom?: number;
};

/** Returns nothing if the item has a revision with that number already. */
export function addRevision(
  sql: Db,
  item: ItemRow,
  type: DocumentType | undefined,
  row: NewRevision,
) {
  return db.insertRecognition(sql, {
    ...row,
    tenantId: item.tenantId,
    itemId: item.id,
    documentType: row.result.document_type,
    customType: type && !builtInType(type.name) ? type : null,
  });
}
