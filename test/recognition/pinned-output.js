// Loads, runs and serializes the cases in test/fixtures/extraction/. The test and the generator,
// bench/pinned-output.js, share this module.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { brotliDecompressSync } from 'node:zlib';
import { BUILT_IN_TYPES } from '../../ocr/recognition/built-in-types.ts';
import { DocumentType } from '../../ocr/recognition/document-type.ts';
import { recognize, recognizeAs } from '../../ocr/recognition/recognize.ts';
import { searchKeys } from '../../ocr/recognition/search-keys.ts';

const FIXTURE_DIRECTORY = join(import.meta.dirname, '../fixtures/extraction');
export const PAGES_PATH = join(FIXTURE_DIRECTORY, 'pages.json.br');
export const EXPECTED_DIRECTORY = join(FIXTURE_DIRECTORY, 'expected');

/** Extraction reads the clock to flag an issue date that is over a year ahead. */
const DEFAULT_TODAY = '2027-01-01';

const readFixture = (name) => JSON.parse(readFileSync(join(FIXTURE_DIRECTORY, name), 'utf8'));

/**
 * Returns one case for each stored document, then those of variants.json. A case's `group` is the
 * name of its file of expected results.
 */
export function loadCases() {
  const pagesById = JSON.parse(brotliDecompressSync(readFileSync(PAGES_PATH)));
  const customTypes = readFixture('custom-types.json').map((type) => DocumentType.parse(type));
  const documentCases = Object.entries(pagesById).map(([id, pages]) => ({
    id,
    group: id.split('/').slice(0, -1).join('-'),
    pages,
  }));
  const variantCases = readFixture('variants.json').map((variant) =>
    createVariantCase(variant, pagesById, customTypes),
  );
  return [...documentCases, ...variantCases];
}

/** test/fixtures/extraction/README.md describes the keys of `variant`. */
export function createVariantCase(variant, pagesById, customTypes) {
  const { documents, ...options } = variant;
  const { as, custom, today, failedPage, omitEvery, confidence } = options;
  function getType(name) {
    const type = [...BUILT_IN_TYPES, ...customTypes].find((type) => type.name === name);
    if (!type && name !== 'unknown') throw new Error(`variants.json: no type is named ${name}.`);
    return type;
  }
  function getPages(id) {
    if (!pagesById[id]) throw new Error(`variants.json: no stored document has the ID ${id}.`);
    return pagesById[id];
  }
  function transformPage(original, index) {
    const page = index + 1;
    if (page === failedPage) return { page, status: 'failed', code: 'ocr_failed' };
    const lines = original.lines
      .filter((_, lineIndex) => !omitEvery || lineIndex % omitEvery[0] !== omitEvery[1])
      .map((line) => ({ ...line, confidence: confidence ?? line.confidence }));
    const tables = original.tables.map((table) => ({ ...table, page }));
    return { ...original, page, lines, tables };
  }
  const suffixes = Object.entries(options).map(([name, value]) => ` ${name}=${value}`);
  return {
    id: documents.join('+') + suffixes.join(''),
    group: 'variants',
    pages: documents.flatMap(getPages).map(transformPage),
    customTypes: custom ? customTypes : [],
    override: as && { type: getType(as) },
    today,
  };
}

/** Extracts a case with the clock set to `today`, and returns the flattened result. */
export function runCase({ pages, customTypes = [], override, today = DEFAULT_TODAY }) {
  mock.timers.enable({ apis: ['Date'], now: Date.parse(`${today}T12:00:00Z`) });
  try {
    const result = override ? recognizeAs(pages, override.type) : recognize(pages, customTypes);
    const types = [...customTypes, ...BUILT_IN_TYPES];
    const type = override?.type ?? types.find(({ name }) => name === result.document_type);
    return flattenResult({ ...result, search_keys: searchKeys(result, type) });
  } finally {
    mock.timers.reset();
  }
}

/** Maps the path of each field, line item and cell to its JSON. Only the order of keys is lost. */
function flattenResult({ fields, line_items, ...summary }) {
  const entries = Object.entries(summary).sort(compareKeys);
  for (const [name, field] of Object.entries(fields).sort(compareKeys))
    entries.push([`fields.${name}`, toTuple(field)]);
  for (const [index, { cells, ...item }] of line_items.entries()) {
    const cellEntries = Object.entries(cells).sort(compareKeys);
    const otherEntries = Object.entries(item).filter(([name]) => !(name in cells));
    entries.push([`lines.${index}`, Object.fromEntries(otherEntries)]);
    for (const [name, cell] of cellEntries)
      entries.push([`lines.${index}.${name}`, toTuple({ value: item[name], ...cell })]);
  }
  return new Map(entries.map(([path, value]) => [path, JSON.stringify(value, sortKeys)]));
}

function toTuple({ value, text, confidence, page, box, ...otherProperties }) {
  const tuple = [value, text, confidence, page, box];
  return Object.keys(otherProperties).length > 0 ? [...tuple, otherProperties] : tuple;
}

function compareKeys([a], [b]) {
  return a < b ? -1 : 1;
}

function sortKeys(_key, value) {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(compareKeys)) : value;
}

/** Each result is its case's ID, then one indented `PATH JSON` line for each entry. */
export function serializeResults(resultsById) {
  const lines = [...resultsById].flatMap(([id, result]) => [
    id,
    ...[...result].map(([path, json]) => ` ${path} ${json}`),
  ]);
  return `${lines.join('\n')}\n`;
}

/** Returns the flattened results of all groups by case ID. */
export function loadExpectedResults() {
  const resultsById = new Map();
  let result;
  for (const file of readdirSync(EXPECTED_DIRECTORY)) {
    for (const line of readFileSync(join(EXPECTED_DIRECTORY, file), 'utf8').split(/\r?\n/)) {
      const [, path, json] = /^ (\S+) (.*)$/s.exec(line) ?? [];
      if (path) result.set(path, json);
      else if (line) resultsById.set(line, (result = new Map()));
    }
  }
  return resultsById;
}
