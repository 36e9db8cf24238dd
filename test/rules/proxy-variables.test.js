import '../support/loopback-only.js';
import { once } from 'node:events';
import http from 'node:http';
import test from 'ava';
import { getProxyEnvironment } from '../../network/proxy.js';
import { startProxy } from '../support/proxy.js';

test('the first source wins for each variable, in either case', (t) => {
  const file = { https_proxy: 'http://file:1', HTTP_PROXY: 'file:2', no_proxy: 'a.test *' };
  t.deepEqual(getProxyEnvironment([{ HTTPS_PROXY: 'env:1', http_proxy: '' }, file]), {
    https_proxy: 'http://env:1/',
    http_proxy: 'http://file:2/',
    no_proxy: '*',
  });
  t.is(getProxyEnvironment([{ NO_PROXY: 'a.test' }]), undefined);
});

test('normalizing twice changes nothing, as each child process does it again', (t) => {
  const variables = {
    HTTP_PROXY: 'u:p%40@proxy:1',
    NO_PROXY: '*.a.test,10.0.0.0/9,[fd00::1],b:80',
  };
  const normalized = getProxyEnvironment([variables]);
  t.deepEqual(getProxyEnvironment([normalized]), normalized);
});

test('an invalid proxy URL is an error that does not quote the password', (t) => {
  for (const value of ['socks5://u:secret@proxy:1', 'u:secret%@proxy', 'http://u:1/secret@proxy']) {
    const { message } = t.throws(() => getProxyEnvironment([{ https_proxy: value }]));
    t.regex(message, /^HTTPS_PROXY must be/);
    t.notRegex(message, /secret/);
  }
});

test("Node's agents bypass the proxy for subdomains and CIDR ranges", async (t) => {
  const proxy = await startProxy(t);
  const variables = { HTTP_PROXY: proxy.url, NO_PROXY: 'Office.test; 192.0.2.128/25' };
  const agent = new http.Agent({ proxyEnv: getProxyEnvironment([variables]) });
  const direct = ['office.test', 'a.office.test', '192.0.2.128', '192.0.2.255'];
  const proxied = ['backoffice.test', '192.0.2.127'];
  for (const host of direct) {
    await t.throwsAsync(once(http.get({ host, agent }), 'response'), { code: 'EDIRECT' });
  }
  for (const host of proxied) (await once(http.get({ host, agent }), 'response'))[0].resume();
  t.deepEqual(
    proxy.requests,
    proxied.map((host) => `GET ${host}:80`),
  );
});
