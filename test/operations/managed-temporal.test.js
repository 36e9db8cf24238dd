import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createSecureServer } from 'node:http2';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, Connection } from '@temporalio/client';
import test from 'ava';
import { freePort } from '../../cli/instance/ports.ts';
import { openHub } from '../../core/hub.ts';
import { readSettings } from '../../core/settings.ts';
import { withConnection } from '../../db/connect.ts';
import { migrate } from '../../db/migrate.ts';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';
import { TestTenant } from '../support/tenant.js';
import { until } from '../support/wait.js';
import { makeAuthority } from './authority.js';

const NAMESPACE = 'paper.a1b2c';
const API_KEY = randomBytes(16).toString('hex');
const GRPC_STATUS = { permissionDenied: 7, unavailable: 14, unauthenticated: 16 };
const FORBIDDEN_CALLS = /OperatorService\/|\/(UpdateNamespace|GetSearchAttributes)$/;

const stack = useStack(test);
const directory = mkdtempSync(join(tmpdir(), 'cloudpaper-managed-'));
const children = [];
let env, hub, proxy, temporal, temporalPort, client;

function startProcess(program, args, options) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  Object.assign(child, { log: '', exited: once(child, 'exit') });
  child.stderr.setEncoding('utf8').on('data', (text) => (child.log += text));
  children.push(child);
  return child;
}

const startPart = (name) =>
  startProcess(process.execPath, ['cli/main.ts', name], { env: { ...process.env, ...env } });

/** Each start has a new, empty database. */
function startTemporal(...args) {
  const address = ['--ip', '127.0.0.1', '--port', `${temporalPort}`];
  return startProcess(
    'temporal',
    ['server', 'start-dev', '--headless', '--namespace', NAMESPACE, ...address, ...args],
    { env: { PATH: process.env.PATH, HOME: directory } },
  );
}

