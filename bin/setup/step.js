import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { signalOnParentExit } from './orphan-guard.js';

/**
 * Shows `title` on standard error, with a sign of life while `work` lasts.
 * @template T
 * @param {string} title
 * @param {() => Promise<T>} work
 */
export async function step(title, work) {
  const started = Date.now();
  const seconds = () => Math.round((Date.now() - started) / 1000);
  console.error(`${title}…`);
  const ticker = setInterval(() => console.error(`  still working (${seconds()} s)`), 10_000);
  try {
    return await work();
  } finally {
    clearInterval(ticker);
  }
}

/**
 * Runs an installer quietly. If it fails, the error holds the end of its output and `cure`.
 * @param {string} command
 * @param {string[]} args
 * @param {{cure: string, cwd?: string, env?: NodeJS.ProcessEnv}} options
 */
export async function runInstaller(command, args, { cure, ...options }) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output = (output + text).slice(-2000)));
  }
  // Left running, it would go on writing to a folder that the next start fills afresh.
  const end = () => child.kill('SIGKILL');
  process.once('exit', end);
  signalOnParentExit(child, 'KILL');
  const [code] = await once(child, 'close').finally(() => process.off('exit', end));
  if (code !== 0) throw new Error(`${command} failed:\n${output.trim()}\n\n${cure}`);
}
