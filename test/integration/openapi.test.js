import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import test from 'ava';
import { routes } from '../../api/routes/index.ts';
import { announcePresence } from '../../core/devices/presence.ts';
import { testConnection } from '../../core/webhooks/connections.ts';
import { EVENT_NAMES } from '../../core/webhooks/events.ts';
import { useBrowser } from '../panel/browser.js';
import { makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { Contract } from './contract.js';
import { inProject } from './programs.js';

const stack = useStack(test);
const { inBrowser, newPage } = useBrowser(test);

let origin;
let document;
let contract;
test.serial.before(async () => {
  origin = (await stack.tenant()).url;
  document = (await http('GET', `${origin}/api/v1/openapi.json`)).body;
  contract = new Contract(document);
});

/** A tenant whose every API answer and webhook is checked against the document. */
async function watchedTenant(t, options) {
  const tenant = await stack.tenant(options);
  const unwatched = tenant.api.bind(tenant);
  tenant.api = async (method, path, sent) => {
    const answer = await unwatched(method, path, sent);
    contract.checkExchange(method, `${tenant.url}/api/v1${path}`, sent, answer);
    return answer;
  };
  const receiver = await tenant.connect({ events: EVENT_NAMES });
  t.teardown(() => receiver.requests.forEach((request) => contract.checkDelivery(request)));
  return { tenant, receiver };
}

async function follow(method, link) {
  const answer = await http(method, link);
  contract.checkExchange(method, link, {}, answer);
  return answer.status;
}

/** Makes each call, such as `GET /tenant` or `['POST /pause', json]`, and expects a 200. */
async function succeed(t, tenant, ...calls) {
  for (const [route, json] of calls.map((call) => [call].flat())) {
    const { status, body } = await tenant.api(...route.split(' '), { json });
    t.is(status, 200, `${route}: ${body?.error}`);
  }
}

test.serial('the document is valid OpenAPI 3.1, and names each operation once', async (t) => {
  t.deepEqual(await new Validator().validate(structuredClone(document)), { valid: true });
  t.deepEqual(document.servers, [{ url: origin }]);
  const names = contract.operations.map(({ operationId }) => operationId);
  t.true(names.every((name) => /^[a-z][A-Za-z]+$/.test(name ?? '')));
  t.is(new Set(names).size, names.length);
  t.true(routes.every(({ operation }) => names.includes(operation)));
});

test.serial('the check notices a wrong, missing or undocumented field', (t) => {
  const good = { event: 'connection.test', tenant: 'a', delivery_id: 'd', message: '', at: 1 };
  t.notThrows(() => contract.checkEventBody(good));
  for (const change of [{ at: '1' }, { message: undefined }, { more: 1 }]) {
    t.throws(() => contract.checkEventBody({ ...good, ...change }));
  }
});

test.serial("the webhook page's examples fit the document, and it names every event", (t) => {
  const page = readFileSync(inProject('docs/webhooks.md'), 'utf8');
  for (const [, json] of page.matchAll(/```json\n(.*?)```/gs)) {
    contract.checkEventBody(JSON.parse(json));
  }
  for (const name of Object.keys(document.webhooks)) t.true(page.includes(`\`${name}\``), name);
});

test.serial('the tenant, its inboxes and its deliveries answer as documented', async (t) => {
  const { tenant, receiver } = await watchedTenant(t, { limits: { retry_seconds: [] } });
  receiver.failWith(500);
  const delivery = await testConnection(tenant.hub, tenant.caller, receiver.id);
  await until(async () => (await tenant.get(`/deliveries/${delivery}`)).state === 'failed');
  await succeed(
    t,
    tenant,
    'GET /deliveries?state=failed',
    `POST /deliveries/${delivery}/resend`,
    ['POST /deliveries/resend', { since: 0 }],
    ['POST /pause', { by: '山田', reason: '点検' }],
    'GET /tenant',
    'POST /resume',
    ['PUT /inboxes/other', { device_ids: [] }],
    'POST /inboxes/other/pause',
    'GET /inboxes',
    'POST /inboxes/other/resume',
    'DELETE /inboxes/other',
    'GET /events?limit=2',
  );
});

test.serial('PCs, printing and calls answer as documented', async (t) => {
  const { tenant, receiver } = await watchedTenant(t);
  const pc = await TestPc.ready(tenant);
  const newCode = async () =>
    (await pc.unsigned('/pairings', new TestPc(tenant).applicant)).body.code;
  const [welcome, unwelcome] = [await newCode(), await newCode()];
  const order = { file: makePdf(), request_id: 'r1', copies: '2', allow_repeat: 'true' };
  const job = await pc.newJob(order);
  t.is((await pc.submit(order)).status, 200);
  await pc.claim(job);
  await pc.report(job, 'done');
  await succeed(
    t,
    tenant,
    `GET /pairings/${welcome}`,
    [`POST /pairings/${welcome}/approve`, { approved_by: '山田' }],
    [`POST /pairings/${unwelcome}/deny`, { approved_by: '山田' }],
    `POST /jobs/${(await pc.fax(1)).body.id}/cancel`,
    `GET /jobs/${job}`,
    'GET /jobs?limit=1',
    `GET /calls/${(await pc.ring()).body.call_id}`,
    'GET /calls?since=0',
    'GET /printers',
    'POST /destinations/fax/pause',
    'GET /destinations',
    'POST /destinations/fax/resume',
    'DELETE /destinations/fax',
    ['PUT /budgets', { scope: 'tenant', per_minute: 50, per_hour: 50, per_day: 50 }],
    'GET /budgets',
  );

  await tenant.setLimits({ job_pickup_seconds: 0.05 });
  await pc.jobIn(await pc.newJob(), 'expired');
  await stack.hub.sql`update devices set offline_at = now() where id = ${pc.id}`;
  await announcePresence(stack.hub, tenant.id, pc.id);
  await pc.poll();
  await receiver.event('device.online');
  await pc.goStale();
  const actions = ['confirm', 'pause', 'resume', 'revoke'];
  await succeed(
    t,
    tenant,
    ...actions.map((name) => `POST /devices/${pc.id}/${name}`),
    'GET /devices',
  );
  await receiver.event('device.offline');
});

test.serial('a document answers as documented, from upload to history', async (t) => {
  const { tenant, receiver } = await watchedTenant(t, {
    inbox: { ocrMode: 'text+tables+recognize' },
    limits: { acked_seconds: 0.05 },
  });
  const invoice = readFileSync(inProject('samples/invoice.pdf'));
  const id = await tenant.newItem(invoice, { query: '?wait=120&pace=true' });
  t.is((await tenant.upload(invoice)).status, 200);
  const type = { name: 'memo', title: { ja: 'メモ', en: 'Memo' }, headings: ['メモ'] };
  await succeed(
    t,
    tenant,
    `GET /items/${id}/ocr?wait=120`,
    `GET /items/${id}/ocr/tables.csv`,
    `GET /items/${id}/ocr/searchable.pdf`,
    `GET /items/${id}/fields`,
    [`PATCH /items/${id}/fields`, { revision: 1, fields: { total: 1 } }],
    [`POST /items/${id}/fields/restore`, { revision: 2, from_revision: 1 }],
    `GET /items/${id}/fields/revisions?limit=2`,
    `GET /items/${id}/file`,
    'GET /inboxes/inbox/items',
    'GET /search?type=invoice&needs_review=true',
    'GET /search.csv',
    'GET /feed',
    ['PUT /document-types/memo', type],
    'GET /document-types',
    'GET /document-types/memo',
    'DELETE /document-types/memo',
  );

  const received = await receiver.event('item.received');
  await receiver.event('item.reviewed');
  t.is(await follow('GET', received.download_url), 200);
  t.is(await follow('POST', received.ack_url), 204);
  t.is(await follow('POST', received.ack_url), 404);
  await tenant.itemIn(id, 'archived');
  t.is(await follow('GET', (await tenant.get(`/history/${id}/link`)).url), 200);
  await succeed(t, tenant, 'GET /history', `GET /history/${id}`, `DELETE /history/${id}`);
});

test.serial('documents that are not read answer as documented', async (t) => {
  const { tenant, receiver } = await watchedTenant(t, { inbox: { ocrMode: 'text' } });
  const pc = await TestPc.ready(tenant);
  await pc.sendFile(Buffer.from('%PDF-1.7\nbroken\n%%EOF'));
  const failed = await receiver.event('item.ocr.failed');
  t.is((await tenant.ocr(failed.item_id)).code, 'unsupported_document');
  t.is((await tenant.ack(failed.item_id)).status, 200);

  await tenant.setLimits({ ocr: false });
  t.is((await tenant.ocr(await tenant.newItem())).status, 'skipped');
  await receiver.event('item.ocr.skipped');
});

test.serial('refusals answer as documented', async (t) => {
  const limits = { budget_user: [0, 0, 0], intake_items: [0, 0, 0] };
  const { tenant } = await watchedTenant(t, { limits });
  const pc = await TestPc.ready(tenant);
  const answers = [
    await tenant.api('POST', '/pause', { body: '{' }),
    await tenant.api('GET', '/tenant', { key: null }),
    await pc.submit({ origin: 'auto' }),
    await pc.submit({ destination: 'none' }),
    await tenant.post('/pairings/AAAA-AAAA/approve', { approved_by: 'a' }),
    await tenant.upload(Array.from({ length: 11 }, () => makePdf())),
    await tenant.upload(Buffer.from('text')),
    await tenant.api('GET', '/jobs?limit=0'),
    await pc.submit(),
    await tenant.upload(),
    await tenant.upload(),
  ];
  t.deepEqual(
    answers.map(({ status }) => status),
    [400, 401, 403, 404, 409, 413, 415, 422, 429, 429, 423],
  );
});

test.serial('the tests above have seen every route succeed, and every event', (t) => {
  t.deepEqual([...contract.unseenSuccesses, ...contract.unseenEvents], []);
});

inBrowser('the reference page shows everything and makes calls, on this host alone', async (t) => {
  const tenant = await stack.tenant();
  const page = await newPage();
  const origins = new Set();
  page.on(
    'request',
    (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
  );
  await page.goto(`${tenant.url}/api/v1/docs#auth`);
  await page.getByPlaceholder('api-token').fill(tenant.key);
  await page.getByRole('button', { name: 'SET', exact: true }).click();

  const listed = await page.locator('.nav-bar-path').allTextContents();
  const summaries = contract.operations.map(({ summary }) => summary);
  for (const summary of [...summaries, ...Object.keys(document.webhooks)]) {
    t.true(
      listed.some((text) => text.includes(summary)),
      summary,
    );
  }

  await page.locator('.nav-bar-path', { hasText: 'Show the tenant' }).dispatchEvent('click');
  const answer = page.waitForResponse(`${tenant.url}/api/v1/tenant`);
  await page.getByRole('button', { name: 'TRY' }).click();
  t.like(await (await answer).json(), { ref: tenant.ref });
  t.deepEqual([...origins], [tenant.url]);
  t.deepEqual(page.faults, []);
});
