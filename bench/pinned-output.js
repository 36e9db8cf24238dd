// Generates the fixtures of test/recognition/pinned-output.test.js.
// usage: node bin/run.js bench/pinned-output.js expected | pages [CACHE_DIRECTORY]
// `expected` rewrites the expected results from the stored pages.
// `pages` first renders and reads the layouts again, which needs Chromium, Noto CJK and IPAex.
// With CACHE_DIRECTORY it keeps the rendered files there, and reuses the pages of an earlier run.
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtempDisposable, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { inProject } from '../bin/setup/folders.js';
import {
  EXPECTED_DIRECTORY,
  loadCases,
  PAGES_PATH,
  runCase,
  serializeResults,
} from '../test/recognition/pinned-output.js';
import { SKETCHES } from './pinned-output/sketches.js';

const [mode, cacheDirectory] = process.argv.slice(2);
if (mode !== 'expected' && mode !== 'pages') {
  console.error('usage: node bin/run.js bench/pinned-output.js expected | pages [CACHE_DIRECTORY]');
  process.exit(2);
}
if (mode === 'pages') await writePages();
await writeExpectedResults();

async function writePages() {
  process.env.CLOUDPAPER_MODELS ||= execFileSync(
    process.execPath,
    [inProject('test/ocr/provide-models.js')],
    { encoding: 'utf8' },
  ).trim();
  const { renderPages } = await import('./pinned-output/render-pages.js');
  await using temporaryDirectory = await mkdtempDisposable(join(tmpdir(), 'cloudpaper-pinned-'));
  const pagesById = await renderPages(resolve(cacheDirectory ?? temporaryDirectory.path));
  for (const [name, pages] of Object.entries(SKETCHES)) pagesById[`sketches/${name}`] = pages;
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  await writeFile(PAGES_PATH, brotliCompressSync(JSON.stringify(pagesById), { params }));
}

async function writeExpectedResults() {
  const cases = loadCases();
  // All cases run first, so that an exception leaves the existing files intact.
  const files = [...Map.groupBy(cases, ({ group }) => group)].map(([group, groupCases]) => [
    join(EXPECTED_DIRECTORY, `${group}.txt`),
    serializeResults(new Map(groupCases.map((testCase) => [testCase.id, runCase(testCase)]))),
  ]);
  await rm(EXPECTED_DIRECTORY, { recursive: true, force: true });
  await mkdir(EXPECTED_DIRECTORY);
  for (const [path, text] of files) await writeFile(path, text);
  console.log(`Wrote the expected results of ${cases.length} cases to ${EXPECTED_DIRECTORY}`);
}
