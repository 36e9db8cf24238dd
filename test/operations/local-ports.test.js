import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import test from 'ava';
import { freePort } from '../../cli/instance/ports.ts';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';

const metricsPort = await freePort();
// `up` and its commands must ignore these, even where they are invalid.
const managedTemporal = {
  TEMPORAL_NAMESPACE: 'other',
  TEMPORAL_API_KEY: 'key',
  TEMPORAL_TLS_CLIENT_CERT_PATH: 'absent.pem',
};
const stack = useStack(test, { CLOUDPAPER_METRICS_PORT: `${metricsPort}`, ...managedTemporal });

/** Undefined if the port does not speak HTTP/1. */
async function getStatus(url, headers) {
  try {
    const [response] = await once(request(url, { headers, agent: false }).end(), 'response');
    return response.resume().statusCode;
  } catch {
    return undefined;
  }
}

/** Node's fetch applies the Fetch standard's list of blocked ports, as browsers do. */
function isBlockedInBrowsers(origin) {
  return fetch(origin).then(
    (response) => response.body?.cancel(),
    (error) => error.cause?.message === 'bad port',
  );
}

test('the Temporal UI serves only loopback hosts, and only its own origin', async (t) => {
  const { host, port } = new URL(stack.instance.temporalUi);
  for (const [headers, expected] of [
    [{}, 200],
    [{ origin: `http://${host}` }, 200],
    // Through `ssh -L 9000:127.0.0.1:PORT`.
    [{ host: 'localhost:9000', origin: 'http://localhost:9000' }, 200],
    [{ host: '[::1]:9000' }, 200],
    [{ host: `rebound.example:${port}` }, 403],
    [{ host: `127.0.0.1.rebound.example:${port}` }, 403],
    [{ host: `rebound.example@${host}` }, 403],
    [{ origin: 'http://rebound.example' }, 403],
    [{ origin: 'http://127.0.0.1:1234' }, 403],
    [{ origin: 'null' }, 403],
  ]) {
    for (const path of ['/', '/api/v1/namespaces']) {
      const status = await getStatus(stack.instance.temporalUi + path, headers);
      t.is(status, expected, JSON.stringify(headers));
    }
  }
});

const testOnLinux = process.platform === 'linux' ? test : test.skip;

testOnLinux('no port of the embedded Temporal responds to a rebound page', async (t) => {
  const origins = execFileSync('ss', ['-Hltnp'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(`pid=${stack.instance.pids().temporal},`))
    .map((line) => `http://${line.split(/\s+/)[3]}`);
  t.true(origins.length > 3);
  const exposed = [];
  for (const origin of origins) {
    if (await isBlockedInBrowsers(origin)) continue;
    for (const path of ['/', '/api/v1/namespaces', '/metrics', '/debug/pprof/']) {
      const status = await getStatus(origin + path, { host: 'rebound.example' });
      if (status < 400) exposed.push(origin + path);
    }
  }
  t.deepEqual(exposed, []);
});

test('the metrics are not served under a public name that is not ours', async (t) => {
  const url = `http://127.0.0.1:${metricsPort}`;
  for (const host of ['10.0.0.5:9464', '[fd00::5]', 'localhost', 'api:9464', 'paper.internal']) {
    t.is(await getStatus(`${url}/metrics`, { host }), 200, host);
  }
  t.is(await getStatus(`${url}/metrics`, { host: 'rebound.example' }), 403);
  t.is(await getStatus(`${url}/healthz`, { host: 'rebound.example' }), 200);
});

test('the embedded Temporal ignores the settings for a managed one', async (t) => {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05 } });
  await tenant.newArchivedItem();
  const { lines } = await cloudpaper(['doctor', '--json', '--data', stack.data], {
    env: managedTemporal,
  });
  t.like(
    lines.find(({ check }) => check === 'workers'),
    { ok: true },
  );
});
