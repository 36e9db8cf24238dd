// Character errors and pages a second, for `cloudpaper read` and its peers, on the same files.
// usage: node bin/run.js bench/reading.js CORPUS [PEER...]
// CORPUS holds one-page images and truth.json: {"FILE": {"group": "ja-scan", "segments": ["…"]}}.
import { execFile, execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { inProject } from '../bin/setup/folders.js';
import { engines } from '../cli/engines/index.ts';
import { identify } from '../documents/format.ts';
import { openDocument } from '../documents/pages/open.ts';
import { countErrors } from './reading/errors.js';
import { providePeers } from './reading/peers.js';

const [corpus, ...chosen] = process.argv.slice(2);
if (!corpus) {
  console.error('usage: node bin/run.js bench/reading.js CORPUS [PEER...]');
  process.exit(2);
}
const truth = JSON.parse(await readFile(join(corpus, 'truth.json'), 'utf8'));
const files = Object.entries(truth).map(([name, label]) => ({
  path: join(corpus, name),
  ...label,
}));
const groups = ['all', ...new Set(files.map(({ group }) => group).sort())];

process.env.CLOUDPAPER_MODELS ||= String(
  execFileSync(process.execPath, [inProject('test/ocr/provide-models.js')]),
).trim();
await engines.provide('ja+en');

const scratch = await mkdtemp(join(tmpdir(), 'cloudpaper-bench-'));
try {
  const peers = await providePeers(scratch);
  console.log(`${files.length} pages, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
  printRow(['Reader', 'Pages/s', ...groups]);
  printRow(['---', '---:', ...groups.map(() => '---:')]);

  let ours;
  await measure('Cloud Paper', async () => (ours = await readWithCloudPaper()).map((r) => r.text));
  const pages = [];
  for (const [index, file] of files.entries()) pages.push(await forPeers(file, ours[index], index));
  for (const [name, read] of Object.entries(peers)) {
    if (chosen.length === 0 || chosen.includes(name)) await measure(name, () => read(pages));
  }
} finally {
  await rm(scratch, { recursive: true });
}

async function readWithCloudPaper() {
  const paths = files.map(({ path }) => path);
  const command = [inProject('bin/cloudpaper.js'), 'read', '--json', '--mode', 'text', ...paths];
  const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 2 ** 28 });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Outside their time, peers have faxes unsquashed and pages stood upright, and are told the language. */
async function forPeers({ path, group }, ours, index) {
  const japanese = group.includes('vertical') ? 'jpn_vert' : 'jpn';
  const language = group.startsWith('en') ? 'eng' : japanese;
  const [mime, { rotation }] = [await identify(path), ours.pages[0]];
  if (mime !== 'image/tiff' && rotation === 0) return { path, language };

  const { data, ...raw } = await (await openDocument(path, mime)).render(1);
  const upright = join(scratch, `${index}.png`);
  await sharp(data, { raw }).rotate(rotation).toColourspace('b-w').toFile(upright);
  return { path: upright, language };
}

/** The time includes starting the program and loading its models. */
async function measure(name, read) {
  const started = performance.now();
  const texts = await read();
  const seconds = (performance.now() - started) / 1000;

  const counts = files.map(({ group, segments }, index) => ({
    group,
    ...countErrors(segments, texts[index]),
  }));
  const rates = groups.map((name) => {
    const members = counts.filter(({ group }) => name === 'all' || group === name);
    const sum = (key) => members.reduce((total, count) => total + count[key], 0);
    return `${((100 * sum('errors')) / sum('length')).toFixed(2)}%`;
  });
  printRow([name, (files.length / seconds).toFixed(2), ...rates]);
}

function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}
