import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import test from 'ava';
import { Inspector } from '../../documents/inspector.ts';
import { LocalCopies } from '../../storage/local-copies.ts';
import { makePdf } from '../support/files.js';
import { openDesk } from './desk.js';

const { folder: directory, inspector, save } = openDesk();

/** The body of a script that stands in for qpdf, and the expected error code. */
const QPDF_FAULTS = {
  'is killed': ['kill -9 $$', 'EKILLED'],
  'meets a full disk': ['echo "qpdf: write: No space left on device" >&2; exit 2', 'ENOSPC'],
  'cannot read': ['echo "qpdf: open $1: Input/output error" >&2; exit 2', 'EIO'],
  'loses the end of its output': ['echo "{"', 'ENOSPC'],
};

for (const [name, [script, code]] of Object.entries(QPDF_FAULTS)) {
  test.serial(`a PDF is not rejected when qpdf ${name}`, async (t) => {
    const { PATH } = process.env;
    writeFileSync(join(directory, 'qpdf'), `#!/bin/sh\n${script}\n`, { mode: 0o700 });
    process.env.PATH = `${directory}:${PATH}`;
    t.teardown(() => (process.env.PATH = PATH));
    const freshInspector = new Inspector({ size: 1 });
    t.teardown(() => freshInspector.close());
    t.like(await t.throwsAsync(freshInspector.checkPdf(save(makePdf()))), { cause: { code } });
  });
}

test('an image that cannot be read from disk is not a broken image', async (t) => {
  const error = await t.throwsAsync(inspector.countPages(directory, 'image/png'));
  t.like(error, { cause: { code: 'EISDIR' } });
});

test('a local copy that is lost or corrupt is downloaded again', async (t) => {
  const copies = new LocalCopies(directory);
  const withCopy = (callback) => copies.lend('key', async () => Readable.from(['good']), callback);
  async function verifyCopy(path) {
    if ((await readFile(path, 'utf8')) !== 'good') throw new Error('Checksum mismatch');
  }
  for (const damageCopy of [rm, (path) => writeFile(path, 'bad')]) {
    await withCopy(damageCopy);
    await t.throwsAsync(withCopy(verifyCopy));
    await t.notThrowsAsync(withCopy(verifyCopy));
  }
});

test('a process leaves no local copy when it exits', async (t) => {
  const copyDirectory = join(directory, 'copies');
  mkdirSync(copyDirectory);
  const program = `
    const { LocalCopies } = await import('${import.meta.resolve('../../storage/local-copies.ts')}');
    await new LocalCopies('${copyDirectory}').lend('key', async () => ['text'], async () => {});`;
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program]);
  t.deepEqual(readdirSync(copyDirectory), []);
});
