// What a correction does to a reading. Nothing here touches the database.
import { z } from 'zod';
import { reviewReasons } from '../../ocr/recognition/checks.ts';
import {
  MAX_COLUMNS,
  MAX_FIELDS,
  type ColumnType,
  type DocumentType,
} from '../../ocr/recognition/document-type.ts';
import { parseValue } from '../../ocr/recognition/parse-value.ts';
import type { LineItem } from '../../ocr/recognition/recognition.ts';
import { createBoundedRecord, line } from '../input.ts';
import { invalid } from '../problem.ts';
import {
  applyRetainedEdits,
  countCharacters,
  retainEdits,
  type Changes,
  type RetainedEdits,
} from './retained-edits.ts';
import type { Reading } from './revision.ts';

const MAX_LINES = 5000;
/** Of one document's retained edits, as `countCharacters` measures them. */
const MAX_CHARACTERS = 1_000_000;

/** As a person types it. Null, or an empty text, removes the value. */
const Typed = z.union([line(500), z.number(), z.null()]);
const ValueName = z.string().max(40);
const TypedValues = createBoundedRecord(ValueName, Typed, MAX_COLUMNS);
const Index = z.int().nonnegative();

export const Edits = z.object({
  fields: createBoundedRecord(ValueName, Typed, MAX_FIELDS).default({}),
  /** Lines are numbered from 0, as they stand in the revision that is being corrected. */
  change_lines: z
    .array(z.object({ line: Index, values: TypedValues }))
    .max(MAX_LINES)
    .default([]),
  delete_lines: z.array(Index).max(MAX_LINES).default([]),
  add_lines: z.array(TypedValues).max(MAX_LINES).default([]),
});

export type Edits = z.output<typeof Edits>;
type TypedValues = z.output<typeof TypedValues>;

interface Draft {
  reading: Reading;
  type: DocumentType | undefined;
  retained: RetainedEdits;
  /** `reading` is a new reading of the pages, which lacks the retained edits. */
  isRetyped: boolean;
}

/** The result and the retained edits of the next revision. */
export function reviseReading(
  { reading, type, retained, isRetyped }: Draft,
  edits: Edits,
  confirmed: boolean,
) {
  if (isRetyped) {
    reading = applyRetainedEdits(reading, type, retained);
    retained = { ...retained, linesDetached: undefined };
  }
  const result = applyEdits(reading, type, edits);
  const changes = {
    fieldNames: Object.keys(edits.fields),
    lines: mapLines(reading, edits),
    confirmed,
  };
  const retainedEdits = retainEdits(retained, type, result, changes);

  const characterCount = countCharacters(retainedEdits);
  // The first edit of a long table retains all its lines, which is no growth.
  const retainsTable = !retained.lines && retainedEdits.lines;
  const isGrowing = !retainsTable && characterCount > countCharacters(retained);
  if (characterCount > MAX_CHARACTERS && isGrowing) {
    throw invalid('body', {
      en: `a document's edits can have at most ${MAX_CHARACTERS} characters`,
      ja: `1 つの書類の修正は ${MAX_CHARACTERS} 文字までです`,
    });
  }
  return { result, retainedEdits };
}

function mapLines({ line_items }: Reading, edits: Edits): Changes['lines'] {
  const { change_lines, delete_lines, add_lines } = edits;
  if (change_lines.length + delete_lines.length + add_lines.length === 0) return undefined;
  const changesByLine = Map.groupBy(change_lines, ({ line }) => line);
  const deleted = new Set(delete_lines);
  const remaining = [...line_items.keys()]
    .filter((index) => !deleted.has(index))
    .map((sourceIndex) => ({
      sourceIndex,
      columnNames:
        changesByLine.get(sourceIndex)?.flatMap(({ values }) => Object.keys(values)) ?? [],
    }));
  return [...remaining, ...add_lines.map((values) => ({ columnNames: Object.keys(values) }))];
}

/** The reading with the edits made and its checks run again. */
function applyEdits(reading: Reading, type: DocumentType | undefined, edits: Edits): Reading {
  const fields = { ...reading.fields };
  for (const [name, value] of parsed(edits.fields, type?.fields, 'fields')) {
    if (value === undefined) delete fields[name];
    else fields[name] = { ...fields[name], value, confidence: 1, corrected: true };
  }
  const line_items = editLines(reading.line_items, type?.columns, edits);
  const review_reasons = reviewReasons({ ...reading, fields, line_items }, type);
  return {
    ...reading,
    fields,
    line_items,
    review_reasons,
    needs_review: review_reasons.length > 0,
  };
}

function editLines(before: LineItem[], columns: ColumnType[] | undefined, edits: Edits) {
  const named = [...edits.change_lines.map(({ line }) => line), ...edits.delete_lines];
  const missing = named.find((index) => index >= before.length);
  if (missing !== undefined) {
    throw invalid(`line ${missing}`, { en: 'there is no such line', ja: 'その明細行はありません' });
  }
  const lines = [...before];
  for (const { line, values } of edits.change_lines) {
    lines[line] = editLine(lines[line] ?? {}, values, columns, `line ${line}`);
  }
  const deleted = new Set(edits.delete_lines);
  const added = edits.add_lines.map((values, i) => editLine({}, values, columns, `add_lines.${i}`));
  const after = [...lines.filter((_, index) => !deleted.has(index)), ...added];
  if (added.length > 0 && after.length > MAX_LINES) {
    throw invalid('add_lines', {
      en: `at most ${MAX_LINES} lines`,
      ja: `明細は ${MAX_LINES} 行までです`,
    });
  }
  return after;
}

function editLine(
  before: LineItem,
  values: TypedValues,
  columns: ColumnType[] | undefined,
  at: string,
) {
  const after = structuredClone(before);
  for (const [name, value] of parsed(values, columns, at)) {
    const cell = after.cells?.[name];
    if (cell) cell.confidence = 1;
    if (value === undefined) delete after[name];
    else after[name] = value;
  }
  if (after.cells) {
    after.confidence = Math.min(1, ...Object.values(after.cells).map((cell) => cell.confidence));
  }
  return after;
}

function parsed(values: TypedValues, known: ColumnType[] = [], at: string) {
  return Object.entries(values).map(([name, typed]) => {
    const kind = known.find((field) => field.name === name)?.kind;
    if (!kind) {
      throw invalid(`${at}.${name}`, {
        en: "the document's type has no such field",
        ja: 'この種類の書類には無い項目です',
      });
    }
    if (typed === null || String(typed).trim() === '') return [name, undefined] as const;
    const value = parseValue(kind, typed);
    if (value !== undefined) return [name, value] as const;
    throw invalid(`${at}.${name}`, EXAMPLES[kind] ?? UNREADABLE);
  });
}

const UNREADABLE = { en: 'is not a value of this kind', ja: 'この項目の値として読めません' };

const writeAs = (example: string) => ({
  en: `cannot be read. Write it as ${example}`,
  ja: `読めません。${example} のように入力してください`,
});

const EXAMPLES: Partial<Record<ColumnType['kind'], typeof UNREADABLE>> = {
  date: writeAs('2026-03-31'),
  amount: writeAs('1,200'),
  number: writeAs('12'),
  percent: writeAs('10%'),
  jan: writeAs('4901234567894'),
  registration_number: writeAs('T1234567890123'),
  postal_code: writeAs('100-0001'),
  phone: writeAs('03-1234-5678'),
  currency: writeAs('JPY'),
  tax_breakdown: writeAs('"10% 100,000 10,000; 8% 5,000 400"'),
};
