// Names are resolved by a stub, and the proxy maps its targets to this test's loopback servers.
import '../support/loopback-only.js';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import tls from 'node:tls';
import test from 'ava';
import { Courier } from '../../core/webhooks/courier.ts';
import { makeAuthority } from '../operations/authority.js';
import { listenOnLoopback, startProxy } from '../support/proxy.js';

const HOSTNAME = 'hooks.example.com';
const [PUBLIC_IPV4, PUBLIC_IPV6] = ['93.184.215.14', '2606:2800:21f::1'];

const directory = mkdtempSync(join(tmpdir(), 'cloudpaper-proxy-'));
test.after.always(() => rmSync(directory, { recursive: true }));
const authority = makeAuthority(directory);
authority.issue(`DNS:${HOSTNAME}`, 1);
tls.setDefaultCACertificates([readFileSync(authority.ca, 'utf8')]);

async function startReceiver(t) {
  const requests = [];
  const options = { cert: readFileSync(authority.cert), key: readFileSync(authority.key) };
  const server = https.createServer(options, ({ socket, headers }, response) => {
    requests.push([socket.servername, headers.host, headers['proxy-authorization']]);
    response.end();
  });
  return { port: await listenOnLoopback(t, server), requests };
}

/** Makes one attempt and returns its `error`. Without `addresses`, the name does not resolve. */
async function sendWebhook(t, env, { addresses, url, timeoutSeconds = 30, ...policy }) {
  const resolve = async () => {
    if (!addresses) throw Object.assign(new Error(), { code: 'ENOTFOUND' });
    return addresses.map((address) => ({ address, family: net.isIP(address) }));
  };
  const defaults = { publicUrl: new URL('http://localhost'), webhookAllow: [] };
  const courier = new Courier({ ...defaults, ...policy }, resolve, env);
  t.teardown(() => courier.close());
  url ??= `https://${HOSTNAME}/hook`;
  return (await courier.post({ url, headers: {}, body: '{}', timeoutSeconds })).error;
}

test('the tunnel goes to the checked address, with the hostname in SNI and Host', async (t) => {
  const receiver = await startReceiver(t);
  const proxy = await startProxy(t, { [`${PUBLIC_IPV4}:443`]: receiver.port });
  const env = { HTTPS_PROXY: proxy.url };
  t.is(await sendWebhook(t, env, { addresses: [PUBLIC_IPV4] }), null);
  t.deepEqual(proxy.requests, [`CONNECT ${PUBLIC_IPV4}:443`]);
  t.deepEqual(receiver.requests, [[HOSTNAME, HOSTNAME, undefined]]);

  const url = 'https://other.example.com/';
  const error = await sendWebhook(t, env, { addresses: [PUBLIC_IPV4], url });
  t.is(receiver.requests.length, 1);
  t.is(error, 'ERR_TLS_CERT_ALTNAME_INVALID');
});

test('the next checked address is tried when the proxy cannot reach one', async (t) => {
  const routes = { [`[${PUBLIC_IPV6}]:443`]: (await startReceiver(t)).port };
  const proxy = await startProxy(t, routes, { rejectStatus: 502 });
  const env = { https_proxy: proxy.url };
  t.is(await sendWebhook(t, env, { addresses: [PUBLIC_IPV4, PUBLIC_IPV6] }), null);
  t.is(await sendWebhook(t, env, { addresses: [PUBLIC_IPV4] }), 'proxy_upstream_failed');
});

test('a name with a private address never reaches the proxy, in either mode', async (t) => {
  const proxy = await startProxy(t);
  for (const webhookProxyConnect of ['address', 'hostname']) {
    const options = { addresses: [PUBLIC_IPV4, '127.0.0.1'], webhookProxyConnect };
    t.is(await sendWebhook(t, { HTTPS_PROXY: proxy.url }, options), 'private_address');
  }
  t.deepEqual(proxy.requests, []);
});

test('only the operator can let the proxy resolve names', async (t) => {
  const proxy = await startProxy(t, { [`${HOSTNAME}:443`]: (await startReceiver(t)).port });
  const env = { HTTPS_PROXY: proxy.url };
  t.is(await sendWebhook(t, env, {}), 'proxy_needs_local_dns');
  t.is(await sendWebhook(t, env, { addresses: [PUBLIC_IPV4] }), 'proxy_rejected_ip_address');
  for (const addresses of [undefined, [PUBLIC_IPV4]]) {
    t.is(await sendWebhook(t, env, { addresses, webhookProxyConnect: 'hostname' }), null);
  }
});

test('an attempt names what is wrong with the proxy', async (t) => {
  const send = (proxyUrl, options) =>
    sendWebhook(t, { HTTPS_PROXY: proxyUrl }, { addresses: [PUBLIC_IPV4], ...options });
  const proxy = await startProxy(t);
  t.is(await send(proxy.host), 'proxy_auth_failed');
  t.is(await send(proxy.url, { webhookProxyConnect: 'hostname' }), 'proxy_rejected');
  const closingPort = await listenOnLoopback(
    t,
    net.createServer((socket) => socket.destroy()),
  );
  t.is(await send(`127.0.0.1:${closingPort}`), 'proxy_unreachable');
  const silentPort = await listenOnLoopback(t, net.createServer());
  t.is(await send(`127.0.0.1:${silentPort}`, { timeoutSeconds: 0.2 }), 'timeout');
});

test('exempt origins use the proxy by name, except for loopback and NO_PROXY', async (t) => {
  const port = await listenOnLoopback(
    t,
    http.createServer((_, response) => response.end()),
  );
  const proxy = await startProxy(t, { 'erp.test:80': port });
  const env = { HTTP_PROXY: proxy.url, NO_PROXY: 'office.test, 192.0.2.0/24' };
  const send = (url) => sendWebhook(t, env, { url, webhookAllow: [url] });
  t.is(await send('http://erp.test'), null);
  t.is(await send(`http://127.0.0.1:${port}`), null);
  t.is(await send('http://erp.office.test'), 'EDIRECT');
  t.is(await send('http://192.0.2.7'), 'EDIRECT');
  t.deepEqual(proxy.requests, ['POST erp.test:80']);
  const options = { url: 'http://erp.test', webhookAllow: ['http://erp.test'] };
  t.is(await sendWebhook(t, { HTTP_PROXY: proxy.host }, options), 'proxy_auth_failed');
});
