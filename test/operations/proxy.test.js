// The `.test` hosts exist only in the proxy's routes, which lead to this test's loopback servers.
import '../support/loopback-only.js';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import test from 'ava';
import { S3Storage } from '../../storage/s3.ts';
import { makePc } from '../agent/pc.js';
import { inProject, scratchFolder } from '../integration/programs.js';
import { cloudpaper } from '../support/instance.js';
import { listenOnLoopback, LOOPBACK_ONLY_ENV, startProxy } from '../support/proxy.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { makeAuthority } from './authority.js';

const stack = useStack(test);

function createDataDirectory(t, settings) {
  const directory = scratchFolder(t);
  writeFileSync(join(directory, 'cloudpaper.env'), settings);
  return directory;
}

/** A TLS reverse proxy for `tenant`, with a certificate for hub.test. */
async function startTlsFrontend(t, tenant) {
  const authority = makeAuthority(scratchFolder(t));
  authority.issue('DNS:hub.test', 1);
  const { host, port } = new URL(tenant.url);
  const options = { cert: readFileSync(authority.cert), key: readFileSync(authority.key) };
  const server = https.createServer(options, (request, response) => {
    const { method, url: path, headers } = request;
    const upstream = http.request({
      host: '127.0.0.1',
      port,
      method,
      path,
      headers: { ...headers, host },
    });
    upstream.on('error', () => response.destroy());
    upstream.on('response', (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    response.on('close', () => upstream.destroy());
    request.pipe(upstream);
  });
  return { port: await listenOnLoopback(t, server), ca: authority.ca };
}

test('set-up downloads use the proxy in cloudpaper.env', async (t) => {
  const proxy = await startProxy(t);
  const data = createDataDirectory(t, `HTTPS_PROXY=${proxy.url}\n`);
  const args = [inProject('bin/cloudpaper.js'), 'setup', '--data', data];
  // With no conda on PATH, the first download is micromamba.
  const env = { ...LOOPBACK_ONLY_ENV, PATH: data, CLOUDPAPER_CACHE: join(data, 'cache') };
  const { stderr } = await t.throwsAsync(promisify(execFile)(process.execPath, args, { env }));
  t.deepEqual(proxy.requests, ['CONNECT github.com:443']);
  t.regex(stderr, /Proxy response \(403\)/);
});

test('an agent pairs through the proxy, and its service keeps that proxy', async (t) => {
  const tenant = await stack.tenant();
  const frontend = await startTlsFrontend(t, tenant);
  const proxy = await startProxy(t, { 'hub.test:443': frontend.port });
  // Stubs keep the machine's own service manager out of it.
  const stubDirectory = scratchFolder(t);
  for (const name of ['systemctl', 'launchctl']) {
    writeFileSync(join(stubDirectory, name), '#!/bin/sh\n', { mode: 0o755 });
  }
  const env = {
    ...LOOPBACK_ONLY_ENV,
    HOME: stubDirectory,
    PATH: stubDirectory,
    https_proxy: proxy.url,
  };
  const asNonRoot =
    'import os from "node:os"; import { syncBuiltinESMExports } from "node:module"; os.userInfo = () => ({ username: "test", uid: 1000 }); syncBuiltinESMExports();';
  const pc = await makePc({ env, nodeArgs: ['--import', `data:text/javascript,${asNonRoot}`] });
  mkdirSync(pc.home);
  writeFileSync(join(pc.home, 'ca.pem'), readFileSync(frontend.ca));

  const pairing = pc.start('pair', 'https://hub.test');
  const { code } = await Promise.race([
    until(() => pairing.lines()[0], { seconds: 30 }),
    pairing.ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  await tenant.post(`/pairings/${code}/approve`, { approved_by: 'tester' });
  t.is((await pairing.ended).status, 0);

  const [definition] = await pc.command('service', 'show');
  if (!definition.path.startsWith(stubDirectory)) return t.fail(definition.path);
  await pc.command('service', 'install');
  t.notRegex(readFileSync(definition.path, 'utf8'), /office/);
  t.is(statSync(join(pc.home, 'proxy.json')).mode & 0o777, 0o600);

  delete env.https_proxy;
  proxy.requests.length = 0;
  const agent = pc.start('run');
  await until(() => agent.log().includes('connected to'));
  await agent.stop();
  t.deepEqual([...new Set(proxy.requests)], ['CONNECT hub.test:443']);

  await pc.command('service', 'uninstall');
  t.false(existsSync(join(pc.home, 'proxy.json')));
});

test('client commands use the proxy, but not for *.localhost', async (t) => {
  const tenant = await stack.tenant();
  const frontend = await startTlsFrontend(t, tenant);
  const proxy = await startProxy(t, { 'hub.test:443': frontend.port });
  const env = {
    ...LOOPBACK_ONLY_ENV,
    CLOUDPAPER_DATA: createDataDirectory(t, `HTTP_PROXY=${proxy.url}\n`),
    CLOUDPAPER_KEY: tenant.key,
    NODE_EXTRA_CA_CERTS: frontend.ca,
  };
  for (const url of [tenant.url, 'https://hub.test']) {
    const args = ['upload', '--url', url, '--inbox', 'inbox', inProject('samples/invoice.jpg')];
    const { code, stderr } = await cloudpaper(args, { env });
    t.is(code, 0, stderr);
  }
  t.deepEqual([...new Set(proxy.requests)], ['CONNECT hub.test:443']);
});

test('doctor reaches a loopback API and Temporal directly', async (t) => {
  const proxy = await startProxy(t);
  const env = { ...LOOPBACK_ONLY_ENV, http_proxy: proxy.url, https_proxy: proxy.url };
  const { stdout } = await cloudpaper(['doctor', '--data', process.env.CLOUDPAPER_TEST_DATA], {
    env,
  });
  t.deepEqual(proxy.requests, []);
  t.regex(stdout, /seen lately by Temporal/);
});

test.serial(
  'S3 uses the proxy, also for a body large enough for Expect: 100-continue',
  async (t) => {
    let storedObject;
    const store = http.createServer(async (request, response) => {
      if (request.method === 'GET') return response.end(storedObject);
      storedObject = await buffer(request);
      response.end();
    });
    const proxy = await startProxy(t, { 's3.test:80': await listenOnLoopback(t, store) });
    const env = { http_proxy: proxy.url, AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' };
    Object.assign(process.env, env);
    t.teardown(() => Object.keys(env).forEach((name) => delete process.env[name]));

    const directory = scratchFolder(t);
    const settings = { bucket: 'documents', region: 'us-east-1', endpoint: 'http://s3.test' };
    const storage = new S3Storage(settings, directory);
    const [owner, bytes] = [{ tenantId: 'tenant', id: 'item' }, Buffer.alloc(3 * 2 ** 20, 'a')];
    writeFileSync(join(directory, 'file'), bytes);
    await storage.put(owner, 'file', join(directory, 'file'));
    t.true(bytes.equals(await buffer(await storage.read(owner, 'file'))));
    t.deepEqual(proxy.requests, ['PUT s3.test:80', 'GET s3.test:80']);
  },
);