/** Behaves like Temporal Cloud: requires a client certificate and the key, and denies operator calls. */
async function startGrpcProxy(tlsOptions) {
  const server = createSecureServer({ ...tlsOptions, requestCert: true });
  let upstream;
  server.on('stream', (stream, headers) => {
    stream.on('error', () => {});
    function reject(status) {
      if (stream.headersSent || stream.destroyed) return stream.destroy();
      const trailers = { 'content-type': 'application/grpc', 'grpc-status': status };
      stream.resume().respond({ ...trailers, 'grpc-message': 'Denied.' }, { endStream: true });
    }
    if (headers.authorization !== `Bearer ${API_KEY}`) return reject(GRPC_STATUS.unauthenticated);
    // Temporal Cloud routes by this header.
    if (headers['temporal-namespace'] !== NAMESPACE || FORBIDDEN_CALLS.test(headers[':path'])) {
      return reject(GRPC_STATUS.permissionDenied);
    }
    if (!upstream || upstream.closed || upstream.destroyed) {
      upstream = connect(`http://127.0.0.1:${temporalPort}`).on('error', () => {});
    }
    const call = stream.pipe(upstream.request({ ...headers, ':scheme': 'http' }));
    let trailers = { 'grpc-status': GRPC_STATUS.unavailable };
    call.on('error', () => {}).on('trailers', (received) => (trailers = received));
    call.on('close', () => stream.headersSent || reject(GRPC_STATUS.unavailable));
    call.on('response', (response) => {
      if (stream.destroyed) return;
      const endStream = 'grpc-status' in response;
      stream.respond(response, { endStream, waitForTrailers: !endStream });
      if (endStream) call.resume();
      else call.pipe(stream).on('wantTrailers', () => stream.sendTrailers(trailers));
    });
    stream.on('close', () => call.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function issueCertificate(name, subjectAltName) {
  mkdirSync(join(directory, name));
  const authority = makeAuthority(join(directory, name));
  authority.issue(subjectAltName, 1);
  return authority;
}

async function checkWorkers(changes) {
  const { lines } = await cloudpaper(['doctor', '--json'], { env: { ...env, ...changes } });
  return lines.find(({ check }) => check === 'workers');
}

const isRunning = (id) =>
  client.workflow
    .getHandle(id)
    .describe()
    .catch(() => false);

test.before(async () => {
  temporalPort = await freePort();
  temporal = startTemporal();
  const connection = Connection.lazy({ address: `127.0.0.1:${temporalPort}` });
  client = new Client({ connection, namespace: NAMESPACE });

  const serverFiles = issueCertificate('server', 'DNS:temporal.test');
  const clientFiles = issueCertificate('client', 'DNS:worker.test');
  proxy = await startGrpcProxy({
    cert: readFileSync(serverFiles.cert),
    key: readFileSync(serverFiles.key),
    ca: readFileSync(clientFiles.ca),
  });
  env = {
    CLOUDPAPER_DATA: directory,
    CLOUDPAPER_PORT: `${await freePort()}`,
    CLOUDPAPER_SEALING_KEY: randomBytes(32).toString('hex'),
    TEMPORAL_ADDRESS: `127.0.0.1:${proxy.address().port}`,
    TEMPORAL_NAMESPACE: NAMESPACE,
    TEMPORAL_API_KEY: API_KEY,
    TEMPORAL_TLS_SERVER_NAME: 'temporal.test',
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: serverFiles.ca,
    TEMPORAL_TLS_CLIENT_CERT_PATH: clientFiles.cert,
    TEMPORAL_TLS_CLIENT_KEY_PATH: clientFiles.key,
  };
});

test.after.always(async () => {
  for (const child of children) child.kill('SIGKILL');
  await Promise.all([...children.map(({ exited }) => exited), hub?.close()]);
  await client.connection.close();
  proxy.close();
  rmSync(directory, { recursive: true, force: true });
});

test.serial(
  'a worker names the missing search attributes, and starts once they exist',
  async (t) => {
    const name = `managed_${randomBytes(6).toString('hex')}`;
    await stack.hub.sql`create database ${stack.hub.sql(name)}`;
    env.DATABASE_URL = new URL(name, stack.hub.settings.databaseUrl).href;
    await withConnection(env.DATABASE_URL, migrate);
    hub = await openHub(readSettings(env, directory), 'test');
    startPart('api');
    const worker = startPart('worker');

    const expected = /Create Tenant and Stage.*Keyword/;
    await until(() => expected.test(worker.log), { seconds: 60 });
    t.regex((await checkWorkers()).detail, expected);

    await client.connection.operatorService.addSearchAttributes({
      namespace: NAMESPACE,
      searchAttributes: { Tenant: 2, Stage: 2 },
    });
    const tenant = await TestTenant.create({ hub }, { limits: { acked_seconds: 0.05 } });
    await tenant.newArchivedItem();
    t.like(await checkWorkers(), { ok: true });
    t.false(worker.log.includes(API_KEY));
  },
);

test.serial('doctor reports a rejected API key', async (t) => {
  const { ok, detail } = await checkWorkers({ TEMPORAL_API_KEY: 'wrong' });
  t.false(ok);
  t.regex(detail, /TEMPORAL_API_KEY/);
});

test.serial('a lost Temporal database is detected without the operator service', async (t) => {
  const tenant = await TestTenant.create({ hub }, { limits: { acked_seconds: 0.05 } });
  const id = await tenant.newItem();
  await until(() => isRunning(id));
  temporal.kill('SIGKILL');
  await temporal.exited;

  // The attributes exist from the start, so they cannot be what reveals the loss.
  startTemporal('--search-attribute', 'Tenant=Keyword', '--search-attribute', 'Stage=Keyword');
  const schedule = client.schedule.getHandle('clean-up');
  t.truthy(await until(() => schedule.describe().catch(() => false)));
  await tenant.ack(id);
  await tenant.itemIn(id, 'archived');
});
