import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { createEngines } from '../../cli/engines/index.ts';
import { Reader } from '../../ocr/reader.ts';
import { scratchFolder } from '../integration/programs.js';
import { lines, png, scan } from './paper.js';

function createRuntimeStub(t, source) {
  const directory = scratchFolder(t);
  mkdirSync(join(directory, 'node_modules'));
  writeFileSync(join(directory, 'node_modules/onnxruntime-node.js'), source);
  return async () => directory;
}

test('an Intel Mac reads with Tesseract, and says why once', async (t) => {
  const notices = [];
  const engines = createEngines({
    platform: 'darwin-x64',
    installRuntime: () => t.fail('There is no build to install'),
    printNotice: (text) => notices.push(text),
  });
  const reader = new Reader({ engines, size: 1 });
  t.teardown(() => reader.close());
  const file = await png(await scan({ content: lines(['Invoice total'], 40, 40), height: 100 }));
  const page = await reader.readPage({
    ...file,
    page: 1,
    mode: 'text',
    lang: 'en',
    capture: 'scan',
  });
  t.like(page, { status: 'done', engine: 'tesseract', text: 'Invoice total' });
  t.is((await engines.provide('ja+en')).name, 'tesseract');
  t.is(notices.length, 1);
  t.regex(notices[0], /Tesseract.*no build for darwin-x64/);
});

for (const [failure, source] of [
  ['GLIBC_2.28', 'throw new Error("version GLIBC_2.28 not found")'],
  ['SIGUSR2', 'process.kill(process.pid, "SIGUSR2")'],
]) {
  test(`a runtime that fails to load with ${failure} gives way to Tesseract`, async (t) => {
    const notices = [];
    const engines = createEngines({
      platform: 'linux-x64',
      installRuntime: createRuntimeStub(t, source),
      printNotice: (text) => notices.push(text),
    });
    t.is((await engines.provide('ja+en')).name, 'tesseract');
    t.regex(notices[0], new RegExp(`does not load.*${failure}`));
  });
}

test('a load check that is killed from outside is repeated, not taken as final', async (t) => {
  const sources = ['process.kill(process.pid, "SIGKILL")', ''];
  const installRuntime = () => createRuntimeStub(t, sources.shift())();
  const engines = createEngines({ platform: 'linux-x64', installRuntime });
  await t.throwsAsync(engines.provide('ja+en'));
  t.is((await engines.provide('ja+en')).name, 'pp-ocrv6-small');
});
