import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { MAX_UPLOAD_BYTES } from '../../documents/limits.ts';
import { heicHeader, makeJpeg, makePdf } from '../support/files.js';
import { openDesk } from './desk.js';

const { folder, save } = openDesk();

function check(files, options, env = process.env) {
  const program = `
    const { check } = await import('${import.meta.resolve('../../cli/commands/check.ts')}');
    await check(${JSON.stringify(files)}, ${JSON.stringify(options)});`;
  return spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    encoding: 'utf8',
    env,
  });
}

test('prints a JSON line per file, in order, and goes on past bad ones', async (t) => {
  const files = [
    save(makePdf({ pages: 2, padToBytes: MAX_UPLOAD_BYTES })),
    save(makePdf({ padToBytes: MAX_UPLOAD_BYTES + 1 })),
    join(folder, 'missing'),
    folder,
    save(heicHeader()),
    save(await makeJpeg({ width: 30, height: 20 })),
  ];
  const { stdout, status } = check(files, { json: true });
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  t.deepEqual(
    lines.map((line) => line.file),
    files,
  );
  t.deepEqual(
    lines.map((line) => line.code),
    [null, 'too_large', 'file', 'file', 'heic', null],
  );
  t.like(lines[0], { accepted: true, mime: 'application/pdf', pages: 2 });
  t.like(lines[5], { accepted: true, mime: 'image/jpeg', width: 30, height: 20 });
  t.is(status, 1);
});

test('prints readable lines, and exits 0 when all are accepted', (t) => {
  const file = save(makePdf());
  t.like(check([file], {}), { stdout: `${file}: accepted, application/pdf, 1 page\n`, status: 0 });
});

test("a file's name means nothing to the shell that runs qpdf", (t) => {
  const file = join(folder, `it's "$(exit)" \\;\n請求書.pdf`);
  writeFileSync(file, makePdf());
  t.is(check([file], {}).status, 0);
});

test('a missing qpdf is an error, not a refusal', (t) => {
  const { stdout, stderr } = check([save(makePdf())], {}, { PATH: folder });
  t.is(stdout, '');
  t.regex(stderr, /qpdf ENOENT/);
});
