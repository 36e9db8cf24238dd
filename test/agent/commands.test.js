// These run the one-file build from an empty folder, where there are no packages to find.
import { spawnSync } from 'node:child_process';
import { glob, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import { serviceOn } from '../../agent/service.ts';
import { PastedRequest } from '../../protocol/pairing.ts';
import { until } from '../support/wait.js';
import { agentFile, makePc, scratchFolder } from './pc.js';
import { testScannerOnly } from './sane.js';
import { testWith } from './tools.js';

const qpdf = (...args) => spawnSync('qpdf', args, { encoding: 'utf8' });

test('the one small file prints a sound test page with no hub', async (t) => {
  t.true((await stat(await agentFile())).size < 400_000);
  const pc = await makePc();
  const out = join(scratchFolder(), 'new');
  await pc.command('printer', 'add', 'ラベル', '--folder', out, '--kind', 'label');
  await pc.command('profile', 'add', 'ラベル', '宛名', '--paper', '１００×５０ｍｍ');
  t.like(await pc.command('printer', 'list'), [
    { name: 'ラベル', state: 'idle', profiles: [{ name: 'default' }, { paper: '100x50mm' }] },
  ]);
  await pc.command('self-test', 'ラベル', '--profile', '宛名');
  const page = join(out, (await readdir(out))[0]);
  t.is(qpdf('--check', page).status, 0);
  t.regex(await readFile(page, 'latin1'), /MediaBox \[0 0 283.46 141.73\]/);
});

test('mistakes are named, and change nothing', async (t) => {
  const pc = await makePc();
  const folder = scratchFolder();
  for (const [args, message] of [
    [['printer', 'add', 'a'], /exactly one of/],
    [['printer', 'add', 'a', '--ipp', 'printer'], /must be like ipp:/],
    [['printer', 'add', 'a', '--folder', folder, '--duplex', 'yes'], /duplex: .*long-edge/],
    [['folder', 'add', join(folder, 'absent'), '--inbox', 'a'], /Cannot read the folder/],
    [['folder', 'add', folder, '--inbox', 'a', '--caller-pattern', '*'], /\{caller\}/],
    [['self-test', 'a'], /Nothing is named "a"/],
    [['pair', 'acme'], /must be like https:/],
    [['pair-accept', 'abc'], /copied whole/],
  ]) {
    await t.throwsAsync(pc.command(...args), { message });
  }
  t.deepEqual([await pc.command('printer', 'list'), await pc.command('folder', 'list')], [[], []]);
});

test("the PC's key is private to its user", async (t) => {
  const pc = await makePc();
  const [{ request }] = await pc.command('pair-request', '--name', '経理');
  t.is(PastedRequest.parse(request).name, '経理');
  for (const path of [pc.home, join(pc.home, 'pending-key.json')]) {
    t.is((await stat(path)).mode & 0o077, 0);
  }
});

test('only one agent runs in a home, and a killed one leaves no lock', async (t) => {
  const pc = await makePc();
  const first = pc.start('run');
  await until(() => first.log().includes('not paired'));
  await t.throwsAsync(pc.command('run'), { message: /already running/ });
  await first.stop('SIGKILL');
  const second = pc.start('run');
  await until(() => second.log().includes('not paired'));
  t.is((await second.stop()).status, 0);
});

testWith('scanimage')(
  "SANE's test scanner gives one PDF, from the glass or the feeder",
  async (t) => {
    for (const [options, pages] of [
      [['--mode', 'Color'], 1],
      [['--source', 'Automatic Document Feeder'], 10],
    ]) {
      const pc = await makePc({ env: testScannerOnly() });
      const [{ device }] = await pc.command('scanner', 'find');
      const basics = ['--device', device, '--inbox', 'a', '--resolution', '100'];
      await pc.command('scanner', 'add', 'desk', ...basics, ...options);
      t.deepEqual(await pc.command('scan', 'desk'), [{ pages }]);
      const [file, ...others] = await Array.fromAsync(glob(join(pc.home, 'scans/*/*')));
      t.deepEqual(others, []);
      t.is(qpdf('--check', file).status, 0);
      t.is(qpdf('--show-npages', file).stdout, `${pages}\n`);
    }
  },
);

test('service definitions keep an awkward path as one word', (t) => {
  const command = ['/bin/node', '/home/経理 & 100%/$a.mjs', 'run'];
  const text = (platform) =>
    serviceOn(platform, { command, home: '/h', user: { username: 'u', uid: 1000 } }).text;
  t.true(text('linux').includes('ExecStart="/bin/node" "/home/経理 & 100%%/$$a.mjs" "run"\n'));
  t.true(text('darwin').includes('<string>/home/経理 &#38; 100%/$a.mjs</string>'));
  t.true(text('win32').includes('&#34;/home/経理 &#38; 100%/$a.mjs&#34;'));
});
