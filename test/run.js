// `npm test`: provides the OCR models and one shared instance, then runs ava with any arguments given.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Instance } from './support/instance.js';

process.env.CLOUDPAPER_MODELS ||= execFileSync(process.execPath, ['test/ocr/provide-models.js'], {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
}).trim();

const instance = new Instance({ CLOUDPAPER_LOG_LEVEL: 'warn' });
try {
  await instance.start();
  const env = { ...process.env, CLOUDPAPER_TEST_DATA: instance.data };
  const [code] = await once(spawn('ava', process.argv.slice(2), { env, stdio: 'inherit' }), 'exit');
  if (code !== 0) console.error(`The shared instance's log ends:\n${instance.log.slice(-6000)}`);
  process.exitCode = code ?? 1;
} finally {
  await instance.remove();
}
