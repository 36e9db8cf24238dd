import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { makePdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { inProject, keepPrinting, scratchFolder } from './programs.js';

const stack = useStack(test);

/** Runs a command in a folder that holds two PDFs, a text file and a huge one, and no instance. */
function commandLine(t, { url, key }) {
  const cwd = scratchFolder(t);
  for (const name of ['見積書.pdf', 'b.pdf']) writeFileSync(join(cwd, name), makePdf());
  writeFileSync(join(cwd, 'notes.txt'), 'text');
  writeFileSync(join(cwd, 'huge.pdf'), '');
  truncateSync(join(cwd, 'huge.pdf'), 2 ** 30);
  const env = { CLOUDPAPER_URL: url, CLOUDPAPER_KEY: key };
  return (...args) => cloudpaper(args, { cwd, env });
}

test('upload goes on past bad files, and exits with 1', async (t) => {
  const tenant = await stack.tenant();
  const run = commandLine(t, { url: tenant.url, key: await tenant.newKey('upload') });
  const { code, lines } = await run(
    'upload',
    '--json',
    'notes.txt',
    'none.pdf',
    'huge.pdf',
    '見積書.pdf',
  );
  const [item] = (await tenant.get('/inboxes/inbox/items')).items;
  t.like(lines, [
    { file: 'notes.txt', code: 'unsupported' },
    { file: 'none.pdf', code: 'ENOENT' },
    { file: 'huge.pdf', code: 'too_large' },
    { file: item.filename, item_id: item.id, duplicate: false },
  ]);
  t.is(code, 1);
});

test('upload --wait prints the text and the fields', async (t) => {
  const run = commandLine(t, await stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' } }));
  const { code, stdout } = await run('upload', '--wait', inProject('samples/invoice.pdf'));
  t.regex(stdout, /: done\n.*株式会社サンプル商事.*type: invoice\n.*\ntotal: 126720\n/s);
  t.is(code, 0);
});

test('print waits for each outcome, and --batch skips what has printed', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const printed = keepPrinting(t, pc);
  const run = commandLine(t, { url: tenant.url, key: await tenant.newKey('print') });
  const print = (...args) =>
    run('print', '--json', '--destination', 'office', '--copies', '２', ...args);

  const first = await print('見積書.pdf', 'notes.txt');
  t.like(first.lines, [{ file: '見積書.pdf', state: 'done', copies: 2 }, { code: 'pdf' }]);
  t.is(first.code, 1);

  const second = await print(
    '--batch',
    /--batch (\S+)/.exec(first.stderr)[1],
    '見積書.pdf',
    'b.pdf',
  );
  t.deepEqual(
    second.lines.map(({ id }) => id),
    printed,
  );
  t.deepEqual([second.code, printed.length, printed[0]], [0, 2, first.lines[0].id]);
});

test('a missing key or secret is named, with the way to get one', async (t) => {
  const env = { CLOUDPAPER_KEY: '', CLOUDPAPER_WEBHOOK_SECRET: '' };
  t.regex((await cloudpaper(['upload', 'a.pdf'], { env })).stderr, /CLOUDPAPER_KEY.*key create/);
  t.regex((await cloudpaper(['listen'], { env })).stderr, /--secret.*connection add/s);
});
