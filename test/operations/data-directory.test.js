// An operator's mistakes with the data directory.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ava from 'ava';
import { makePdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';

const stack = useStack(ava, {});
const test = ava.serial;
const tempDirectory = fs.mkdtempSync(join(tmpdir(), 'cloudpaper-mistakes-'));
const backupFile = join(tempDirectory, 'nightly.tar');
ava.after.always(() => fs.rmSync(tempDirectory, { recursive: true, force: true }));

const getPath = (name) => join(stack.data, name);
const runCommand = (args, { data = stack.data, env } = {}) =>
  cloudpaper([...args, '--json', '--data', data], { env, timeout: 60_000 });
const UP = ['up', '--port', '0'];

const documentBytes = makePdf();
let tenant, receiver, itemId;

/** Moves an entry of the data directory away, and returns the function that moves it back. */
function moveAway(name) {
  fs.renameSync(getPath(name), join(tempDirectory, name));
  return () => fs.renameSync(join(tempDirectory, name), getPath(name));
}

async function assertInstanceWorks(t, secret = receiver.secret) {
  await stack.restart();
  t.deepEqual((await tenant.api('GET', `/items/${itemId}/file`)).bytes, documentBytes);
  await receiver.event('item.received', { item_id: await tenant.newItem() });
  t.true(receiver.verifies(receiver.requests.at(-1), secret));
  await stack.instance.stop();
}

test('without its documents, a backup keeps the earlier one, and doctor fails', async (t) => {
  tenant = await stack.tenant();
  receiver = await tenant.connect();
  itemId = await tenant.newItem(documentBytes);
  t.is((await runCommand(['backup', backupFile])).code, 0);
  const completeBackup = fs.readFileSync(backupFile);

  const moveBack = moveAway('documents');
  const backup = await runCommand(['backup', backupFile]);
  const doctor = await runCommand(['doctor']);
  t.true(fs.readFileSync(backupFile).equals(completeBackup));
  t.false(fs.existsSync(getPath('documents')));
  moveBack();
  t.is(backup.code, 1);
  t.regex(backup.stderr, new RegExp(`nightly.tar is unchanged.*${itemId}`));
  t.is(doctor.code, 1);
  t.regex(doctor.lines.find(({ check }) => check === 'documents').detail, /does not exist/);

  const data = join(tempDirectory, 'restored');
  const restore = await runCommand(['restore', `${backupFile}.incomplete`], { data });
  t.is(restore.code, 1);
  t.regex(restore.stderr, new RegExp(`lacks the files of 1 items: ${itemId}`));
});

test("a backup replaces neither another instance's backup nor any other file", async (t) => {
  const env = { CLOUDPAPER_SEALING_KEY: 'ab'.repeat(32) };
  t.regex((await runCommand(['backup', backupFile], { env })).stderr, /another sealing key/);
  t.regex((await runCommand(['backup', getPath('secrets.json')])).stderr, /not a backup/);
  t.is((await runCommand(['backup', backupFile])).code, 0);
});

test('commands on a copy of a running instance never reach that instance', async (t) => {
  const data = join(tempDirectory, 'copy');
  fs.mkdirSync(data);
  const names = ['secrets.json', 'settings.json', 'processes.json'];
  execFileSync('cp', ['-a', ...names.map(getPath), data]);

  const change = await runCommand(['tenant', 'set', tenant.ref, '--state', 'suspended'], { data });
  t.is((await tenant.get('/tenant')).access, 'full');
  t.regex(change.stderr, /No instance is running on .*copy/);
  t.is((await runCommand(['doctor'], { data })).code, 1);

  const link = join(tempDirectory, 'link');
  fs.symlinkSync(stack.data, link);
  t.is((await runCommand(['tenant', 'list'], { data: link })).code, 0);
});

test('a missing secrets.json is restored from the last settings', async (t) => {
  await stack.instance.stop();
  const secrets = fs.readFileSync(getPath('secrets.json'), 'utf8');
  fs.rmSync(getPath('secrets.json'));
  await assertInstanceWorks(t);
  t.is(fs.readFileSync(getPath('secrets.json'), 'utf8'), secrets);
});

test('no new database is created where one is missing', async (t) => {
  const moveBack = moveAway('postgres');
  const { stderr } = await runCommand(UP);
  t.false(fs.existsSync(getPath('postgres')));
  moveBack();
  t.regex(stderr, /holds no database/);
});

test("after a start with another instance's secrets, `recover` finds the key", async (t) => {
  const foreignSecrets = { sealingKey: 'ab'.repeat(32), postgresPassword: 'cd'.repeat(32) };
  const { sealingKey } = JSON.parse(fs.readFileSync(getPath('secrets.json')));
  fs.writeFileSync(getPath('secrets.json'), JSON.stringify(foreignSecrets));
  t.regex((await runCommand(UP)).stderr, /cloudpaper recover/);
  t.deepEqual((await runCommand(['recover'])).lines, [{ sealing_key: 'recovered' }]);
  t.like(JSON.parse(fs.readFileSync(getPath('secrets.json'))), { sealingKey });
});

function deleteAllSecrets() {
  for (const path of fs.globSync(getPath('{secrets,settings}*.json'))) fs.rmSync(path);
}

test('with no copy left, no secrets are generated, and a backup supplies the key', async (t) => {
  deleteAllSecrets();
  t.regex((await runCommand(UP)).stderr, /secrets.json is missing.*cloudpaper recover/);
  t.regex((await runCommand(['recover'])).stderr, /--backup.*--new-key/);
  t.false(fs.existsSync(getPath('secrets.json')));

  const { lines } = await runCommand(['recover', '--backup', backupFile, '--new-key']);
  t.deepEqual(lines, [{ sealing_key: 'recovered' }], 'a key that is found is never replaced');
  await assertInstanceWorks(t);
});

test('with no backup either, a new key keeps the documents', async (t) => {
  deleteAllSecrets();
  const { lines } = await runCommand(['recover', '--new-key']);
  t.like(lines, [{ sealing_key: 'replaced' }, { tenant: tenant.ref, connection: 'receiver 1' }]);
  await assertInstanceWorks(t, lines[1].secret);
});
