import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import test from 'ava';
import * as fc from 'fast-check';
import { SignatureError, takeItem, verifyWebhook, webhookListener } from '../../client/index.ts';
import { signedHeaders } from '../../core/webhooks/signatures.ts';
import { makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { now } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { connectFreePort, inProject, scratchFolder, startReceiver } from './programs.js';

const stack = useStack(test);
const SECRET = 'whs_example';

const sign = (secret, body, timestamp = now()) =>
  signedHeaders(secret, { id: 'dlv_1', event: 'connection.test', body, timestamp });

const post = async (url, headers, body) => (await http('POST', url, { headers, body })).status;

async function serve(t, port, listener) {
  const server = createServer(listener).listen(port, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('any signed body verifies, and none with a byte changed', async (t) => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (message, place) => {
    const body = JSON.stringify({ message });
    const headers = new Headers(sign(SECRET, body));
    t.deepEqual(verifyWebhook(SECRET, headers, body), { message });
    const changed = Buffer.from(body);
    changed[place % changed.length] ^= 1;
    t.throws(() => verifyWebhook(SECRET, headers, changed), { instanceOf: SignatureError });
  });
  await fc.assert(property, { seed: 1 });
});

test('a wrong secret, an old or future time and a missing secret are refused', (t) => {
  const verify = (headers, secret = SECRET) => verifyWebhook(secret, new Headers(headers), '{}');
  t.throws(() => verify(sign('whs_other', '{}')), { message: /signature/ });
  t.throws(() => verify({}), { message: /signature/ });
  t.throws(() => verify(sign(SECRET, '{}', now() - 400)), { message: /timestamp/ });
  t.throws(() => verify(sign(SECRET, '{}', now() + 400)), { message: /timestamp/ });
  t.throws(() => verify(sign('', '{}'), ''), { message: /secret is missing/ });
});

test("the webhook page's sample signature is the server's", (t) => {
  const headers = sign(SECRET, '{"event":"connection.test"}', 1_760_000_000);
  const page = readFileSync(inProject('docs/webhooks.md'), 'utf8');
  t.true(page.includes(headers['X-CloudPaper-Signature']));
});

test('an item is acked only after its handler has kept it', async (t) => {
  const tenant = await stack.tenant({ limits: { retry_seconds: [0.05] } });
  const { secret, port } = await connectFreePort(tenant, ['item.received']);
  const [seen, errors] = [[], []];
  async function onItem({ item_id }, bytes) {
    seen.push([bytes, (await tenant.get(`/items/${item_id}`)).state]);
    if (seen.length === 1) throw new Error('The disk is full');
  }
  await serve(t, port, webhookListener({ secret, onItem, onError: (e) => errors.push(e.message) }));
  const file = makePdf();
  await tenant.itemIn(await tenant.newItem(file), 'acked');
  t.deepEqual(seen, [
    [file, 'received'],
    [file, 'received'],
  ]);
  t.deepEqual(errors, ['The disk is full']);
});

test('a download with another hash is neither kept nor acked, and a settled item is skipped', async (t) => {
  const tenant = await stack.tenant();
  const receiver = await tenant.connect();
  const id = await tenant.newItem();
  const event = await receiver.event('item.received');
  const altered = { ...event, sha256: '0'.repeat(64) };
  await t.throwsAsync(
    takeItem(altered, () => t.fail()),
    { code: 'hash_mismatch' },
  );
  t.is((await tenant.get(`/items/${id}`)).state, 'received');
  t.true(await takeItem(event, () => {}));
  t.false(await takeItem(event, () => t.fail()));
});

test('a listener handles a repeated delivery once, and refuses what is not one', async (t) => {
  const events = [];
  const options = { secret: SECRET, onEvent: (event) => events.push(event), onError() {} };
  const url = await serve(t, 0, webhookListener(options));
  const body = '{"delivery_id":"dlv_1"}';
  const repeats = [1, 2, 3].map(() => post(url, sign(SECRET, body), body));
  t.deepEqual(await Promise.all(repeats), [204, 204, 204]);
  t.is(await post(url, sign('whs_other', body), body), 401);
  t.is(await post(url, {}, Buffer.alloc(901 * 1024)), 413);
  t.is(events.length, 1);
});

test('the Python example verifies, saves and acks', async (t) => {
  const tenant = await stack.tenant();
  const { secret, port, url } = await connectFreePort(tenant, ['item.received']);
  const folder = scratchFolder(t);
  // Python leaves REF.localhost to the system's resolver. As a proxy, the API is reached anyway.
  const http_proxy = `http://127.0.0.1:${new URL(tenant.url).port}`;
  const env = { CLOUDPAPER_WEBHOOK_SECRET: secret, http_proxy, no_proxy: '', NO_PROXY: '' };
  await startReceiver(t, 'python3', ['-I', inProject('examples/receiver.py'), folder, port], env);

  const bytes = makePdf();
  const id = await tenant.newItem({ name: '注文書.pdf', bytes });
  await tenant.itemIn(id, 'acked');
  t.deepEqual(readdirSync(folder), [`${id}.pdf`]);
  t.deepEqual(readFileSync(join(folder, `${id}.pdf`)), bytes);

  const body = '{"event":"connection.test"}';
  t.is(await post(url, sign(secret, body), body), 204);
  t.is(await post(url, sign('whs_other', body), body), 401);
  t.is(await post(url, sign(secret, body, now() - 400), body), 401);
});

test('listen prints verified events, and with --save takes the documents over', async (t) => {
  const tenant = await stack.tenant();
  const { secret, port, url } = await connectFreePort(tenant, ['item.received']);
  const folder = scratchFolder(t);
  const args = ['listen', '--json', '--port', port, '--secret', secret, '--save', folder];
  const output = await startReceiver(t, process.execPath, [inProject('cli/main.ts'), ...args]);
  t.is(await post(url, sign('whs_other', '{}'), '{}'), 401);

  const bytes = makePdf();
  const id = await tenant.newItem(bytes);
  await tenant.itemIn(id, 'acked');
  await until(() => output.stdout && output.stderr.includes('signature'));
  t.like(JSON.parse(output.stdout), { event: 'item.received', item_id: id });
  t.deepEqual(readFileSync(join(folder, `${id}.pdf`)), bytes);
});
