// From a PC's folders, scanner and modem, through a real agent, to a real hub.
import { open, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { sha256 } from '../../protocol/keys.ts';
import { makePdf, makePng, makeTiff } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { plugInModem } from './modem.js';
import { openOffice } from './office.js';
import { scratchFolder } from './pc.js';
import { testScannerOnly } from './sane.js';
import { testWith } from './tools.js';

const stack = useStack(test);
const QUICK = ['--settle', '0'];

const pdfsIn = async (folder) => (await readdir(folder)).filter((name) => name.endsWith('.pdf'));
const emptied = (folder) =>
  until(async () => (await pdfsIn(folder)).length === 0, { seconds: 240 });

async function drop(folder, count) {
  const files = Array.from({ length: count }, () => makePdf());
  await Promise.all(files.map((bytes, index) => writeFile(join(folder, `${index}.pdf`), bytes)));
  return files.map(sha256).sort();
}

/** The API lists only the oldest 200. */
async function storedHashes({ hub, id }) {
  const rows = await hub.sql`select sha256 from items where tenant_id = ${id}`;
  return rows.map((row) => row.sha256).sort();
}

test('files written slowly, with a pause, or page by page each arrive whole and once', async (t) => {
  const office = await openOffice(t, await stack.tenant());
  const [hasty, patient] = [await office.addFolder(...QUICK), await office.addFolder()];

  async function slowly() {
    const bytes = makePdf({ padToBytes: 20_000 });
    const file = await open(join(hasty, 'slow.pdf'), 'w');
    for (let at = 0; at < bytes.length; at += 1000) {
      await file.write(bytes.subarray(at, at + 1000));
      await sleep(200);
    }
    await file.close();
    return bytes;
  }
  async function withPause() {
    const bytes = makePdf();
    await writeFile(join(hasty, 'pause.pdf'), bytes.subarray(0, 300));
    await until(() => office.agent.log().includes('pause.pdf: it is not complete yet'));
    await writeFile(join(hasty, 'pause.pdf'), bytes.subarray(300), { flag: 'a' });
    return bytes;
  }
  async function pageByPage() {
    let bytes;
    for (let pages = 1; pages <= 3; pages++) {
      await writeFile(join(patient, 'pages.pdf'), (bytes = makePdf({ pages })));
      await sleep(1500);
    }
    return bytes;
  }

  const written = await Promise.all([slowly(), withPause(), pageByPage()]);
  await Promise.all([emptied(hasty), emptied(patient)]);
  t.deepEqual(await storedHashes(office.tenant), written.map(sha256).sort());
});

test('a backlog waits on the PC, and drains without stopping the inbox', async (t) => {
  const office = await openOffice(t, await stack.tenant());
  const folder = await office.addFolder(...QUICK);
  const hashes = await drop(folder, 30);
  await until(() => office.agent.log().includes('allowance is used up'));
  t.is((await pdfsIn(folder)).length, 10);
  await emptied(folder);
  t.deepEqual(await storedHashes(office.tenant), hashes);
  t.like((await office.tenant.get('/inboxes')).inboxes, [{ paused: false }]);
});

test('500 files dropped at once arrive once each, across a crash', async (t) => {
  const office = await openOffice(t, await stack.tenant({ plan: 'bulk' }));
  const folder = await office.addFolder(...QUICK);
  const hashes = await drop(folder, 500);
  await office.items(50);
  await office.agent.stop('SIGKILL');
  office.start();
  await emptied(folder);
  t.deepEqual(await storedHashes(office.tenant), hashes);
  t.is((await pdfsIn(join(folder, 'sent'))).length, 500);
});

test('a fax waits while its inbox is paused, and arrives with its source and caller', async (t) => {
  const office = await openOffice(t, await stack.tenant());
  await office.tenant.post('/inboxes/inbox/pause', {});
  const options = ['--name', '受信 FAX', '--kind', 'fax', '--caller-pattern', '{caller}_*'];
  const folder = await office.addFolder(...QUICK, ...options);
  const bytes = await makeTiff({ pages: 2 });
  const filename = '03-1234-5678_注文 #1&2+3%.tif';
  await writeFile(join(folder, filename), bytes);
  await until(() => office.agent.log().includes('is paused'));

  await office.tenant.post('/inboxes/inbox/resume', {});
  const expected = { filename, source: '受信 FAX', kind: 'fax', caller: '0312345678' };
  t.like(await office.items(1), [{ ...expected, mime: 'image/tiff', sha256: sha256(bytes) }]);
});

test("a file that the hub refuses is set aside with the hub's reason", async (t) => {
  const office = await openOffice(t, await stack.tenant());
  const folder = await office.addFolder(...QUICK);
  // The agent knows a PNG by four bytes of its signature, and the hub by all eight.
  await writeFile(join(folder, 'mangled.png'), (await makePng()).fill(0x0a, 4, 8));
  const path = join(folder, 'refused', 'mangled.png.reason.txt');
  t.regex(await until(() => readFile(path, 'utf8').catch(() => {})), /\(unsupported\)/);
});

testWith('scanimage')('a scan reaches the inbox', async (t) => {
  const office = await openOffice(t, await stack.tenant(), { env: testScannerOnly() });
  await office.pc.command('scanner', 'add', 'desk', '--device', 'test:0', '--inbox', 'inbox');
  await office.pc.command('scan', 'desk');
  t.like(await office.items(1), [{ source: 'desk', kind: 'scan', mime: 'application/pdf' }]);
});

testWith('socat')(
  'a call that the hub cannot take yet survives a crash, and arrives',
  async (t) => {
    const office = await openOffice(t, await stack.tenant());
    const device = join(scratchFolder(), 'modem');
    const modem = await plugInModem(t, device);
    await office.pc.command('modem', 'add', '代表', '--device', device);
    await until(() => modem.heard().includes('AT+VCID=1'));
    await office.tenant.post('/pause', {});
    modem.say('OK', 'RING', 'DATE = 0104', 'TIME = 0930', 'NMBR = 0312345678', 'RING');
    await until(() => office.agent.log().includes('sending calls'));
    await office.agent.stop('SIGKILL');

    await office.tenant.post('/resume', {});
    office.start();
    const calls = await until(async () => {
      const { calls } = await office.tenant.get('/calls');
      return calls.length > 0 && calls;
    });
    t.like(calls, { length: 1, 0: { line: '代表', number: '0312345678', reason: '' } });
  },
);
