import { createHmac } from 'node:crypto';
import test from 'ava';
import {
  changeConnection,
  deleteConnection,
  rotateSecret,
} from '../../core/webhooks/connections.ts';
import { makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);
const statusOf = async (method, url, options) => (await http(method, url, options)).status;

async function delivered(connections = 1) {
  const tenant = await stack.tenant();
  const receivers = [];
  for (let i = 0; i < connections; i++) receivers.push(await tenant.connect());
  const bytes = makePdf();
  const id = await tenant.newItem(bytes);
  const events = await Promise.all(receivers.map((receiver) => receiver.event('item.received')));
  const state = async () => (await tenant.get(`/items/${id}`)).state;
  return { tenant, id, bytes, receivers, events, state };
}

/** A link made from the reference's formula alone. */
function linkFor({ tenant, id, receivers: [{ secret, id: connection }] }, purpose, expires) {
  const sig = createHmac('sha256', secret)
    .update(`${purpose}|${id}|${connection}|${expires}`)
    .digest('hex');
  return `${tenant.url}/dl/${id}?c=${connection}&exp=${expires}&sig=${sig}${purpose === 'ack' ? '&ack=1' : ''}`;
}

test('the links download for 15 minutes and ack for an hour', async (t) => {
  const sent = await delivered();
  const [{ download_url, ack_url, sha256 }] = sent.events;
  const now = Number(sent.receivers[0].requests[0].headers['x-cloudpaper-timestamp']);
  t.is(download_url, linkFor(sent, 'dl', now + 900));
  t.is(ack_url, linkFor(sent, 'ack', now + 3600));

  const download = await http('GET', download_url);
  t.deepEqual(download.bytes, sent.bytes);
  t.is(download.headers.get('x-content-sha256'), sha256);
  t.regex(download.headers.get('content-disposition'), /^attachment/);
  t.is(await statusOf('POST', ack_url), 204);
  t.is(await sent.state(), 'acked');
  t.deepEqual([await statusOf('GET', download_url), await statusOf('POST', ack_url)], [404, 404]);
});

test('a link that is expired, altered or put to the other use gets 404', async (t) => {
  const sent = await delivered();
  const [{ download_url, ack_url }] = sent.events;
  const past = Math.floor(Date.now() / 1000) - 1;
  const [otherItem, otherTenant] = [await sent.tenant.newItem(), await stack.tenant()];
  for (const [method, url] of [
    ['GET', linkFor(sent, 'dl', past)],
    ['POST', linkFor(sent, 'ack', past)],
    ['POST', download_url],
    ['POST', `${download_url}&ack=1`],
    ['GET', ack_url],
    ['GET', ack_url.replace('&ack=1', '')],
    ['GET', download_url.replace('exp=1', 'exp=2')],
    ['GET', download_url.slice(0, -1)],
    ['GET', download_url.replace(sent.id, otherItem)],
    ['GET', download_url.replace(sent.tenant.ref, otherTenant.ref)],
    ['GET', download_url.split('?')[0]],
  ]) {
    t.is(await statusOf(method, url), 404, `${method} ${url}`);
  }
  t.is(await sent.state(), 'received');
});

const CHANGES = {
  disabled: (hub, caller, id) => changeConnection(hub, caller, id, { enabled: false }),
  deleted: deleteConnection,
  'pointed at another inbox': (hub, caller, id) =>
    changeConnection(hub, caller, id, { inboxes: ['x'] }),
};

for (const [how, change] of Object.entries({ ...CHANGES, 'given a new secret': rotateSecret })) {
  test(`links die when their connection is ${how}, and the item waits on`, async (t) => {
    const { tenant, receivers, events, state } = await delivered();
    await change(stack.hub, tenant.caller, receivers[0].id);
    t.is(await statusOf('GET', events[0].download_url), 404);
    t.is(await statusOf('POST', events[0].ack_url), 404);
    t.is(await state(), 'received');
  });
}

test('an item is acked once every connection that was told of it has acked', async (t) => {
  const { tenant, events, state } = await delivered(3);
  await tenant.connect();
  await tenant.connect({ events: ['item.ocr.done'] });
  t.is(await statusOf('POST', events[0].ack_url), 204);
  t.is(await statusOf('POST', events[0].ack_url), 204);
  t.is(await state(), 'received');
  t.deepEqual(
    await Promise.all(events.slice(1).map(({ ack_url }) => statusOf('POST', ack_url))),
    [204, 204],
  );
  t.is(await state(), 'acked');
  t.is((await tenant.auditLog('item.acked')).length, 1);
});

for (const [how, change] of Object.entries(CHANGES)) {
  test(`an item is acked when the one connection that it waits for is ${how}`, async (t) => {
    const { tenant, receivers, events, state } = await delivered(2);
    await http('POST', events[0].ack_url);
    await change(stack.hub, tenant.caller, receivers[1].id);
    t.is(await state(), 'acked');
  });
}

test("links follow the tenant's state", async (t) => {
  const { tenant, events } = await delivered();
  const both = async () => [
    await statusOf('GET', events[0].download_url),
    await statusOf('POST', events[0].ack_url),
  ];
  await tenant.setAccess('read_only');
  t.deepEqual(await both(), [200, 423]);
  await tenant.setAccess('suspended');
  t.deepEqual(await both(), [403, 403]);
});

for (const path of ['dl', 'hdl']) {
  test.serial(`an address gets 120 requests a minute on /${path}`, async (t) => {
    const { url } = await stack.tenant();
    const from = (address) =>
      statusOf('GET', `${url}/${path}/x`, { headers: { 'X-Forwarded-For': address } });
    const statuses = await Promise.all(Array.from({ length: 122 }, () => from('203.0.113.1')));
    t.deepEqual(statuses.sort(), [...Array(120).fill(404), 429, 429]);
    t.is(await from('203.0.113.2'), 404);
  });
}
