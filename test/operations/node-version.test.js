import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { buildAgent } from '../../agent/build.ts';
import { inProject, scratchFolder } from '../integration/programs.js';

const REPORT_NODE_24 =
  'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "24.0.0" })';

function assertRejectsOldNode(t, script) {
  const args = ['--import', REPORT_NODE_24, script, '--help'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  t.deepEqual({ status, stdout }, { status: 1, stdout: '' });
  t.regex(stderr, /^Cloud Paper requires Node 26 or later[^\n]*\n$/);
}

for (const script of ['bin/cloudpaper.js', 'bin/run.js', 'bin/prepare.js']) {
  test(`${script} rejects an old Node in one line`, (t) => {
    assertRejectsOldNode(t, inProject(script));
  });
}

test('the agent bundle rejects an old Node in one line', async (t) => {
  const script = join(scratchFolder(t), 'agent.mjs');
  writeFileSync(script, await buildAgent());
  assertRejectsOldNode(t, script);
});
