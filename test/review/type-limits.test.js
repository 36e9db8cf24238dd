import test from 'ava';
import { customTypes } from '../../core/review/document-types.ts';
import { upsertDocumentType } from '../../db/document-types.ts';
import { DocumentType } from '../../ocr/recognition/document-type.ts';
import { useStack } from '../support/stack.js';
import { createField, createTenant, createType, putType, uploadInvoice } from './documents.js';

const stack = useStack(test);

/** Each field takes about 7.5 KB. */
function createLargeType(name, fieldCount) {
  const labels = Array.from({ length: 120 }, (_, index) => `${index}`.padEnd(60, 'x'));
  const fields = Array.from({ length: fieldCount }, (_, index) =>
    createField(`field_${index}`, 'text', labels),
  );
  return DocumentType.parse(createType(name, { fields }));
}

async function storeTypes(tenant, typeCount, fieldCount) {
  const type = createLargeType('large', fieldCount);
  for (let index = 0; index < typeCount; index++) {
    await upsertDocumentType(stack.hub.sql, tenant.id, { ...type, name: `large_${index}` });
  }
}

test('one type is limited to 64 KiB, and all types of a tenant to 3 MiB', async (t) => {
  const tenant = await createTenant(stack);
  t.regex((await putType(tenant, createLargeType('large', 9))).body.error ?? '', /64 KiB/);
  await storeTypes(tenant, 51, 8);
  const { status, body } = await putType(tenant, createLargeType('large', 8));
  t.is(status, 409);
  t.regex(body.error, /3 MiB/);
  t.is((await putType(tenant, createLargeType('large_0', 8))).status, 200);
});

test('200 copies of the largest built-in type fit the limits', async (t) => {
  const { built_in } = await (await createTenant(stack)).get('/document-types');
  const sizes = built_in.map((type) => Buffer.byteLength(JSON.stringify(type)));
  t.true(200 * Math.max(...sizes) < 3 * 2 ** 20);
});

test('types stored above the limits still open, and a worker loads 3 MiB of them', async (t) => {
  const tenant = await createTenant(stack);
  await putType(tenant, createType('small', { headings: ['請求書'] }));
  await storeTypes(tenant, 10, 50);
  t.true(JSON.stringify(await customTypes(stack.hub.sql, tenant.id)).length <= 3 * 2 ** 20);

  const { custom, inactive } = await tenant.get('/document-types');
  t.is(custom.length, 9);
  t.deepEqual(inactive, ['large_8', 'large_9']);
  t.is((await tenant.get('/document-types/large_9')).fields.length, 50);
  const { first, correct } = await uploadInvoice(tenant);
  t.is(first.document_type, 'small');
  t.like(await correct({ document_type: 'large_9', fields: { field_0: 'a' } }), {
    fields: { field_0: { value: 'a' } },
  });

  t.is((await putType(tenant, createLargeType('large_0', 1))).status, 200);
  t.deepEqual((await tenant.get('/document-types')).inactive, ['large_9']);
});
