import { z } from 'zod';
import type { AuditDetail } from '../../db/audit.ts';
import { selectPageResults } from '../../db/ocr.ts';
import { selectRevisionSummaries } from '../../db/recognitions.ts';
import type { Page } from '../../ocr/page.ts';
import type { DocumentType } from '../../ocr/recognition/document-type.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { getItem } from '../items/items.ts';
import { invalid, Problem } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';
import { catalogue, searchableText } from './catalogue.ts';
import { findDocumentType } from './document-types.ts';
import { loadRetainedEdits } from './edit-history.ts';
import { Edits, reviseReading } from './edits.ts';
import { announceRevision, getFields } from './recognition.ts';
import { addRevision, typeOf, type NewRevision } from './revision.ts';

const MAX_REVISIONS = 1000;

const RevisionNumber = z.int().positive().max(1e9);

export const Correction = Edits.extend({
  /** The revision that the person was looking at. */
  revision: RevisionNumber,
  /** Another type: the pages are read again as that, before the edits are made. */
  document_type: z.string().max(40).optional(),
  /** A person vouches for the document, whatever the checks say. */
  confirm: z.boolean().default(false),
});

export const Restore = z.object({
  revision: RevisionNumber.describe('The latest revision'),
  from_revision: RevisionNumber.describe('The revision to copy'),
});

type Correction = z.output<typeof Correction>;
type Restore = z.output<typeof Restore>;

/** Adds a revision to an item's fields. Earlier ones are kept. */
export async function correctFields(hub: Hub, caller: Caller, id: string, correction: Correction) {
  const { item, current, pages } = await loadForRevising(hub, caller, id, correction.revision);
  const { document_type: name = current.documentType, confirm } = correction;
  const isRetyped = name !== current.documentType;
  const type = isRetyped ? await getChosenType(hub, caller, name) : typeOf(current);
  const retained = await loadRetainedEdits(hub, item, current, pages);
  const reading = isRetyped
    ? await hub.recognizer.recognizeAs(pages, type, { itemId: id, line: item.tenantId })
    : current.result;
  const revised = reviseReading({ reading, type, retained, isRetyped }, correction, confirm);

  return commitRevision(hub, caller, id, {
    type,
    pages,
    row: { ...revised, revision: current.revision + 1, confirmed: confirm },
    auditKind: confirm ? 'item.confirmed' : 'item.corrected',
    auditDetail: { fields: Object.keys(correction.fields) },
  });
}

/** Adds a revision that is a copy of an earlier one. */
export async function restoreRevision(hub: Hub, caller: Caller, id: string, restore: Restore) {
  const { item, current, pages } = await loadForRevising(hub, caller, id, restore.revision);
  const { revision: source } = await getFields(hub.sql, caller, id, restore.from_revision);
  return commitRevision(hub, caller, id, {
    type: typeOf(source),
    pages,
    row: {
      revision: current.revision + 1,
      result: source.result,
      confirmed: source.confirmed,
      retainedEdits: await loadRetainedEdits(hub, item, source, pages),
      restoredFrom: source.revision,
    },
    auditKind: 'item.restored',
    auditDetail: { from_revision: source.revision },
  });
}

/** Up to `limit` revisions with numbers below `before`, newest first, without their values. */
export async function listRevisions(
  hub: Hub,
  caller: Caller,
  id: string,
  page: { limit: number; before?: number },
) {
  const { item } = await getFields(hub.sql, caller, id);
  return selectRevisionSummaries(hub.sql, item, page);
}

async function loadForRevising(hub: Hub, caller: Caller, id: string, expectedRevision: number) {
  const { item, revision: current } = await getFields(hub.sql, caller, id);
  if (current.revision !== expectedRevision) throw stale();
  if (current.revision >= MAX_REVISIONS) {
    const sentence = {
      en: `A document can have at most ${MAX_REVISIONS} revisions.`,
      ja: `1 つの書類の版は ${MAX_REVISIONS} 件までです。`,
    };
    throw new Problem(409, sentence, { code: 'too_many_revisions' });
  }
  return { item, current, pages: await selectPageResults<Page>(hub.sql, item) };
}

async function getChosenType(hub: Hub, caller: Caller, name: string) {
  const type = await findDocumentType(hub, caller, name);
  if (type || name === 'unknown') return type;
  throw invalid('document_type', { en: 'there is no such type', ja: 'その種類はありません' });
}

interface PendingRevision {
  type?: DocumentType;
  pages: Page[];
  row: Omit<NewRevision, 'actor'>;
  auditKind: string;
  auditDetail: AuditDetail;
}

function commitRevision(hub: Hub, caller: Caller, id: string, pending: PendingRevision) {
  const pageText = searchableText(pending.pages);
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const item = await getItem(tx, tenant.id, id);
    const actor = caller.person || caller.via;
    const revision = await addRevision(tx, item, pending.type, { ...pending.row, actor });
    if (!revision) throw stale();
    await catalogue(tx, item, pageText, revision);
    await announceRevision(hub, tx, tenant, item, revision);
    await audit(tx, caller, pending.auditKind, {
      item_id: id,
      revision: revision.revision,
      document_type: revision.documentType,
      ...pending.auditDetail,
    });
    return { item, revision };
  });
}

function stale() {
  const sentence = {
    en: 'Someone has changed this document since you loaded it. Load it again.',
    ja: '読み込んだあとで、この書類は変更されています。読み込み直してください。',
  };
  return new Problem(409, sentence, { code: 'stale_revision' });
}
