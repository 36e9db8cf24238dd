import { readFileSync } from 'node:fs';
import test from 'ava';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);
const INVOICE = readFileSync(new URL('../../samples/invoice.pdf', import.meta.url));
const EVENTS = ['item.ocr.done', 'item.recognized', 'item.reviewed'];

async function recognized(file, { before, ...options } = {}) {
  const tenant = await stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' }, ...options });
  const receiver = await tenant.connect({ events: EVENTS });
  await before?.(tenant);
  const id = await tenant.newItem(file);
  await tenant.ocr(id);
  const path = `/items/${id}/fields`;
  const patch = (json) => tenant.api('PATCH', path, { json });
  return { tenant, receiver, id, path, patch, first: await tenant.get(path) };
}

const pdfOfLines = (...lines) =>
  makePdf({
    content: `BT /F1 14 Tf 24 TL 72 760 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`,
  });

test('an invoice gives checked fields, and item.recognized tells of them without a value', async (t) => {
  const { tenant, receiver, id, path, first } = await recognized(INVOICE);
  t.like(first, {
    item_id: id,
    document_type: 'invoice',
    needs_review: false,
    revision: 1,
    fields: {
      total: { value: 126_720, page: 1 },
      issuer_name: { value: '株式会社サンプル商事' },
      issue_date: { value: '2026-03-31' },
    },
  });
  t.like(first.line_items[0], { quantity: 10, unit_price: 3200, amount: 32_000 });

  const event = await receiver.event('item.recognized');
  t.deepEqual(
    receiver.events().map((body) => body.event),
    ['item.ocr.done', 'item.recognized'],
  );
  t.deepEqual(event, {
    event: 'item.recognized',
    tenant: tenant.ref,
    delivery_id: event.delivery_id,
    inbox: 'inbox',
    item_id: id,
    ocr_id: first.ocr_id,
    document_type: 'invoice',
    fields: Object.keys(first.fields).length,
    needs_review: false,
    at: event.at,
    fields_url: `${tenant.url}/api/v1${path}`,
  });
});

test('an inbox that does not recognise has no fields', async (t) => {
  const { tenant, path, patch } = await recognized(INVOICE, { inbox: { ocrMode: 'text+tables' } });
  t.is((await tenant.api('GET', path)).status, 404);
  t.is((await patch({ revision: 1 })).status, 404);
});

test('a correction is checked again, keeps the first reading and its actor, also in history', async (t) => {
  const { tenant, receiver, id, path, patch, first } = await recognized(INVOICE, {
    limits: { acked_seconds: 0.05 },
  });
  await tenant.ack(id);
  await tenant.itemIn(id, 'archived');

  const fields = { total: '￥９９９，１１１', due_date: '令和8年5月1日', issuer_phone: null };
  const { body } = await patch({ revision: 1, by: '経理', fields });
  t.like(body, { revision: 2, revised_by: '経理', needs_review: true, confirmed: false });
  t.like(body.fields, {
    total: { value: 999_111, corrected: true },
    due_date: { value: '2026-05-01' },
    issuer_phone: undefined,
  });
  t.true(body.review_reasons.some(({ code }) => code === 'totals_disagree'));
  t.deepEqual(await tenant.get(`${path}?revision=1`), first);

  t.like((await patch({ revision: 2, confirm: true })).body, {
    revision: 3,
    needs_review: false,
    confirmed: true,
  });
  t.like(await receiver.event('item.reviewed', { revision: 3 }), {
    confirmed: true,
    needs_review: false,
  });
  t.is(receiver.events('item.recognized').length, 1);
  t.like(await tenant.auditLog('item.corrected'), [
    { actor: '経理', detail: { fields: Object.keys(fields) } },
  ]);
  t.notRegex(
    JSON.stringify([receiver.events(), await tenant.auditLog()]),
    /サンプル|\b(999111|126720)\b/,
  );
});

test('lines are changed, deleted and added by their places in the revision seen', async (t) => {
  const { patch, first } = await recognized(INVOICE);
  const { body } = await patch({
    revision: 1,
    delete_lines: [0],
    change_lines: [{ line: 1, values: { quantity: '５' } }],
    add_lines: [{ description: '値引き', amount: '▲500' }],
  });
  t.is(body.line_items.length, first.line_items.length);
  t.like(body.line_items[0], { description: first.line_items[1].description, quantity: 5 });
  t.deepEqual(body.line_items.at(-1), { description: '値引き', amount: -500 });
  t.true(body.review_reasons.some(({ code, line }) => code === 'line_disagrees' && line === 0));
});

