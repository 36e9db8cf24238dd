// Table F1 and pages a second, for `cloudpaper read` and its peers, on the same files.
// usage: node bin/run.js bench/tables.js CORPUS [--every-setting]
// CORPUS holds PDFs, TIFF scans and truth.json: {"FILE": {"group": "scan", "tables": [[CELL…]…]}},
// where the other group is "text-layer" and a CELL is {row, col, row_span, col_span, text}.
import { execFile, execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inProject } from '../bin/setup/folders.js';
import { engines } from '../cli/engines/index.ts';
import { provideVenv } from './reading/peers.js';
import { scoreTables } from './tables/score.js';

const IMG2TABLE = [
  { borderless_tables: true },
  { borderless_tables: true, implicit_rows: true },
  { borderless_tables: true, implicit_rows: true, implicit_columns: true },
  { borderless_tables: false },
];

/** Each peer's settings. Only the first is run by default. Camelot's need a text layer. */
const SETTINGS = {
  'text-layer': {
    camelot: ['hybrid', 'stream', 'auto', 'network', 'lattice'].map((flavor) => ({ flavor })),
    img2table: IMG2TABLE,
  },
  scan: { img2table: IMG2TABLE },
};

const [corpus, flag] = process.argv.slice(2);
if (!corpus || (flag && flag !== '--every-setting')) {
  console.error('usage: node bin/run.js bench/tables.js CORPUS [--every-setting]');
  process.exit(2);
}
const truth = JSON.parse(await readFile(join(corpus, 'truth.json'), 'utf8'));

process.env.CLOUDPAPER_MODELS ||= String(
  execFileSync(process.execPath, [inProject('test/ocr/provide-models.js')]),
).trim();
await engines.provide('ja+en');
const venv = await provideVenv('table-peers', inProject('bench/tables/requirements.txt'));

console.log(`${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log('| Files | Reader | F1 | Pages/s |\n| --- | --- | ---: | ---: |');
for (const [group, peers] of Object.entries(SETTINGS)) {
  const names = Object.keys(truth).filter((name) => truth[name].group === group);
  const paths = names.map((name) => join(corpus, name));
  const report = (reader, found, pages, seconds) => {
    const scores = names.map((name, index) => scoreTables(truth[name].tables, found[index]));
    const percent = (100 * scores.reduce((sum, score) => sum + score)) / scores.length;
    const row = [
      `${group}, ${pages} pages`,
      reader,
      `${percent.toFixed(1)}%`,
      (pages / seconds).toFixed(2),
    ];
    console.log(`| ${row.join(' | ')} |`);
  };

  const read = [inProject('bin/cloudpaper.js'), 'read', '--json', '--mode', 'text+tables'];
  const ours = await timed(process.execPath, [...read, ...paths]);
  const results = ours.output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const pages = results.reduce((sum, result) => sum + result.pages_total, 0);
  report(
    'Cloud Paper',
    results.map(({ tables }) => tables.map(({ cells }) => cells)),
    pages,
    ours.seconds,
  );

  for (const [peer, settings] of Object.entries(peers)) {
    for (const options of settings.slice(0, flag ? undefined : 1).map((s) => JSON.stringify(s))) {
      const script = [inProject('bench/tables/peer.py'), peer, options];
      const { output, seconds } = await timed(join(venv, 'bin/python'), [...script, ...paths]);
      report(`${peer} ${options}`, JSON.parse(output), pages, seconds);
    }
  }
}

/** The time includes starting the program and loading its models. */
async function timed(program, args) {
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: '1' };
  const started = performance.now();
  const { stdout, stderr } = await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 28 });
  for (const [failure] of stderr.matchAll(/^\w+ failed on .*/gm)) console.error(failure);
  return { output: stdout, seconds: (performance.now() - started) / 1000 };
}
