import { hash } from 'node:crypto';
import test from 'ava';
import { Webhook } from 'standardwebhooks';
import { createDeliveryActivities, MAX_LOCAL_ATTEMPTS } from '../../activities/deliveries.ts';
import { inTenant } from '../../core/tenants/caller.ts';
import { changeConnection, rotateSecret, testConnection } from '../../core/webhooks/connections.ts';
import { enqueue } from '../../core/webhooks/events.ts';
import { standardSecret } from '../../core/webhooks/signatures.ts';
import { makePdf } from '../support/files.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);
const QUICK = { retry_seconds: [0.05, 0.05, 0.05, 0.05, 0.05] };

const deliveryIn = (tenant, id, state) =>
  until(async () => {
    const delivery = await tenant.get(`/deliveries/${id}`);
    return delivery.state === state && delivery;
  });
const firstDelivery = async (receiver) => (await receiver.event('item.received')).delivery_id;

test("item.received has the reference's body and headers, and Standard Webhooks' too", async (t) => {
  const tenant = await stack.tenant();
  const receiver = await tenant.connect();
  const bytes = makePdf();
  const id = await tenant.newItem({ name: '注文書.pdf', bytes });
  const body = await receiver.event('item.received');
  const [request] = receiver.requests;

  t.deepEqual(body, {
    event: 'item.received',
    tenant: tenant.ref,
    delivery_id: body.delivery_id,
    inbox: 'inbox',
    item_id: id,
    kind: 'file',
    caller: '',
    size: bytes.length,
    mime: 'application/pdf',
    sha256: hash('sha256', bytes),
    filename: '注文書.pdf',
    source: 'api',
    at: (await tenant.get(`/items/${id}`)).created_at,
    download_url: body.download_url,
    ack_url: body.ack_url,
  });
  t.regex(body.delivery_id, /^dlv_\w{26}$/);
  t.like(request.headers, {
    'content-type': 'application/json',
    'x-cloudpaper-event': 'item.received',
  });
  t.true(receiver.verifies(request));
  t.deepEqual(
    new Webhook(standardSecret(receiver.secret)).verify(request.raw, request.headers),
    body,
  );
  t.like(await deliveryIn(tenant, body.delivery_id, 'delivered'), {
    attempts: [{ status: 200, error: '' }],
  });
});

test('a connection gets only its events, from its inboxes', async (t) => {
  const tenant = await stack.tenant();
  await tenant.setInbox('fax');
  const faxOnly = await tenant.connect({ inboxes: ['fax'] });
  const jobsOnly = await tenant.connect({ events: ['job.finished'] });
  await tenant.newItem();
  const fax = await tenant.newItem(makePdf(), { inbox: 'fax' });
  await testConnection(stack.hub, tenant.caller, jobsOnly.id);

  t.is((await faxOnly.event('item.received')).item_id, fax);
  t.deepEqual(Object.keys(await jobsOnly.event('connection.test')), [
    'event',
    'tenant',
    'delivery_id',
    'message',
    'at',
  ]);
  t.is((await tenant.get('/deliveries')).deliveries.length, 2);
});

test('six attempts are made, each signed afresh, and then it has failed', async (t) => {
  const retry_seconds = [0.05, 0.05, 1.1, 0.05, 0.05];
  const tenant = await stack.tenant({ limits: { retry_seconds } });
  const receiver = await tenant.connect();
  receiver.failWith(500);
  await tenant.newItem();
  const { attempts } = await deliveryIn(tenant, await firstDelivery(receiver), 'failed');

  t.deepEqual(
    attempts.map(({ status }) => status),
    Array(6).fill(500),
  );
  t.is(receiver.requests.length, 6);
  t.true(receiver.requests.every((request) => receiver.verifies(request)));
  t.is(new Set(receiver.events().map((body) => body.delivery_id)).size, 1);
  const [before, after] = receiver.requests.slice(2);
  t.true(after.headers['x-cloudpaper-timestamp'] > before.headers['x-cloudpaper-timestamp']);
  t.not(after.body.download_url, before.body.download_url);
  t.is((await tenant.auditLog('delivery.failed')).length, 1);
});

test('a redirect, silence and a reset are retried; a 2xx with an endless body is delivered', async (t) => {
  const tenant = await stack.tenant({ limits: { ...QUICK, attempt_seconds: 3 } });
  const receiver = await tenant.connect();
  const behaviours = [
    (response) => response.writeHead(307, { Location: `${receiver.url}/moved` }).end(),
    () => {},
    (response) => response.socket.resetAndDestroy(),
    (response) => response.writeHead(202).write('never ending'),
  ];
  receiver.answer = (response) => behaviours.shift()(response);
  await tenant.newItem();
  const { attempts } = await deliveryIn(tenant, await firstDelivery(receiver), 'delivered');
  t.like(attempts, [
    { status: 307, error: 'status' },
    { status: null, error: 'timeout' },
    { error: 'ECONNRESET' },
    { status: 202 },
  ]);
  t.is(receiver.requests.length, 4);
});