test('of simultaneous edits one wins, and bad edits change nothing', async (t) => {
  const { tenant, path, patch } = await recognized(INVOICE);
  for (const [edit, message] of [
    [{ fields: { totl: 1 } }, /^fields.totl:/],
    [{ fields: { constructor: 1 } }, /^fields.constructor:/],
    [{ fields: { due_date: '2026-02-30' } }, /^fields.due_date: .*2026-03-31/],
    [{ delete_lines: [99] }, /^line 99:/],
    [{ document_type: 'poem' }, /^document_type:/],
    [{ feilds: {} }, /feilds/],
  ]) {
    const { status, body } = await patch({ revision: 1, ...edit });
    t.is(status, 422);
    t.regex(body.error, message);
  }
  const answers = await Promise.all(
    [1, 2, 3, 4].map((total) => patch({ revision: 1, fields: { total } })),
  );
  t.deepEqual(answers.map(({ body }) => body.code).sort(), [
    ...Array(3).fill('stale_revision'),
    undefined,
  ]);
  t.deepEqual(await tenant.get(path), answers.find(({ status }) => status === 200).body);
});

test('an unknown document waits for review, and is announced once a person gives it a type', async (t) => {
  const { receiver, patch, first } = await recognized(
    pdfOfLines('The garden in spring', 'It rained all week.'),
  );
  t.like(first, { document_type: 'unknown', needs_review: true });
  t.deepEqual(first.fields, {});
  await patch({ revision: 1, document_type: 'receipt', fields: { total: 800 } });
  const { body } = await patch({ revision: 2, document_type: 'invoice' });
  t.like(body, { document_type: 'invoice', fields: { total: { value: 800 } } });
  await receiver.event('item.reviewed', { revision: 3 });
  t.deepEqual(
    receiver
      .events()
      .map(({ event, document_type }) => `${event} ${document_type}`)
      .slice(1),
    ['item.recognized receipt', 'item.reviewed receipt', 'item.reviewed invoice'],
  );
});

test('blank and unopenable documents wait for review too', async (t) => {
  for (const file of [makePdf({ content: '' }), makePdf({ pages: 1001 })]) {
    const { tenant, id, first } = await recognized(file);
    t.like(first, {
      document_type: 'unknown',
      needs_review: true,
      review_reasons: [{ code: 'unreadable' }],
    });
    t.like(await tenant.get('/search?needs_review=true'), { items: [{ id }] });
  }
});

test("a tenant's own type is recognised without code, and outlives its definition", async (t) => {
  const title = { ja: '点検票', en: 'Inspection' };
  const type = {
    name: 'inspection',
    title,
    headings: ['Inspection record'],
    fields: [
      { name: 'machine', title, kind: 'code', labels: ['Machine'], key: true },
      { name: 'checked_on', title, kind: 'date', labels: ['Checked on'] },
    ],
  };
  const put = (tenant, json) => tenant.api('PUT', `/document-types/${json.name}`, { json });
  const file = pdfOfLines('Inspection record', 'Machine: PX-2041', 'Checked on: 2026/04/01');
  const { tenant, patch, first } = await recognized(file, {
    before: (tenant) => put(tenant, type),
  });
  t.like(first, {
    document_type: 'inspection',
    fields: { machine: { value: 'PX-2041' }, checked_on: { value: '2026-04-01' } },
  });
  t.like(await tenant.get('/document-types'), {
    built_in: [{ name: 'invoice' }],
    custom: [{ name: 'inspection' }],
  });
  t.is((await put(tenant, { ...type, name: 'invoice' })).status, 422);
  t.regex(
    (await put(tenant, { ...type, fields: [{ name: 'a', title, kind: 'colour' }] })).body.error,
    /^fields.0.kind:/,
  );

  await tenant.api('DELETE', '/document-types/inspection');
  t.like((await patch({ revision: 1, fields: { machine: 'PX-2042' } })).body.fields.machine, {
    value: 'PX-2042',
  });
});

test('deleting an item removes its fields and takes it out of search and the feed', async (t) => {
  const { tenant, id, path } = await recognized(INVOICE, {
    limits: { acked_seconds: 0.05, history_days: 0 },
  });
  await tenant.ack(id);
  await until(async () => (await tenant.api('GET', path)).status === 404);
  for (const list of ['/search', '/search?q=請求', '/feed'])
    t.deepEqual((await tenant.get(list)).items, []);
  t.is((await stack.hub.sql`select from recognitions where item_id = ${id}`).length, 0);
});
