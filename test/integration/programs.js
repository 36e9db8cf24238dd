// The other programs that these tests run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addConnection } from '../../core/webhooks/connections.ts';
import { Receiver } from '../support/receiver.js';
import { until } from '../support/wait.js';

export const inProject = (path) => new URL(`../../${path}`, import.meta.url).pathname;

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'cloudpaper-integration-'));
  t.teardown(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a receiver that says `Listening` when it is ready, and stops it after the test. */
export async function startReceiver(t, command, args, env) {
  const child = spawn(command, args, { env: { ...process.env, ...env } });
  t.teardown(() => child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  await until(() => output.stderr.includes('Listening') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(`${command} ended: ${output.stderr}`);
  return output;
}

/** A connection to a free port that the operator allows, for a receiver that the test starts. */
export async function connectFreePort(tenant, events) {
  const { server, url } = await new Receiver().listen(tenant.hub.settings.webhookAllow);
  await once(server.close(), 'close');
  const { id, secret } = await addConnection(tenant.hub, tenant.caller, { name: url, url, events });
  return { id, secret, url, port: new URL(url).port };
}

/** Has a `TestPc` print whatever comes until the test ends. Returns the job ids, as they print. */
export function keepPrinting(t, pc) {
  const printed = [];
  let ended = false;
  const loop = (async () => {
    while (!ended) {
      for (const id of (await pc.poll(1)).body.jobs) {
        await pc.claim(id);
        printed.push(id);
        await pc.report(id, 'done');
      }
    }
  })();
  t.teardown(() => {
    ended = true;
    return loop;
  });
  return printed;
}
