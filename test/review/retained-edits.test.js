import test from 'ava';
import * as fc from 'fast-check';
import { Edits, reviseReading } from '../../core/review/edits.ts';
import { NO_EDITS } from '../../core/review/retained-edits.ts';
import { BUILT_IN_TYPES, builtInType } from '../../ocr/recognition/built-in-types.ts';
import { DocumentType } from '../../ocr/recognition/document-type.ts';
import { recognizeAs } from '../../ocr/recognition/recognize.ts';
import { INVOICE, linesOf, page, valuesOf } from '../recognition/pages.js';
import { createField, createType } from './documents.js';

const customTypes = ['text', 'date', 'number'].map((kind) =>
  DocumentType.parse(
    createType(`${kind}_type`, {
      fields: [createField('total', kind, ['発行日', '小計'])],
      columns: [createField('quantity', kind, ['単価']), createField('amount', kind, ['金額'])],
    }),
  ),
);
const TYPES = [...BUILT_IN_TYPES, ...customTypes, undefined];
const READINGS = new Map(TYPES.map((type) => [type, recognizeAs([page(INVOICE)], type)]));
const invoice = builtInType('invoice');

/** The next state, after the round trip through JSON that storing it makes. */
function revise(state, type, edits, confirmed = false) {
  const isRetyped = type?.name !== state.result?.document_type;
  const reading = isRetyped ? READINGS.get(type) : state.result;
  const draft = { reading, type, retained: state.retainedEdits, isRetyped };
  return JSON.parse(JSON.stringify(reviseReading(draft, Edits.parse(edits), confirmed)));
}

const value = fc.option(fc.integer({ min: 1, max: 9999 }));
const createValues = (...names) =>
  fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });
const lineValues = createValues('quantity', 'amount', 'description');
const edits = fc.record({
  fields: createValues('total', 'tax', 'document_number'),
  change_lines: fc.array(fc.record({ line: fc.nat(1), values: lineValues }), { maxLength: 2 }),
  delete_lines: fc.subarray([0]),
  add_lines: fc.array(lineValues, { minLength: 1, maxLength: 2 }),
});

test('no sequence of type changes alters the edited lines or the edited fields', (t) => {
  const property = fc.property(
    fc.array(edits, { minLength: 1, maxLength: 3 }),
    fc.array(fc.constantFrom(...TYPES), { minLength: 1, maxLength: 5 }),
    fc.boolean(),
    (corrections, types, confirmed) => {
      let state = { retainedEdits: NO_EDITS };
      for (const correction of corrections) state = revise(state, invoice, correction, confirmed);
      const expected = state.result;
      for (const type of [...types, invoice]) state = revise(state, type, {});
      t.deepEqual(state.result.fields, expected.fields);
      t.deepEqual(state.result.line_items, expected.line_items);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('the latest edit of a name wins in every type that accepts its value', (t) => {
  const [, dateType, numberType] = customTypes;
  let state = revise({ retainedEdits: NO_EDITS }, invoice, { fields: { total: 1 } });
  state = revise(state, numberType, { fields: { total: 2 } });
  state = revise(state, dateType, { fields: { total: '2026-01-02' } });
  state = revise(state, invoice, {});
  t.is(valuesOf(state.result).total, 2);
  t.is(valuesOf(revise(state, dateType, {}).result).total, '2026-01-02');
});

test('a column that only the new type has is read from the page into the edited lines', (t) => {
  const change_lines = [{ line: 0, values: { amount: 7 } }];
  const state = revise({ retainedEdits: NO_EDITS }, customTypes[2], { change_lines });
  t.like(linesOf(revise(state, invoice, {}).result)[0], { description: 'コピー用紙', amount: 7 });
});
