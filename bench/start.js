// How long `cloudpaper up` takes to be ready on an existing data folder, launcher included, and
// what each part spends on it. Usage: node bin/run.js bench/start.js [runs]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cpuMs, percentile, timed } from './measure.js';

const runs = Number(process.argv[2] ?? 5);
const data = mkdtempSync(join(tmpdir(), 'cloudpaper-bench-'));

async function startAndStop() {
  const args = ['bin/cloudpaper.js', 'up', '--json', '--data', data, '--port', '0'];
  const launcher = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(launcher, 'exit');
  const failed = exited.then(() => Promise.reject(new Error('`cloudpaper up` did not start')));
  const ready = await timed(() => Promise.race([once(launcher.stdout, 'data'), failed]));

  const figures = { 'ready, by the clock': ready, 'CPU in all': cpuMs(launcher.pid) };
  const processes = JSON.parse(readFileSync(join(data, 'processes.json'), 'utf8'));
  for (const name of ['postgres', 'temporal', 'api', 'worker']) {
    figures[`CPU of ${name}`] = cpuMs(processes[name].pid);
  }
  launcher.kill('SIGINT');
  return { ...figures, 'stopped, by the clock': await timed(() => exited) };
}

try {
  // The first start creates the database.
  await startAndStop();
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await startAndStop());
  for (const name of Object.keys(results[0])) {
    const values = results.map((figures) => figures[name]);
    console.log(`${name.padEnd(22)} ${(percentile(values, 0.5) / 1000).toFixed(2)} s`);
  }
} finally {
  rmSync(data, { recursive: true, force: true });
}
