// How many fields the recogniser gets right, and whether it flags the documents that it gets wrong.
// usage: node bin/run.js bench/fields.js FOLDER [--make SET] [--cached] [--misses]
// FOLDER holds documents and truth.json: {"FILE": {"group", "document_type", "fields", "line_items"}}.
// --make fills it first from the layouts in bench/fields/SET, which takes Chromium and Noto CJK.
// --cached reuses the pages read by the last run with that flag, which it keeps in FOLDER.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { inProject } from '../bin/setup/folders.js';
import { recognize } from '../ocr/recognition/recognize.ts';
import { makeSet } from './fields/make.js';
import { compare, summarize } from './fields/score.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { make: { type: 'string' }, cached: { type: 'boolean' }, misses: { type: 'boolean' } },
});
const [folder] = positionals;
if (!folder) {
  console.error('usage: node bin/run.js bench/fields.js FOLDER [--make SET] [--cached] [--misses]');
  process.exit(2);
}
if (flags.make) await makeSet(flags.make, folder);

const truths = Object.entries(JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')));
const readings = readAll(truths.map(([file]) => join(folder, file)));
const started = process.cpuUsage();
const recognitions = readings.map((pages) => recognize(pages));
const { user, system } = process.cpuUsage(started);

const documents = truths.map(([file, truth], index) => ({
  file,
  ...compare(truth, recognitions[index]),
}));
if (flags.misses) documents.forEach(printMisses);
const groups = [['all', documents], ...Map.groupBy(documents, ({ truth }) => truth.group)];
const columns = Object.keys(summarize([]));
printRow(['Group', ...columns]);
printRow(['---', ...columns.map(() => '---:')]);
for (const [name, members] of groups) printRow([name, ...Object.values(summarize(members))]);
console.log(
  `\nRecognition: ${((user + system) / 1000 / readings.flat().length).toFixed(1)} ms of CPU a page`,
);

function readAll(paths) {
  const cache = join(folder, 'pages.jsonl');
  const isCached = flags.cached && !flags.make && existsSync(cache);
  const output = isCached ? readFileSync(cache, 'utf8') : read(paths);
  if (flags.cached) writeFileSync(cache, output);
  const results = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return results.map(({ pages, tables }) =>
    pages.map((page) => ({ ...page, tables: tables.filter((table) => table.page === page.page) })),
  );
}

function read(paths) {
  const run = (...command) =>
    execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  process.env.CLOUDPAPER_MODELS ||= run(inProject('test/ocr/provide-models.js')).trim();
  return run(inProject('bin/cloudpaper.js'), 'read', '--json', '--mode', 'text+tables', ...paths);
}

function printMisses({ file, misses, reasons }) {
  if (misses.length + reasons.length === 0) return;
  const place = (name = '', line) => (line === undefined ? name : `${name}[${line}]`);
  console.log(
    `${file}: ${reasons.map(({ code, field, line }) => `${code} ${place(field, line)}`).join(', ') || 'NOT FLAGGED'}`,
  );
  for (const { name, line, wanted, got } of misses.slice(0, 8))
    console.log(`  ${place(name, line)}: wanted ${wanted}, got ${got}`);
}

function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}
