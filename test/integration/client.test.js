import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import test from 'ava';
import { CloudPaper, CloudPaperError, printBatch } from '../../client/index.ts';
import { makePdf } from '../support/files.js';
import { tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { keepPrinting } from './programs.js';

const stack = useStack(test);

const pdf = (options) => ({ name: '注文書 "1".pdf', bytes: makePdf(options) });
const order = (fields) => ({ file: pdf(), destination: 'office', user: '佐藤', ...fields });

/** A client that notes each wait, and runs `meanwhile` in place of it. */
function clientOf({ url, key }, { meanwhile, ...options } = {}) {
  const waits = [];
  const sleep = async (seconds, cause) => {
    waits.push([seconds, cause.code]);
    await meanwhile?.();
  };
  return Object.assign(new CloudPaper({ url, key, sleep, ...options }), { waits });
}

/** Lets a minute pass for the tenant's limits. */
const aMinuteFor = (tenant) => () =>
  stack.hub.sql`update meter_entries set at = at - interval '61s' where tenant_id = ${tenant.id}`;

/** The tenant's URL through a relay that passes the first request on, and loses its answer. */
async function losingFirstAnswer(t, tenant) {
  const { hostname, port } = new URL(tenant.url);
  let connections = 0;
  const relay = createServer((near) => {
    const far = near.pipe(connect(port, '127.0.0.1'));
    for (const socket of [near, far]) socket.on('error', () => {}).unref();
    if (connections++ > 0) far.pipe(near);
    else far.once('data', () => near.destroy());
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  t.teardown(() => relay.close());
  return { key: tenant.key, url: `http://${hostname}:${relay.address().port}` };
}

const outcomes = (results) => results.map(({ job, error }) => job?.state ?? error.code);

test('it uploads, waits for the text, downloads and acks, in the name of its actor', async (t) => {
  const tenant = await stack.tenant();
  await tenant.setInbox('受付/2F', { ocrMode: 'text' });
  const paper = clientOf(tenant, { actor: '山田' });
  const file = pdf({ text: 'Order 1042 for twelve boxes' });
  const { item_id: id, items } = await paper.upload('受付/2F', file);
  t.is(items[0].filename, file.name);
  t.like(await paper.waitForOcr(id), { status: 'done', text: 'Order 1042 for twelve boxes' });
  t.deepEqual(await paper.download('GET /items/:id/file', { params: { id } }), file.bytes);
  await paper.call('POST /items/:id/ack', { params: { id }, body: { by: 'a', result: 'ok' } });
  t.regex((await tenant.auditLog('item.received'))[0].actor, /山田/);
});

test('a list goes through every page, and the feed ends', async (t) => {
  const paper = clientOf(await stack.tenant());
  const { items } = await paper.upload('inbox', [pdf(), pdf(), pdf()]);
  const input = { params: { name: 'inbox' }, query: { limit: 2 } };
  const listed = await Array.fromAsync(paper.list('GET /inboxes/:name/items', input));
  t.deepEqual(
    listed.map(({ id }) => id),
    items.map(({ item_id }) => item_id),
  );
  t.deepEqual(await Array.fromAsync(paper.list('GET /history')), []);
  t.is((await Array.fromAsync(paper.list('GET /feed', { query: { limit: 1 } }))).length, 3);
});

test('a refusal is thrown at once, with its status, code and sentence', async (t) => {
  const { tenant } = await tenantWithPc(stack);
  const paper = clientOf(tenant, { language: 'ja' });
  const error = await t.throwsAsync(paper.print(order({ destination: 'none', request_id: 'r' })), {
    instanceOf: CloudPaperError,
    message: '該当する印刷先がありません。',
  });
  t.like(error, { status: 404, code: 'destination', repeatKey: 'r' });
  t.deepEqual(paper.waits, []);
  await t.throwsAsync(paper.call('GET /jobs/:id', { params: { id: '' } }), {
    message: /id is missing/,
  });
  const stranger = clientOf(tenant, { key: 'cpk_wrong' });
  await t.throwsAsync(stranger.call('GET /tenant'), { message: /API key is wrong/ });
  t.throws(() => new CloudPaper({ url: 'localhost:8080', key: 'k' }), { message: /http:/ });
  t.throws(() => new CloudPaper({ url: tenant.url }), { message: /key is missing/ });
});

test('a lost answer stores no second item and makes no second job', async (t) => {
  const { tenant } = await tenantWithPc(stack);
  const uploader = clientOf(await losingFirstAnswer(t, tenant));
  t.false(
    (await uploader.upload('inbox', pdf())).items[0].duplicate,
    'it is the first answer again',
  );
  const printer = clientOf(await losingFirstAnswer(t, tenant));
  const job = await printer.print(order({ allow_repeat: true }));
  t.deepEqual(
    [...uploader.waits, ...printer.waits],
    [
      [0.5, 'ECONNRESET'],
      [0.5, 'ECONNRESET'],
    ],
  );
  t.deepEqual(
    (await tenant.get('/jobs')).jobs.map(({ id }) => id),
    [job.id],
  );
});

test('a request that is not safe to repeat is not sent again after a lost answer', async (t) => {
  const paper = clientOf(await losingFirstAnswer(t, await stack.tenant()));
  await t.throwsAsync(paper.call('DELETE /inboxes/:name', { params: { name: 'inbox' } }), {
    code: 'ECONNRESET',
  });
  t.deepEqual(paper.waits, []);
});

test('retries back off and end', async (t) => {
  const tenant = await stack.tenant();
  await tenant.setAccess('maintenance');
  const paper = clientOf(tenant);
  await t.throwsAsync(paper.call('GET /tenant'), { code: 'maintenance' });
  t.deepEqual(
    paper.waits.map(([seconds]) => seconds),
    [0.5, 1, 2, 4, 8, 16, 30],
  );
});

test('retry_after is heeded, unless it is too long or the destination has stopped', async (t) => {
  const { tenant } = await tenantWithPc(stack, { budget_user: [1, 2, 9] });
  const paper = clientOf(tenant, { meanwhile: aMinuteFor(tenant) });
  await paper.print(order());
  await paper.print(order());
  t.like(await t.throwsAsync(paper.print(order())), { code: 'budget_user', retryAfter: 3600 });
  await tenant.setLimits({ budget_destination: [1, 9, 9] });
  await t.throwsAsync(paper.print(order()), { code: 'budget_destination' });
  t.deepEqual(paper.waits, [[60, 'budget_user']]);
  t.true((await tenant.get('/destinations')).destinations.some(({ paused }) => paused));
});

test('a wait can be aborted', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const waiting = clientOf(tenant).waitForJob(await pc.newJob(), {
    signal: AbortSignal.timeout(50),
  });
  t.regex((await waiting.catch((error) => error)).name, /AbortError|TimeoutError/);
});

test('paced uploads wait for room, never stop the inbox, and give up on what cannot fit', async (t) => {
  const tenant = await stack.tenant({ limits: { intake_items: [2, 9, 9] } });
  const paper = clientOf(tenant, { meanwhile: aMinuteFor(tenant) });
  await paper.upload('inbox', [pdf(), pdf()], { pace: true });
  await paper.upload('inbox', pdf(), { pace: true });
  const error = await t.throwsAsync(paper.upload('inbox', [pdf(), pdf(), pdf()], { pace: true }));
  t.like(error, { code: 'limit', retryAfter: undefined });
  t.deepEqual(paper.waits, [[60, 'limit']]);
  t.false((await tenant.get('/inboxes')).inboxes[0].paused);
  t.is((await tenant.get('/inboxes/inbox/items')).items.length, 3);
});

test('a batch prints in order within the budget, past bad files, with a print key', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack, { budget_destination: [3, 99, 99] });
  const printed = keepPrinting(t, pc);
  const key = await tenant.newKey('print');
  const paper = clientOf(tenant, { key, meanwhile: aMinuteFor(tenant) });
  const bad = [{ name: 'a.pdf', bytes: Buffer.from('%PDF-') }, '/no/such.pdf', pdf({ pages: 4 })];
  const orders = [
    order(),
    ...bad.map((file) => order({ file })),
    ...Array.from({ length: 6 }, () => order()),
  ];

  const results = await Array.fromAsync(printBatch(paper, orders));
  t.deepEqual(outcomes(results), [
    'done',
    'pdf',
    'ENOENT',
    'budget_destination',
    ...Array(6).fill('done'),
  ]);
  t.deepEqual(
    results.map((result) => result.order),
    orders,
  );
  t.deepEqual(
    results.flatMap(({ job }) => job?.id ?? []),
    printed,
  );
  t.deepEqual(paper.waits, [
    [60, 'budget_destination'],
    [60, 'budget_destination'],
  ]);
  t.deepEqual(await tenant.auditLog('destination.auto_paused'), []);
});

test('a batch stops when the PC is away, and later runs print each order once', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack, { job_pickup_seconds: 0.05 });
  const paper = clientOf(tenant);
  const twice = order({ allow_repeat: true });
  const orders = [twice, twice, ...Array.from({ length: 4 }, () => order())];
  const run = (list) => printBatch(paper, list, { batchId: 'march' });

  const first = [];
  await t.throwsAsync(
    async () => {
      for await (const result of run(orders)) first.push(result);
    },
    { code: 'expired' },
  );
  t.deepEqual(outcomes(first), Array(5).fill('expired'));

  await tenant.setLimits({ job_pickup_seconds: 120 });
  const printed = keepPrinting(t, pc);
  t.deepEqual(outcomes(await Array.fromAsync(run(orders))), Array(6).fill('done'));
  t.deepEqual(outcomes(await Array.fromAsync(run([order(), twice, twice]))), Array(3).fill('done'));
  t.is(printed.length, 7);
});
