// The watcher on real folders. Time is passed in, and what it would send is collected.
import {
  appendFile,
  mkdir,
  open,
  readdir,
  readFile,
  rm,
  symlink,
  truncate,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import * as fc from 'fast-check';
import { Activity } from '../../agent/activity.ts';
import { Home } from '../../agent/home.ts';
import { callerIn } from '../../agent/intake/caller.ts';
import { completeness } from '../../agent/intake/complete.ts';
import { Watcher } from '../../agent/intake/watcher.ts';
import { MAX_FILE_BYTES } from '../../protocol/intake.ts';
import { makeJpeg, makePdf, makePng, makeTiff } from '../support/files.js';
import { scratchFolder } from './pc.js';

const onLinux = process.platform === 'linux' ? test : test.skip;
const UPDATE = '9 0 obj\n<< >>\nendobj\nxref\ntrailer\n<< >>\nstartxref\n700\n%%EOF\n';

function watch(settings = {}) {
  const path = scratchFolder();
  const home = new Home(scratchFolder());
  const context = { home, activity: new Activity(() => {}), signal: new AbortController().signal };
  const sent = [];
  const sender = {
    check: async () => {},
    async send(query, bytes) {
      sent.push({ ...query, bytes });
      return {};
    },
  };
  const folder = { name: 'scans', path, inbox: '受付', kind: 'scan', after: 'move', ...settings };
  let watcher = new Watcher(context, sender, folder);
  let now = 0;
  return {
    sent,
    sender,
    at: (...names) => join(path, ...names),
    restart: () => (watcher = new Watcher(context, sender, folder)),
    /** Looks now, and again that many seconds later. */
    async wait(seconds) {
      await watcher.look(now);
      return watcher.look((now += seconds * 1000));
    },
  };
}

test('no beginning of a PDF, JPEG, PNG or TIFF passes for the whole', async (t) => {
  const files = [makePdf(), await makeJpeg(), await makePng(), await makeTiff({ pages: 3 })];
  for (const bytes of files) {
    t.is(completeness(bytes), 'whole');
    const early = [];
    for (let length = 0; length < bytes.length - 1; length++) {
      if (completeness(bytes.subarray(0, length)) !== 'partial') early.push(length);
    }
    t.deepEqual(early, []);
  }
});

test('a file that was sized first and is being filled in is partial', async (t) => {
  for (const bytes of [makePdf(), await makeJpeg(), await makePng(), await makeTiff()]) {
    t.is(completeness(Buffer.from(bytes).fill(0, bytes.length >> 1)), 'partial');
    t.is(completeness(Buffer.alloc(bytes.length)), 'partial');
  }
});

test('padding after a PDF is harmless, and half an update is not', (t) => {
  const withTail = (tail) => completeness(Buffer.concat([makePdf(), Buffer.from(tail)]));
  t.is(withTail('\0'.repeat(5000)), 'whole');
  t.is(withTail(UPDATE), 'whole');
  t.is(withTail(UPDATE.slice(0, 20)), 'partial');
});

test('damaged files get a verdict and no error', async (t) => {
  const files = fc.constantFrom(await makeJpeg(), await makePng(), await makeTiff({ pages: 2 }));
  const damage = fc.property(files, fc.array(fc.tuple(fc.nat(), fc.nat(255))), (file, edits) => {
    const bytes = Buffer.from(file);
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    t.regex(completeness(bytes), /^(whole|partial|unsupported)$/);
  });
  await fc.assert(damage, { seed: 1, numRuns: 500 });
});

test('a file is sent once it has rested, and then moved to "sent"', async (t) => {
  const { at, wait, sent } = watch();
  const bytes = makePdf();
  await writeFile(at('a.pdf'), bytes);
  await wait(9);
  t.is(sent.length, 0);
  await wait(1);
  t.like(sent, [{ filename: 'a.pdf', inbox: '受付', source: 'scans', caller: '', bytes }]);

  await writeFile(at('a.pdf'), makePdf());
  await wait(10);
  t.is(sent.length, 2);
  t.deepEqual(await readdir(at()), ['sent']);
  t.is((await readdir(at('sent'))).length, 2);
});

test('a file that pauses half-way for ten minutes arrives whole', async (t) => {
  const { at, wait, sent } = watch();
  const bytes = makePdf();
  await writeFile(at('a.pdf'), bytes.subarray(0, 300));
  await wait(600);
  await appendFile(at('a.pdf'), bytes.subarray(300));
  await wait(10);
  t.like(sent, { length: 1, 0: { bytes } });
});

test('a fax that gains a page every 40 seconds arrives once, with all of them', async (t) => {
  const { at, wait, sent } = watch({ kind: 'fax', callerPattern: 'FAX_{caller}_*' });
  let bytes;
  for (let pages = 1; pages <= 5; pages++) {
    await writeFile(at('FAX_03-1234-5678_001.tif'), (bytes = await makeTiff({ pages })));
    await wait(40);
  }
  await wait(40);
  t.like(sent, { length: 1, 0: { bytes, kind: 'fax', caller: '0312345678' } });
});

onLinux('a whole file waits for as long as its writer has it open', async (t) => {
  const { at, wait, sent } = watch();
  const file = await open(at('a.pdf'), 'w');
  await file.write(makePdf());
  await wait(3600);
  t.is(sent.length, 0);
  await file.close();
  await wait(60);
  t.is(sent.length, 1);
});

test('pages added after the move are sent too', async (t) => {
  const { at, wait, sent } = watch();
  await writeFile(at('a.pdf'), makePdf());
  await wait(10);
  await appendFile(at('sent', 'a.pdf'), UPDATE);
  await wait(10);
  t.true(sent[1].bytes.toString().endsWith(UPDATE));
});

test('a file stays until the hub has it, and each attempt has the same key', async (t) => {
  const { at, wait, sent, sender, restart } = watch();
  const { send } = sender;
  sender.send = (...args) => send(...args).then(() => Promise.reject(new Error('no answer')));
  await writeFile(at('a.pdf'), makePdf());
  t.is(await wait(10), 'a.pdf: no answer');
  t.deepEqual(await readdir(at()), ['a.pdf']);
  sender.send = send;
  restart();
  t.is(await wait(10), undefined);
  t.is(sent[1].key, sent[0].key);
});

test('a file that is kept, or cannot be moved, is not sent again after a restart', async (t) => {
  for (const after of ['keep', 'move']) {
    const { at, wait, sent, restart } = watch({ after });
    await symlink(scratchFolder(), at('sent'));
    await writeFile(at('a.pdf'), makePdf());
    await wait(10);
    restart();
    await wait(100);
    t.is(sent.length, 1);
    t.deepEqual(await readdir(at()), ['a.pdf', 'sent']);
  }
});

test('refused files are set aside with the reason', async (t) => {
  const { at, wait, sender } = watch();
  sender.send = async () => ({ refusal: 'Too many pages.' });
  await writeFile(at('long.pdf'), makePdf());
  await writeFile(at('notes.txt'), 'not a document');
  await writeFile(at('cut.pdf'), makePdf().subarray(0, 300));
  await writeFile(at('huge.pdf'), makePdf());
  await truncate(at('huge.pdf'), MAX_FILE_BYTES + 1);
  await wait(1800);

  t.deepEqual(await readdir(at()), ['refused']);
  const reason = (name) => readFile(at('refused', `${name}.reason.txt`), 'utf8');
  t.regex(await reason('long.pdf'), /Too many pages/);
  t.regex(await reason('notes.txt'), /not a PDF/);
  t.regex(await reason('cut.pdf'), /cut short/);
  t.regex(await reason('huge.pdf'), /200 MiB/);
});

test('links, subfolders, hidden and temporary files are left alone', async (t) => {
  const { at, wait, sent } = watch();
  await mkdir(at('sub'));
  const names = ['._a.pdf', 'a.pdf.part', 'SCAN.TMP', 'Thumbs.db', 'sub/a.pdf'];
  for (const name of names) await writeFile(at(name), makePdf());
  await symlink(at('sub/a.pdf'), at('link.pdf'));
  await wait(3600);
  t.deepEqual(sent, []);
  t.is((await readdir(at())).length, 6);
});

onLinux('names in Windows-31J and NFD arrive as ordinary text', async (t) => {
  const { at, wait, sent } = watch();
  const windows31j = Buffer.from('90bf8b818f912e706466', 'hex');
  await writeFile(Buffer.concat([Buffer.from(`${at()}/`), windows31j]), makePdf());
  await writeFile(at('パンフ.pdf'.normalize('NFD')), makePdf());
  await wait(10);
  t.deepEqual(sent.map(({ filename }) => filename).sort(), ['パンフ.pdf', '請求書.pdf']);
});

test('a share that goes away is an error, and is read again when it is back', async (t) => {
  const { at, wait, sent } = watch();
  await rm(at(), { recursive: true });
  await t.throwsAsync(wait(10), { code: 'ENOENT' });
  await mkdir(at());
  await writeFile(at('a.pdf'), makePdf());
  await wait(10);
  t.is(sent.length, 1);
});

test("the caller's number comes from the file name's pattern", (t) => {
  for (const [name, pattern, number] of [
    ['20270104_0312345678_001.pdf', '*_{caller}_*', '0312345678'],
    ['ＦＡＸ（０３－１２３４－５６７８）.tif', 'fax({caller})', '0312345678'],
    ['from+81312345678.pdf', '*{caller}.pdf', '+81312345678'],
    ['20270104_unknown_001.pdf', '*_{caller}_*', ''],
  ]) {
    t.is(callerIn(name, pattern), number, name);
  }
});
