import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { until } from '../support/wait.js';

/** A pseudo-terminal at `device`. The test plays the modem at its other end. */
export async function plugInModem(t, device) {
  const socat = spawn('socat', [`pty,link=${device},rawer`, 'stdio']);
  const exited = once(socat, 'exit');
  let heard = '';
  socat.stdout.on('data', (bytes) => (heard += bytes));
  function unplug() {
    socat.kill();
    return exited;
  }
  t.teardown(unplug);
  await until(() => existsSync(device));
  return {
    unplug,
    heard: () => heard,
    say: (...lines) => socat.stdin.write(lines.map((line) => `\r\n${line}\r\n`).join('')),
    write: (bytes) => socat.stdin.write(bytes),
  };
}
