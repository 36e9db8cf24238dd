// Errors of the server, in storage, child processes and our own code, never blame the document.
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import { engines } from '../../cli/engines/index.ts';
import { exportSearchablePdf } from '../../core/items/exports.ts';
import { drawPage, openThumbnail } from '../../core/items/page-images.ts';
import { readLane } from '../../core/items/page-lanes.ts';
import { finishOcr } from '../../core/items/reading.ts';
import { recognizeItem } from '../../core/review/recognition.ts';
import { Reader } from '../../ocr/reader.ts';
import { Recognizer } from '../../ocr/recognizer.ts';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);
const reader = new Reader({ engines, size: 1 });
test.after.always(() => reader.close());

const inbox = { ocrMode: 'text+tables+recognize' };
const getPath = (tenant, id) => join(stack.hub.settings.documentsFolder, tenant.id, id, 'original');

/** Each breaks the file at `path`, whose bytes have been moved away. */
const STORAGE_FAULTS = {
  missing: async () => {},
  unreadable: (path) => mkdir(path),
  corrupt: (path) => writeFile(path, 'other bytes'),
};

/** Returns a function that restores the file. */
async function injectStorageFault(path, fault) {
  await rename(path, `${path}.saved`);
  await STORAGE_FAULTS[fault](path);
  return async () => {
    await rm(path, { recursive: true, force: true });
    await rename(`${path}.saved`, path);
  };
}

/** Uploads a PDF whose workflow starts only once the stored file is broken. */
async function uploadWithStorageFault(tenant, fault, { isFromPc = false } = {}) {
  await tenant.setInbox('inbox', { ocrMode: 'off' });
  const id = await tenant.newItem(makePdf({ text: 'Quotation 4711' }));
  const { sql } = stack.hub;
  await until(async () => (await sql`select from items where id = ${id} and prepared`).length);
  await stack.temporal.workflow.getHandle(id).terminate();
  const restoreFile = await injectStorageFault(getPath(tenant, id), fault);
  await sql`
    update items set prepared = false, pages = ${isFromPc ? null : 1}, ocr_status = 'queued',
      ocr_mode = ${inbox.ocrMode}, ocr_id = ${id.replace('itm', 'ocr')}
    where id = ${id}`;
  const args = [{ tenantId: tenant.id, id }];
  await stack.temporal.workflow.start('item', { workflowId: id, taskQueue: 'bookkeeping', args });
  return { id, restoreFile };
}

/** An item whose OCR is running again, unseen by its workflow, and a hub that records errors. */
async function createRunningItem(limits) {
  const tenant = await stack.tenant({ inbox, limits });
  const id = await tenant.newItem();
  await tenant.ocr(id);
  const { sql } = stack.hub;
  await sql`delete from recognitions where item_id = ${id}`;
  await sql`delete from catalogue where item_id = ${id}`;
  await sql`update items set ocr_status = 'running' where id = ${id}`;
  const logged = [];
  const hub = { ...stack.hub, log: { error: (entry) => logged.push(entry) } };
  const lane = { tenantId: tenant.id, id, lane: { index: 0, count: 1 } };
  async function readAgain() {
    await sql`delete from ocr_pages where item_id = ${id}`;
    return readLane(hub, reader, lane, new AbortController().signal);
  }
  return { tenant, id, hub, logged, readAgain };
}

async function getReasonCodes(tenant, id) {
  const { needs_review, review_reasons } = await tenant.get(`/items/${id}/fields`);
  return needs_review && review_reasons.map(({ code }) => code);
}

for (const fault of Object.keys(STORAGE_FAULTS)) {
  test(`OCR waits for a file that is ${fault} at validation`, async (t) => {
    const tenant = await stack.tenant();
    const { id, restoreFile } = await uploadWithStorageFault(tenant, fault, { isFromPc: true });
    const selectAffected = () => stack.hub.sql`
      select from items
      where id = ${id} and (ocr_unavailable_since is not null or ocr_status <> 'queued')`;
    await until(async () => (await selectAffected()).length, { seconds: 30 });
    await restoreFile();
    t.like(await tenant.ocr(id), { status: 'done', text: 'Quotation 4711' });
  });

  test(`a page waits for a file that is ${fault}, and the error is logged`, async (t) => {
    const { tenant, id, logged, readAgain } = await createRunningItem();
    const restoreFile = await injectStorageFault(getPath(tenant, id), fault);
    t.deepEqual(await readAgain(), { pages: 0, next: 'engine_unavailable' });
    t.like(logged, [{ item: id, page: 1 }]);
    await restoreFile();
    t.deepEqual(await readAgain(), { pages: 1, next: 'done' });
  });

  test(`images and exports of a file that is ${fault} are server errors`, async (t) => {
    const tenant = await stack.tenant({ inbox });
    const id = await tenant.newItem();
    await tenant.ocr(id);
    await injectStorageFault(getPath(tenant, id), fault);
    await rm(join(getPath(tenant, id), '../thumbnail.jpg'));
    t.is((await tenant.api('GET', `/items/${id}/ocr/searchable.pdf`)).status, 500);
    for (const draw of [drawPage, openThumbnail]) {
      t.is((await t.throwsAsync(draw(stack.hub, tenant.caller, id, 1))).status, undefined);
    }
  });
}

