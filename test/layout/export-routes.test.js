import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import test from 'ava';
import { exportSearchablePdf } from '../../core/items/exports.ts';
import { SearchablePdfs } from '../../ocr/export/searchable-pdfs.ts';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { scanOf } from './scans.js';

const stack = useStack(test);

const inbox = { ocrMode: 'text+tables' };

test("a scan's tables and searchable PDF can be fetched while it waits and from history", async (t) => {
  const tenant = await stack.tenant({ inbox, limits: { acked_seconds: 0.05 } });
  const id = await tenant.newItem({ name: '注文書.jpg', bytes: await scanOf(5) });
  await tenant.ocr(id);

  async function checkExports() {
    const csv = await tenant.api('GET', `/items/${id}/ocr/tables.csv`);
    t.is(csv.headers.get('content-type'), 'text/csv; charset=utf-8');
    t.regex(
      decodeURIComponent(csv.headers.get('content-disposition')),
      /^attachment;.*注文書\.tables\.csv/,
    );
    t.regex(String(csv.bytes), /^\ufeff品名,納期,数量,単価,金額\r\n事務用回転椅子,4月10日,6,/);

    const pdf = await tenant.api('GET', `/items/${id}/ocr/searchable.pdf`);
    t.is(pdf.headers.get('content-type'), 'application/pdf');
    t.regex(String(execFileSync('pdftotext', ['-', '-'], { input: pdf.bytes })), /事務用回転椅子/);
  }
  await checkExports();
  await tenant.ack(id);
  await tenant.itemIn(id, 'archived');
  await checkExports();

  await tenant.api('DELETE', `/history/${id}`);
  t.is((await tenant.api('GET', `/items/${id}/ocr/searchable.pdf`)).status, 404);
});

test('there is no export without an OCR result, and no CSV without a table', async (t) => {
  const statusesIn = async (tenant) => {
    const id = await tenant.newItem(makePdf());
    await tenant.ocr(id);
    const fetch = (name) => tenant.api('GET', `/items/${id}/ocr/${name}`);
    return [(await fetch('tables.csv')).status, (await fetch('searchable.pdf')).status];
  };
  t.deepEqual(await statusesIn(await stack.tenant()), [404, 404]);
  t.deepEqual(await statusesIn(await stack.tenant({ inbox })), [404, 200]);
});

async function readItem() {
  const tenant = await stack.tenant({ inbox });
  const id = await tenant.newItem();
  await tenant.ocr(id);
  return { tenant, id, fetchPdf: () => tenant.api('GET', `/items/${id}/ocr/searchable.pdf`) };
}

test('a damaged original gives 422 with advice, not a searchable PDF', async (t) => {
  const { tenant, id, fetchPdf } = await readItem();
  const item = { tenantId: tenant.id, id };
  await stack.hub.storage.withFile(item, 'original', (path) => writeFile(path, '%PDF-1.4 cut'));
  t.is((await fetchPdf()).status, 500, 'corruption in storage is not the fault of the document');

  const sha256 = createHash('sha256').update('%PDF-1.4 cut').digest('hex');
  await stack.hub.sql`update items set sha256 = ${sha256} where id = ${id}`;
  const { status, body } = await fetchPdf();
  t.is(status, 422);
  t.regex(body.error, /Use the original file/);
});

test('a server that stops gives 503, and does not blame the document', async (t) => {
  const { tenant, id } = await readItem();
  const making = exportSearchablePdf(stack.hub, tenant.caller, id, AbortSignal.abort());
  t.like(await t.throwsAsync(making), { status: 503, code: 'busy' });
});

test('a burst of requests does not pass the places for them', async (t) => {
  const { tenant, id } = await readItem();
  const admitted = Promise.withResolvers();
  const storage = { withFile: () => admitted.promise };
  const hub = { ...stack.hub, storage, searchablePdfs: new SearchablePdfs() };
  const burst = Array.from({ length: 35 }, () => exportSearchablePdf(hub, tenant.caller, id));
  t.like(await t.throwsAsync(Promise.race(burst)), { status: 503, code: 'busy' });
  admitted.reject(new Error('The test is over'));
  await Promise.allSettled(burst);
});
