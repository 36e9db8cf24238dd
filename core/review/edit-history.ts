// Revisions of schema 006 have no `retained_edits`. Theirs are found by comparing revisions.
import { isDeepStrictEqual } from 'node:util';
import type { ItemRow } from '../../db/items.ts';
import { selectRetainedEdits } from '../../db/recognitions.ts';
import type { Page } from '../../ocr/page.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import { NO_EDITS, retainEdits, type Changes, type RetainedEdits } from './retained-edits.ts';
import { loadRevision, typeOf, type Reading, type Revision } from './revision.ts';

/** The edits that people had made up to and including the revision `target`. */
export async function loadRetainedEdits(hub: Hub, item: ItemRow, target: Revision, pages: Page[]) {
  const stored = await selectRetainedEdits<RetainedEdits>(hub.sql, item, target.revision);
  if (stored) return stored;

  let retained = NO_EDITS;
  let previous: Revision | undefined;
  for (let number = 1; number <= target.revision; number++) {
    const revision = await loadRevision(hub.sql, item, number);
    if (!revision) throw notFound('fields');
    if (previous) retained = await replayRevision(hub, item, pages, retained, previous, revision);
    previous = revision;
  }
  return retained;
}

async function replayRevision(
  hub: Hub,
  item: ItemRow,
  pages: Page[],
  retained: RetainedEdits,
  previous: Revision,
  revision: Revision,
) {
  const type = typeOf(revision);
  if (!type) return retained;
  let before = previous.result;
  if (previous.documentType !== revision.documentType) {
    // The request that changed the type may have held edits too, which only a new reading reveals.
    const isUnread = revision.result.review_reasons.some(({ code }) => code === 'unreadable');
    before = isUnread
      ? { ...before, fields: {}, line_items: [] }
      : await hub.recognizer.recognizeAs(pages, type, { itemId: item.id, line: item.tenantId });
    if (retained.lines) retained = { ...retained, linesDetached: true };
  }
  return retainEdits(retained, type, revision.result, findChanges(before, revision));
}

function findChanges(before: Reading, { result, confirmed }: Revision): Changes {
  const fieldNames = Object.keys({ ...before.fields, ...result.fields }).filter((name) => {
    const field = result.fields[name];
    return !field || (field.corrected && !isDeepStrictEqual(field, before.fields[name]));
  });
  if (JSON.stringify(before.line_items) === JSON.stringify(result.line_items)) {
    return { fieldNames, confirmed };
  }
  // A cleared column keeps its cell.
  const lines = result.line_items.map((line) => ({ columnNames: Object.keys(line.cells ?? {}) }));
  return { fieldNames, lines, confirmed };
}