test('a file that stays corrupt is never read, and ends as ocr_unavailable for review', async (t) => {
  const tenant = await stack.tenant({ limits: { ocr_unavailable_seconds: 0.01 } });
  const { id } = await uploadWithStorageFault(tenant, 'corrupt');
  t.like(await tenant.ocr(id), { status: 'failed', code: 'ocr_unavailable', pages: [] });
  t.deepEqual(await getReasonCodes(tenant, id), ['processing_failed']);
});

test('a file that stays missing during OCR ends as ocr_unavailable for review', async (t) => {
  const { tenant, id, hub, readAgain } = await createRunningItem({ ocr_unavailable_seconds: 0.01 });
  await injectStorageFault(getPath(tenant, id), 'missing');
  await until(async () => (await readAgain()).next === 'done');
  await recognizeItem(hub, tenant.id, id);
  await finishOcr(hub, tenant.id, id);
  t.like(await tenant.ocr(id), { status: 'failed', code: 'ocr_unavailable' });
  t.deepEqual(await getReasonCodes(tenant, id), ['processing_failed']);
});

test('a TypeError in extraction is logged, retried, and ends as processing_failed', async (t) => {
  const { tenant, id, hub } = await createRunningItem();
  const errors = [];
  const recognizer = new Recognizer(({ cause }, itemId) => errors.push([cause.name, itemId]));
  t.teardown(() => recognizer.close());
  await hub.sql`update ocr_pages set result = (result::jsonb - 'lines')::json where item_id = ${id}`;
  await recognizeItem({ ...hub, recognizer }, tenant.id, id);
  await hub.sql`update items set ocr_status = 'done' where id = ${id}`;
  t.deepEqual(await getReasonCodes(tenant, id), ['processing_failed']);
  t.deepEqual(errors, Array(3).fill(['TypeError', id]));
});

test('extraction waits while no child can be had, and ends as processing_failed', async (t) => {
  const { tenant, id, hub, logged } = await createRunningItem();
  const recognizer = new Recognizer();
  await recognizer.close();
  const extract = () => recognizeItem({ ...hub, recognizer }, tenant.id, id);
  t.deepEqual(await extract(), { next: 'engine_unavailable' });
  t.like(logged, [{ item: id }]);
  await tenant.setLimits({ ocr_unavailable_seconds: 0.001 });
  await until(async () => !(await extract()).next);
  await finishOcr(hub, tenant.id, id);
  t.deepEqual(await getReasonCodes(tenant, id), ['processing_failed']);
});

test('a deleted item is not read on from a local copy', async (t) => {
  const { id, hub, readAgain } = await createRunningItem();
  await hub.sql`update items set state = 'deleted' where id = ${id}`;
  t.deepEqual(await readAgain(), { pages: 0, next: 'done' });
});

const FILE_READERS = { exportSearchablePdf, drawPage, openThumbnail };

for (const [name, readItem] of Object.entries(FILE_READERS)) {
  for (const hasLocalCopy of [false, true]) {
    test(`${name} racing a delete gives 404 (hasLocalCopy: ${hasLocalCopy})`, async (t) => {
      const tenant = await stack.tenant({ inbox, limits: { acked_seconds: 0.05 } });
      const id = await tenant.newItem();
      await tenant.ocr(id);
      await tenant.ack(id);
      await tenant.itemIn(id, 'archived');
      const [path, copyPath] = [getPath(tenant, id), join(stack.hub.settings.scratchFolder, id)];
      await writeFile(copyPath, await readFile(path));
      t.teardown(() => rm(copyPath));
      const storage = {
        read: async () => null,
        put: async () => {},
        remove: async () => {},
        async withFile(_owner, _name, callback) {
          await tenant.api('DELETE', `/history/${id}`);
          return callback(hasLocalCopy ? copyPath : path);
        },
      };
      const argument = readItem === drawPage ? 1 : new AbortController().signal;
      const reading = readItem({ ...stack.hub, storage }, tenant.caller, id, argument);
      t.like(await t.throwsAsync(reading), { status: 404 });
    });
  }
}