test('first attempts keep their order, and a retry does not hold the queue', async (t) => {
  const tenant = await stack.tenant({ plan: 'bulk' });
  const receiver = await tenant.connect();
  receiver.answer = (response) =>
    response.writeHead(receiver.requests.length % 3 === 1 ? 503 : 200).end();
  const ids = [];
  for (let request = 0; request < 2; request++) {
    const { body } = await tenant.upload(Array.from({ length: 8 }, () => makePdf()));
    ids.push(...body.items.map((item) => item.item_id));
  }
  await until(() => receiver.requests.length >= ids.length);
  t.deepEqual(
    receiver
      .events()
      .slice(0, ids.length)
      .map((body) => body.item_id),
    ids,
  );
});

test('1,000 deliveries queued for a hanging receiver delay no other connection', async (t) => {
  const tenant = await stack.tenant();
  const [hanging, healthy] = [await tenant.connect(), await tenant.connect()];
  hanging.answer = () => {};
  await inTenant(stack.hub, tenant.id, (tx, locked) => {
    const event = { name: 'connection.test', subjectId: null, data: {} };
    return Promise.all(Array.from({ length: 1000 }, () => enqueue(tx, locked, hanging.id, event)));
  });
  await hanging.event('connection.test');

  await tenant.upload(Array.from({ length: 5 }, () => makePdf()));
  await until(() => healthy.requests.length === 5);
  const [{ queued }] = await stack.hub.sql`
    select count(*) as queued from deliveries where connection_id = ${hanging.id} and state = 'queued'`;
  t.true(queued > 1000, 'all five arrived while the hanging receiver was at its first few');
  await stack.hub.sql`delete from connections where id = ${hanging.id}`;
});

test('attempts past the share that may wait inside workflow tasks are left to the queue', async (t) => {
  const { attemptAtOnce } = createDeliveryActivities(stack.hub);
  const subject = { tenantId: (await stack.tenant()).id, id: 'dlv_gone' };
  const attempts = Array.from({ length: MAX_LOCAL_ATTEMPTS }, () => attemptAtOnce(subject));
  t.is(await attemptAtOnce(subject), null);
  t.false((await Promise.all(attempts)).includes(null));
  t.like(await attemptAtOnce(subject), { state: 'cancelled' });
});

test('failed deliveries are resent under their ids, but not for an item in history', async (t) => {
  const tenant = await stack.tenant({ limits: { retry_seconds: [], acked_seconds: 0.05 } });
  const receiver = await tenant.connect();
  receiver.failWith(500);
  const archivedItem = await tenant.newArchivedItem();
  await tenant.upload([makePdf(), makePdf(), makePdf()]);
  await until(async () => (await tenant.get('/deliveries?state=failed')).deliveries.length === 4);
  const [archived, first, ...rest] = receiver.events().map((body) => body.delivery_id);
  t.is(receiver.events()[0].item_id, archivedItem);

  receiver.failWith(204);
  t.is((await tenant.post(`/deliveries/${archived}/resend`)).status, 409);
  t.is((await tenant.post(`/deliveries/${first}/resend`)).status, 200);
  t.like(await deliveryIn(tenant, first, 'delivered'), {
    attempts: [{ status: 500 }, { status: 204 }],
  });
  t.is((await tenant.post(`/deliveries/${first}/resend`)).status, 409);

  t.deepEqual((await tenant.post('/deliveries/resend', { since: 4e9 })).body, { resent: 0 });
  t.deepEqual((await tenant.post('/deliveries/resend', { since: 0 })).body, { resent: 2 });
  await deliveryIn(tenant, rest[1], 'delivered');
  t.deepEqual(
    receiver
      .events()
      .slice(4)
      .map((body) => body.delivery_id),
    [first, ...rest],
  );
});

test('a retry uses the new secret, and stops when the connection is disabled', async (t) => {
  const tenant = await stack.tenant({ limits: { retry_seconds: Array(500).fill(0.2) } });
  const receiver = await tenant.connect();
  receiver.failWith(500);
  await tenant.newItem();
  const id = await firstDelivery(receiver);
  const { secret } = await rotateSecret(stack.hub, tenant.caller, receiver.id);
  await until(() => receiver.verifies(receiver.requests.at(-1), secret));
  t.false(receiver.verifies(receiver.requests.at(-1)));

  await changeConnection(stack.hub, tenant.caller, receiver.id, { enabled: false });
  t.is((await deliveryIn(tenant, id, 'failed')).error, 'connection_disabled');
  t.is((await tenant.post(`/deliveries/${id}/resend`)).status, 409);
});

test('a body over 900 KiB is not sent', async (t) => {
  const tenant = await stack.tenant();
  const receiver = await tenant.connect();
  const event = {
    name: 'connection.test',
    subjectId: null,
    data: { message: 'あ'.repeat(300 * 1024) },
  };
  const id = await inTenant(stack.hub, tenant.id, (tx, locked) =>
    enqueue(tx, locked, receiver.id, event),
  );
  t.is((await deliveryIn(tenant, id, 'failed')).error, 'too_large');
  t.is(receiver.requests.length, 0);
});
