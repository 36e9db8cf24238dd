import { z } from 'zod';
import type { Item } from '../../core/items/items.ts';
import {
  correctFields,
  Correction,
  listRevisions,
  Restore,
  restoreRevision,
} from '../../core/review/corrections.ts';
import { getFields } from '../../core/review/recognition.ts';
import { needsReview, type Revision } from '../../core/review/revision.ts';
import { unixSeconds } from '../../core/time.ts';
import { route } from '../http/route.ts';
import {
  actingFor,
  ByWhom,
  createNumericCursor,
  NextCursor,
  pageQuery,
  UnixTime,
} from '../http/schemas.ts';
import { Box } from './item-shapes.ts';

const TaxShare = z
  .object({
    rate: z.number(),
    taxable: z.number().optional(),
    tax: z.number().optional(),
  })
  .meta({ id: 'TaxShare' });

const Place = z.object({ text: z.string(), confidence: z.number(), page: z.int(), box: Box });

const Field = Place.partial()
  .extend({
    value: z.union([z.string(), z.number(), z.array(TaxShare)]),
    confidence: z.number(),
    corrected: z.literal(true).optional(),
  })
  .meta({ id: 'Field' });

const LineItem = z
  .looseObject({
    page: z.int().optional(),
    box: Box.optional(),
    confidence: z.number().optional(),
    cells: z.record(z.string(), Place).optional(),
  })
  .meta({ id: 'LineItem' });

const Reason = z
  .object({
    code: z.string(),
    field: z.string().optional(),
    line: z.int().optional(),
    page: z.int().optional(),
  })
  .meta({ id: 'ReviewReason' });

const Fields = z
  .object({
    item_id: z.string(),
    ocr_id: z.string(),
    document_type: z.string(),
    confidence: z.number(),
    needs_review: z.boolean(),
    review_reasons: z.array(Reason),
    fields: z.record(z.string(), Field),
    line_items: z.array(LineItem),
    revision: z.int(),
    confirmed: z.boolean(),
    revised_by: z.string(),
    revised_at: UnixTime,
  })
  .meta({ id: 'Fields' });

const RevisionSummary = Fields.pick({
  revision: true,
  document_type: true,
  confirmed: true,
  revised_by: true,
  revised_at: true,
})
  .extend({ restored_from: z.int().optional().describe('The revision that this one is a copy of') })
  .meta({ id: 'RevisionSummary' });

const RevisionInQuery = z.coerce.number().int().min(1).max(1e9).optional();

const RevisionCursor = createNumericCursor(9).transform(Number);

const CONFLICTS = {
  409: '`stale_revision`: someone has changed it since that revision. `too_many_revisions`: it has 1,000.',
};

function presentFields({ item, revision }: { item: Item; revision: Revision }) {
  return {
    item_id: item.id,
    ocr_id: item.ocrId ?? '',
    ...revision.result,
    needs_review: needsReview(revision),
    review_reasons: revision.confirmed ? [] : revision.result.review_reasons,
    revision: revision.revision,
    confirmed: revision.confirmed,
    revised_by: revision.actor,
    revised_at: unixSeconds(revision.createdAt),
  };
}

export const fieldRoutes = [
  route({
    method: 'GET',
    path: '/items/:id/fields',
    operation: 'getFields',
    summary: "Show a document's type and fields",
    scope: 'inbox',
    query: z.object({ revision: RevisionInQuery }),
    answer: Fields,
    async handle({ hub, caller, params, query }) {
      return presentFields(await getFields(hub.sql, caller, params.id, query.revision));
    },
  }),

  route({
    method: 'PATCH',
    path: '/items/:id/fields',
    operation: 'correctFields',
    summary: "Correct or confirm a document's type, fields and lines",
    scope: 'inbox',
    // Strict, since a misspelt key would otherwise drop a person's correction in silence.
    body: z.strictObject({ ...Correction.shape, ...ByWhom.shape }),
    answer: Fields,
    statuses: CONFLICTS,
    async handle({ hub, caller, params, body }) {
      return presentFields(await correctFields(hub, actingFor(caller, body.by), params.id, body));
    },
  }),

  route({
    method: 'GET',
    path: '/items/:id/fields/revisions',
    operation: 'listRevisions',
    summary: "List the revisions of a document's fields, newest first",
    scope: 'inbox',
    query: pageQuery().extend({ cursor: RevisionCursor.optional() }),
    answer: z.object({ revisions: z.array(RevisionSummary), next_cursor: NextCursor }),
    async handle({ hub, caller, params, query: { limit, cursor } }) {
      const rows = await listRevisions(hub, caller, params.id, { limit, before: cursor });
      const lastRevision = rows.at(-1)?.revision ?? 1;
      return {
        revisions: rows.map((row) => ({
          revision: row.revision,
          document_type: row.documentType,
          confirmed: row.confirmed,
          revised_by: row.actor,
          revised_at: unixSeconds(row.createdAt),
          restored_from: row.restoredFrom ?? undefined,
        })),
        next_cursor: lastRevision > 1 ? String(lastRevision) : undefined,
      };
    },
  }),

  route({
    method: 'POST',
    path: '/items/:id/fields/restore',
    operation: 'restoreRevision',
    summary: "Restore an earlier revision of a document's fields, as a new revision",
    scope: 'inbox',
    body: Restore.extend(ByWhom.shape),
    answer: Fields,
    statuses: CONFLICTS,
    async handle({ hub, caller, params, body }) {
      return presentFields(await restoreRevision(hub, actingFor(caller, body.by), params.id, body));
    },
  }),
];
