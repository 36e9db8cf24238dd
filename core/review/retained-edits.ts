// What people have typed, cleared or confirmed, kept apart from any one document type, so that a
// type change cannot drop it. Nothing here touches the database.
import type { ColumnType, DocumentType, Kind } from '../../ocr/recognition/document-type.ts';
import { parseValue } from '../../ocr/recognition/parse-value.ts';
import type { LineItem, Place } from '../../ocr/recognition/recognition.ts';
import type { Reading, ReviewedField } from './revision.ts';

/** A field or a cell. With no `value`, a person cleared it. */
type Entry = Partial<ReviewedField>;

/** Keyed by `name:kind`, since two types may give one name different kinds. The newest is last. */
type Entries = Record<string, Entry>;

type RetainedLine = Pick<LineItem, 'page' | 'box' | 'confidence'> & { entries: Entries };

export interface RetainedEdits {
  fields: Entries;
  /** All lines, once any is edited or confirmed: another type may divide the table differently. */
  lines?: RetainedLine[];
  /** The revision shows other lines than `lines`, as after a type change under schema 006. */
  linesDetached?: true;
}

export const NO_EDITS: RetainedEdits = { fields: {} };

/** What one correction did to a reading. */
export interface Changes {
  /** The fields that were typed or cleared. */
  fieldNames: string[];
  /** If lines were edited: each resulting line's earlier index, and its typed or cleared columns. */
  lines?: { sourceIndex?: number; columnNames: string[] }[];
  confirmed: boolean;
}

/** Adds a correction, whose outcome is `result`, to the edits retained so far. */
export function retainEdits(
  retained: RetainedEdits,
  type: DocumentType | undefined,
  result: Reading,
  changes: Changes,
): RetainedEdits {
  const fields = { ...retained.fields };
  for (const field of type?.fields ?? []) {
    const entry = result.fields[field.name];
    if (changes.fieldNames.includes(field.name)) setTypedEntry(fields, field, entry ?? {});
    else if (changes.confirmed && entry) setEntry(fields, field, entry);
  }
  const confirmsLines = changes.confirmed && result.line_items.length > 0;
  if (!type?.columns.length || !(changes.lines || confirmsLines)) return { ...retained, fields };

  const earlierLines = retained.linesDetached ? undefined : retained.lines;
  const lines = result.line_items.map((line, index) => {
    const { sourceIndex, columnNames } = changes.lines?.[index] ?? {
      sourceIndex: index,
      columnNames: [],
    };
    const earlier = sourceIndex === undefined ? undefined : earlierLines?.[sourceIndex];
    return retainLine(line, type.columns, columnNames, earlier);
  });
  return { fields, lines };
}

function retainLine(
  line: LineItem,
  columns: ColumnType[],
  typedNames: string[],
  earlier?: RetainedLine,
): RetainedLine {
  const entries = { ...earlier?.entries };
  for (const column of columns) {
    const entry = getCell(line, column.name);
    if (typedNames.includes(column.name)) setTypedEntry(entries, column, entry);
    else if (entry.value !== undefined) setEntry(entries, column, entry);
  }
  return { page: line.page, box: line.box, confidence: line.confidence, entries };
}

/** A new reading as `type`, overlaid with every retained edit that `type` can show. */
export function applyRetainedEdits(
  reading: Reading,
  type: DocumentType | undefined,
  retained: RetainedEdits,
): Reading {
  const fields = { ...reading.fields };
  for (const field of type?.fields ?? []) {
    const entry = findEntry(retained.fields, field);
    if (entry?.value !== undefined) fields[field.name] = entry as ReviewedField;
    else if (entry) delete fields[field.name];
  }
  if (!type?.columns.length || !retained.lines) return { ...reading, fields };

  const linesByPage = Map.groupBy(reading.line_items, ({ page }) => page);
  const line_items = retained.lines.map((line) => {
    const reread = linesByPage.get(line.page)?.find((other) => isSameRow(line, other));
    return buildLine(line, type.columns, reread);
  });
  return { ...reading, fields, line_items };
}

/** Columns with no retained entry are taken from `reread`, the same row in the new reading. */
function buildLine(
  { entries, ...position }: RetainedLine,
  columns: ColumnType[],
  reread?: LineItem,
) {
  const line: LineItem = {};
  const cells: Record<string, Place> = {};
  for (const column of columns) {
    const { value, ...cell } = findEntry(entries, column) ?? getCell(reread ?? {}, column.name);
    if (value !== undefined) line[column.name] = value;
    if (cell.box) cells[column.name] = cell as Place;
  }
  return position.box ? { ...line, ...position, cells } : line;
}

function isSameRow({ box }: RetainedLine, { box: otherBox }: LineItem) {
  if (!box || !otherBox) return false;
  const distance = Math.abs(box[1] + box[3] / 2 - (otherBox[1] + otherBox[3] / 2));
  return distance < Math.min(box[3], otherBox[3]) / 2;
}

const getCell = (line: LineItem, name: string): Entry => ({
  ...line.cells?.[name],
  value: line[name] as Entry['value'],
});

const formatKey = ({ name, kind }: ColumnType) => `${name}:${kind}`;

/** The entries with that name, the newest first. */
function listEntries(entries: Entries, name: string) {
  return Object.keys(entries)
    .filter((key) => key.startsWith(`${name}:`))
    .map((key) => ({ key, kind: key.slice(name.length + 1) as Kind, entry: entries[key]! }))
    .reverse();
}

/** Undefined if the entry's value is not valid for `kind`. */
function convertEntry(entry: Entry, kind: Kind): Entry | undefined {
  if (entry.value === undefined) return entry;
  const value = Array.isArray(entry.value) ? undefined : parseValue(kind, entry.value);
  return value === undefined ? undefined : { ...entry, value };
}

function findEntry(entries: Entries, field: ColumnType) {
  return (
    entries[formatKey(field)] ??
    listEntries(entries, field.name)
      .map(({ entry }) => convertEntry(entry, field.kind))
      .find(Boolean)
  );
}

function setEntry(entries: Entries, field: ColumnType, entry: Entry) {
  delete entries[formatKey(field)];
  entries[formatKey(field)] = entry;
}

/** A typed value replaces entries of the kinds that accept it. Clearing replaces those shown. */
function setTypedEntry(entries: Entries, field: ColumnType, entry: Entry) {
  for (const other of listEntries(entries, field.name)) {
    const isReplaced =
      entry.value === undefined
        ? convertEntry(other.entry, field.kind)
        : convertEntry(entry, other.kind);
    if (isReplaced) delete entries[other.key];
  }
  setEntry(entries, field, entry);
}

/** What an entry counts for besides its value, so that the number of entries is bounded too. */
const ENTRY_CHARACTERS = 5;

/** The size of the retained values, less the text that was read from the page for them. */
export function countCharacters({ fields, lines = [] }: RetainedEdits) {
  return [fields, ...lines.map(({ entries }) => entries)]
    .flatMap((entries) => Object.values(entries))
    .map(({ value = '', text = '' }) => Math.max(0, JSON.stringify(value).length - text.length))
    .reduce((sum, length) => sum + length + ENTRY_CHARACTERS, 0);
}
