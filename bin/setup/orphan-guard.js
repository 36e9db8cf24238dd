import { spawn } from 'node:child_process';

/**
 * Sends `signal` to `child` when this process ends, even by `kill -9`: a shell waits on a pipe that
 * closes only then.
 * @param {import('node:child_process').ChildProcess} child
 * @param {'INT' | 'KILL'} signal
 */
export function signalOnParentExit(child, signal) {
  if (child.pid === undefined || process.platform === 'win32') return;
  const guard = spawn('/bin/sh', ['-c', `read _; kill -s ${signal} "$0"`, `${child.pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.once('exit', () => guard.kill('SIGKILL'));
}
