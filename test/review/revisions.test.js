import test from 'ava';
import { useStack } from '../support/stack.js';
import { createField, createTenant, createType, putType, uploadInvoice } from './documents.js';

const stack = useStack(test);

const EDITS = {
  fields: { total: 999_111, issuer_phone: null },
  delete_lines: [0],
  change_lines: [{ line: 1, values: { quantity: 77, unit_price: null } }],
  add_lines: [{ description: '値引き', amount: -500 }],
};

const getValues = ({ fields, line_items }) => ({ fields, line_items });

function assertEditsShown(t, { fields, line_items }, first) {
  t.like(fields, { total: { value: 999_111, corrected: true }, issuer_phone: undefined });
  t.is(line_items.length, first.line_items.length);
  t.like(line_items[0], { quantity: 77, unit_price: undefined });
  t.like(line_items.at(-1), { description: '値引き', amount: -500 });
}

test('edits survive a change to any type and back', async (t) => {
  const tenant = await createTenant(stack);
  const columns = [createField('quantity', 'date')];
  await putType(tenant, createType('other', { fields: [createField('total', 'date')], columns }));
  const { correct, first } = await uploadInvoice(tenant);
  const edited = await correct(EDITS);

  assertEditsShown(t, await correct({ document_type: 'purchase_order' }), first);
  for (const document_type of ['unknown', 'business_card', 'other']) {
    const { fields, line_items } = await correct({ document_type, confirm: true });
    t.is(fields.total, undefined);
    t.is(line_items[0]?.quantity, undefined);
    t.deepEqual(getValues(await correct({ document_type: 'invoice' })), getValues(edited));
  }
});

test('confirmed values survive a change to a type that would not read them', async (t) => {
  const tenant = await createTenant(stack);
  const fields = [createField('total', 'amount', ['小計'])];
  await putType(
    tenant,
    createType('other', { fields, columns: [createField('amount', 'number')] }),
  );
  const { correct, first } = await uploadInvoice(tenant);
  await correct({ confirm: true });
  const other = await correct({ document_type: 'other' });
  t.is(other.fields.total.value, first.fields.total.value);
  t.deepEqual(
    other.line_items.map(({ amount }) => amount),
    first.line_items.map(({ amount }) => amount),
  );
});

test('edits in revisions of schema 006 survive, also those sent with a type change', async (t) => {
  for (const document_type of ['invoice', 'quote']) {
    const { id, correct, first } = await uploadInvoice(await createTenant(stack));
    await correct({ document_type, ...EDITS });
    await correct({ document_type: 'unknown' });
    await stack.hub.sql`update recognitions set retained_edits = null where item_id = ${id}`;
    assertEditsShown(t, await correct({ document_type: 'delivery_note' }), first);
  }
});

test('revisions are listed, and a restore is a new revision like any correction', async (t) => {
  const tenant = await createTenant(stack);
  const receiver = await tenant.connect({ events: ['item.reviewed'] });
  const { id, path, correct, first } = await uploadInvoice(tenant);
  const edited = await correct({ ...EDITS, confirm: true });
  await correct({ document_type: 'receipt', fields: { total: 5 } });
  const restore = (source, revision) =>
    tenant.post(`${path}/restore`, { from_revision: source, revision, by: '経理' });

  t.like(await restore(2, 2), { status: 409, body: { code: 'stale_revision' } });
  t.is((await restore(9, 3)).status, 404);
  const { body } = await restore(2, 3);
  t.like(body, { revision: 4, document_type: 'invoice', confirmed: true, revised_by: '経理' });
  t.deepEqual(getValues(body), getValues(edited));
  t.like(await tenant.get('/search?amount_min=999111'), { items: [{ id }] });
  t.like(await receiver.event('item.reviewed', { revision: 4 }), { document_type: 'invoice' });
  t.like(await tenant.auditLog('item.restored'), [
    { actor: '経理', detail: { item_id: id, revision: 4, from_revision: 2 } },
  ]);

  const page = await tenant.get(`${path}/revisions?limit=3`);
  t.like(page.revisions, [
    { revision: 4, restored_from: 2, revised_by: '経理' },
    { revision: 3, document_type: 'receipt', confirmed: false },
    { revision: 2, confirmed: true },
  ]);
  t.like(await tenant.get(`${path}/revisions?cursor=${page.next_cursor}`), {
    revisions: [{ revision: 1, revised_by: 'system' }],
    next_cursor: undefined,
  });

  assertEditsShown(t, await correct({ document_type: 'quote' }), first);
  await restore(1, 5);
  t.is((await correct({ document_type: 'quote' })).fields.total.value, first.fields.total.value);
});

test('repeated requests cannot grow an item without limit', async (t) => {
  const { id, patch } = await uploadInvoice(await createTenant(stack));
  const add_lines = Array(1200).fill({ description: 'x'.repeat(500) });
  t.is((await patch({ add_lines })).status, 200);
  t.regex((await patch({ add_lines })).body.error, /at most 1000000 characters/);
  t.is((await patch({ delete_lines: [9] })).status, 200);

  await stack.hub
    .sql`update recognitions set revision = 1000 where item_id = ${id} and revision = 3`;
  t.like(await patch({}), { status: 409, body: { code: 'too_many_revisions' } });
});
