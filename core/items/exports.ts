import { open, writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { streamPageResults } from '../../db/ocr.ts';
import { TaskError } from '../../documents/child-pool.ts';
import { isInternalError } from '../../documents/internal-errors.ts';
import { tablesToCsv } from '../../ocr/export/csv.ts';
import type { Page, Table } from '../../ocr/page.ts';
import type { Hub } from '../hub.ts';
import { busy, notFound, Problem } from '../problem.ts';
import { Scratch } from '../scratch.ts';
import type { Caller } from '../tenants/caller.ts';
import { getItem, rejectIfDeleted, type Item } from './items.ts';
import { verifyOriginal, withOriginal } from './original-file.ts';

export async function exportTables(hub: Hub, caller: Caller, id: string) {
  const item = await getReadItem(hub, caller, id);
  const tables: Table[] = [];
  for await (const page of streamPageResults<Page>(hub.sql, item)) {
    if (page.status === 'done') tables.push(...page.tables);
  }
  if (tables.length === 0) throw notFound('tables');
  return { filename: `${stemOf(item)}.tables.csv`, csv: tablesToCsv(tables) };
}

/** The PDF is made afresh each time, so that nothing of the item outlives it or counts twice. */
export async function exportSearchablePdf(
  hub: Hub,
  caller: Caller,
  id: string,
  signal: AbortSignal,
) {
  const item = await getReadItem(hub, caller, id);
  using place = hub.searchablePdfs.takePlace();
  if (!place) throw busy();

  await using files = new Scratch(hub);
  const [pages, scratch, output] = [files.newPath(), files.newPath(), files.newPath()];
  await writeFile(pages, pageLines(hub, item), { mode: 0o600 });
  const writing = withOriginal(hub, item, async (original) => {
    const job = {
      original,
      mime: item.mime,
      pageCount: item.ocrPagesTotal,
      pages,
      scratch,
      output,
    };
    try {
      await hub.searchablePdfs.write(job, signal, item.tenantId);
    } catch (error) {
      if (signal.aborted) throw busy(error);
      if (!(error instanceof TaskError) || isInternalError(error.cause)) throw error;
      await verifyOriginal(item, original);
      throw createDamagedDocumentError(error);
    }
  });
  await rejectIfDeleted(hub, item, writing);

  // An open file can still be read once its name is removed.
  const file = await open(output);
  const { size } = await file.stat();
  return { filename: `${stemOf(item)}.searchable.pdf`, size, bytes: file.createReadStream() };
}

async function getReadItem(hub: Hub, { tenant }: Caller, id: string) {
  const item = await getItem(hub.sql, tenant.id, id);
  if (item.ocrStatus !== 'done' && item.ocrStatus !== 'partial') throw notFound('ocrResult');
  return item;
}

async function* pageLines(hub: Hub, item: Item) {
  for await (const page of streamPageResults<Page>(hub.sql, item)) {
    yield `${JSON.stringify(page)}\n`;
  }
}

const stemOf = ({ filename, id }: Item) => parse(filename).name || id;

function createDamagedDocumentError(error: TaskError) {
  const sentence = {
    en: 'No searchable PDF could be made: the document is damaged or too complex. Use the original file.',
    ja: '検索できる PDF を作れませんでした（書類が破損しているか、複雑すぎます）。元のファイルを使ってください。',
  };
  return new Problem(422, sentence, { cause: error });
}
