import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import { createApp } from '../../api/app.ts';
import { createLog } from '../../core/log.ts';
import { scratchFolder } from '../agent/pc.js';
import { http } from '../support/http.js';
import { useStack } from '../support/stack.js';
import { Member } from './member.js';

const stack = useStack(test);

/** A tenant at an API of this test's own, as behind a proxy that ends TLS. */
async function behindProxy(t, panel) {
  const settings = { ...stack.hub.settings, publicUrl: new URL('https://localhost') };
  const hub = { ...stack.hub, settings, log: createLog('test', 'silent') };
  const server = createApp(hub, new AbortController().signal, { panel }).listen(0, '127.0.0.1');
  t.teardown(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const tenant = await stack.tenant();
  return Object.assign(tenant, { url: `http://${tenant.ref}.localhost:${server.address().port}` });
}

async function smallSite() {
  const folder = scratchFolder();
  await mkdir(join(folder, 'assets'));
  await writeFile(join(folder, 'index.html'), '__NONCE__');
  await writeFile(join(folder, 'assets/app.js'), 'run();');
  return folder;
}

const visit = (tenant, path) =>
  http('GET', tenant.url + path, { headers: { Accept: 'text/html' } });

test('under https the cookie is secure, and bound to its host', async (t) => {
  const tenant = await behindProxy(t);
  const owner = new Member(tenant, 'owner@example.com');
  const { headers } = await owner.redeem(tenant.ownerUrl);
  t.regex(headers.get('set-cookie'), /^__Host-cloudpaper=\w+; path=\/; .*; secure; httponly$/);
  t.true(await owner.isSignedIn());
});

test("each page has a nonce of its own, and a wrong API path is still the API's 404", async (t) => {
  const tenant = await behindProxy(t, smallSite);
  const pages = [await visit(tenant, '/'), await visit(tenant, '/documents/itm_1')];
  for (const { headers, bytes } of pages) {
    t.true(headers.get('content-security-policy').includes(`'nonce-${bytes}'`));
  }
  t.notDeepEqual(pages[0].bytes, pages[1].bytes);
  t.is(`${(await visit(tenant, '/assets/app.js')).bytes}`, 'run();');
  for (const path of ['/api/v1/none', '/panel/api/none', '/assets/none.js']) {
    t.like(await visit(tenant, path), { status: 404, body: { error: 'No such route.' } });
  }
});

test('a failed build leaves the API working, and the next visit builds again', async (t) => {
  let builds = 0;
  const tenant = await behindProxy(t, () =>
    ++builds === 1 ? Promise.reject(new Error('No disk')) : smallSite(),
  );
  t.is((await tenant.api('GET', '/tenant')).status, 200);
  t.is(builds, 0);
  t.regex((await visit(tenant, '/')).body.error, /could not be built/);
  t.is((await visit(tenant, '/')).status, 200);
  await visit(tenant, '/');
  t.is(builds, 2);
});
