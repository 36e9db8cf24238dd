// What a released version wrote must open in this one. See test/fixtures/schema-006/README.md.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { zstdDecompressSync } from 'node:zlib';
import test from 'ava';
import { TOTP } from 'otpauth';
import { DataFolder } from '../../cli/instance/data-folder.ts';
import { withDatabaseAlone } from '../../cli/instance/instance.ts';
import { withConnection } from '../../db/connect.ts';
import { Office } from '../agent/office.js';
import { makePc, scratchFolder } from '../agent/pc.js';
import { Member } from '../panel/member.js';
import { makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { cloudpaper, Instance } from '../support/instance.js';
import { Receiver } from '../support/receiver.js';
import { Stack } from '../support/stack.js';
import { TestTenant } from '../support/tenant.js';
import { until } from '../support/wait.js';

const FIXTURE_DIRECTORY = join(import.meta.dirname, '../fixtures/schema-006');
const ORIGINAL_ROOT = '/tmp/cloudpaper-fixture';

const readJson = (path) => JSON.parse(fs.readFileSync(path, 'utf8'));
const fixture = readJson(join(FIXTURE_DIRECTORY, 'expected.json'));
const { credentials, items, jobs, runIds, responses } = fixture;
const OPEN_JOB_IDS = [jobs.journaled, jobs.queued];
const OPEN_DELIVERY_IDS = responses.api['/deliveries'].deliveries
  .filter(({ state }) => state !== 'delivered')
  .map(({ id }) => id);

/** Lists that gain rows as soon as the waiting work continues. */
const GROWING_LISTS = ['/events', '/deliveries', '/feed'];

function extractFixture() {
  const root = scratchFolder();
  const input = zstdDecompressSync(fs.readFileSync(join(FIXTURE_DIRECTORY, 'state.tar.zst')));
  execFileSync('tar', ['-xpf', '-', '-C', root], { input });
  return root;
}

function replaceInFile(path, oldText, newText) {
  fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replaceAll(oldText, newText));
}

/** Precedes the start, when deliveries are sent at once. It does not migrate the database. */
async function setConnectionUrl(dataDirectory, url) {
  const processesPath = join(dataDirectory, 'processes.json');
  const processes = fs.readFileSync(processesPath);
  await withDatabaseAlone(new DataFolder(dataDirectory), (databaseUrl) =>
    withConnection(databaseUrl, (sql) => sql`update connections set url = ${url}`),
  );
  fs.writeFileSync(processesPath, processes);
}

/** Starts `up` on the data directory that `fillDataDirectory(root, dataDirectory)` provides. */
async function startHub(t, fillDataDirectory) {
  const root = extractFixture();
  const [instance, stack] = [new Instance(), new Stack()];
  const receiver = await new Receiver().listen(instance.env.CLOUDPAPER_WEBHOOK_ALLOW.split(','));
  receiver.secret = credentials.webhookSecret;
  t.teardown(async () => {
    await stack.stop();
    await instance.remove();
    receiver.close();
    if (!t.passed) t.log(instance.log.slice(-6000));
  });
  await fillDataDirectory(root, instance.data);
  await setConnectionUrl(instance.data, receiver.url);
  await stack.adopt(instance);
  const tenant = Object.assign(new TestTenant(), { url: instance.url, key: credentials.apiKey });
  return { root, stack, tenant, receiver };
}

/** `actual` without the properties that `expected` lacks. Arrays keep all of their elements. */
function omitNewProperties(actual, expected) {
  if (Array.isArray(actual)) {
    return actual.map((element, index) => omitNewProperties(element, expected?.[index]));
  }
  if (![actual, expected].every((value) => value && typeof value === 'object')) return actual;
  const keys = Object.keys(expected).filter((key) => key in actual);
  return Object.fromEntries(
    keys.map((key) => [key, omitNewProperties(actual[key], expected[key])]),
  );
}

/** Maps a row's id to the properties that change without a request. Other assertions cover them. */
function getChangingProperties({ isRestored }) {
  const [device] = responses.api['/devices'].devices;
  const [user] = responses.panel['/users'].users;
  const ocrProperties = ['ocr', 'updated_at', 'document_type', 'needs_review'];
  const deliveryProperties = ['state', 'error', 'next_attempt_at', 'updated_at', 'attempts'];
  return new Map([
    [device.id, ['online']],
    [user.id, ['signed_in_at']],
    [items.ocrQueued, ocrProperties],
    [items.ocrRunning, ocrProperties],
    ...OPEN_DELIVERY_IDS.map((id) => [id, deliveryProperties]),
    ...(isRestored ? OPEN_JOB_IDS.map((id) => [id, ['state', 'detail', 'updated_at']]) : []),
  ]);
}

function getExpectedResponses({ tenant, receiver }, changingProperties) {
  const json = JSON.stringify(responses).replaceAll(fixture.hubUrl, tenant.url);
  const expected = JSON.parse(json, (_key, value) => {
    for (const name of changingProperties.get(value?.id) ?? []) delete value[name];
    return value;
  });
  for (const id of [items.ocrQueued, items.ocrRunning]) {
    const path = `/items/${id}/ocr`;
    expected.api[path] = { ocr_id: expected.api[path].ocr_id };
  }
  delete expected.api['/history'].usage.ocr_pages_this_month;
  delete expected.api['/feed'].next_cursor;
  delete expected.panel['/keys'].keys[0].last_used_at;
  const [connection] = expected.panel['/connections'].connections;
  Object.assign(connection, { url: receiver.url, host: new URL(receiver.url).host });
  // The event names on offer are code, and a later version may add some.
  delete expected.panel['/connections'].events;
  return expected;
}

function removeNewRows(actual, expected) {
  const listName = Object.keys(expected).find((key) => Array.isArray(expected[key]));
  const ids = expected[listName].map(({ id }) => id);
  actual[listName] = actual[listName].filter(({ id }) => ids.includes(id));
}

async function signInWithTotp(t, tenant) {
  const { email, password, totpSecret: secret } = credentials;
  const owner = new Member(tenant, email);
  await owner.signIn({ password });
  t.false(await owner.isSignedIn());
  t.is((await owner.signIn({ password, code: new TOTP({ secret }).generate() })).status, 200);
  t.true(await owner.isSignedIn());
  return owner;
}

async function assertResponsesMatch(t, hub, options) {
  const expected = getExpectedResponses(hub, getChangingProperties(options));
  const clients = { api: hub.tenant, panel: await signInWithTotp(t, hub.tenant) };
  for (const [name, client] of Object.entries(clients)) {
    for (const [path, expectedBody] of Object.entries(expected[name])) {
      const body = await client.get(path);
      if (GROWING_LISTS.includes(path)) removeNewRows(body, expectedBody);
      t.deepEqual(omitNewProperties(body, expectedBody), expectedBody, `GET ${path}`);
    }
  }
}

/** The stored rows are compared after it, so a clean-up that deletes any of them fails the test. */
async function runCleanup({ stack }) {
  const schedule = stack.temporal.schedule.getHandle('clean-up');
  const countBefore = (await schedule.describe()).info.numActionsTaken;
  await schedule.trigger('ALLOW_ALL');
  const { action } = await until(async () => {
    const { info } = await schedule.describe();
    return info.numActionsTaken > countBefore && info.recentActions.at(-1);
  });
  await stack.temporal.workflow.getHandle(action.workflow.workflowId).result();
}

async function assertOcrCompletes(t, { tenant }) {
  for (const [id, text] of [
    [items.ocrQueued, /Queued document/],
    [items.ocrRunning, /Scanned document/],
  ]) {
    const result = await tenant.ocr(id);
    t.is(result.status, 'done');
    t.regex(JSON.stringify(result.pages), text);
    t.is((await tenant.get(`/items/${id}/fields`)).revision, 1);
  }
}

async function assertWebhooksArrive(t, { tenant, receiver }) {
  for (const id of OPEN_DELIVERY_IDS) {
    const { attempts } = await until(async () => {
      const delivery = await tenant.get(`/deliveries/${id}`);
      return delivery.state === 'delivered' && delivery;
    });
    const oldAttempts = responses.api[`/deliveries/${id}`].attempts;
    t.deepEqual(omitNewProperties(attempts.slice(0, -1), oldAttempts), oldAttempts);
  }
  const storedIds = responses.api['/deliveries'].deliveries.map(({ id }) => id);
  const receivedIds = receiver.requests.map(({ headers }) => headers['webhook-id']);
  t.deepEqual(
    receivedIds.filter((id) => storedIds.includes(id)).toSorted(),
    OPEN_DELIVERY_IDS.toSorted(),
  );
  await receiver.event('item.received', { item_id: items.ocrQueued });
  t.true(receiver.requests.every((request) => receiver.verifies(request)));
}

async function assertCorrectionSurvives(t, { tenant }) {
  const path = `/items/${items.corrected}/fields`;
  const { revisions } = await tenant.get(`${path}/revisions`);
  t.deepEqual(
    revisions.map(({ revision, document_type }) => [revision, document_type]),
    [
      [3, 'statement'],
      [2, 'invoice'],
      [1, 'invoice'],
    ],
  );
  const json = { revision: 3, document_type: 'invoice' };
  const { body } = await tenant.api('PATCH', path, { json });
  t.like(body, { revision: 4, fields: { total: { value: 999_111, corrected: true } } });
}

async function assertItemsArchive(t, { stack, tenant }) {
  // The generator postponed this deadline, and an acked item has no request that advances it.
  await stack.hub.sql`
    with due as (update items set due_at = now() where id = ${items.acked} returning tenant_id, id)
    insert into outbox (tenant_id, workflow_id, action) select tenant_id, id, 'wake' from due`;
  const ids = Object.values(items);
  const getStoredItem = (id) => responses.api[`/items/${id}`];
  for (const id of ids.filter((id) => getStoredItem(id).state === 'received')) {
    t.is((await tenant.ack(id)).status, 200);
  }
  for (const id of ids) {
    await tenant.itemIn(id, 'archived');
    const { bytes } = await http('GET', (await tenant.get(`/history/${id}/link`)).url);
    t.is(hash('sha256', bytes), getStoredItem(id).sha256);
  }
}

/** Runs this version's agent on the stored home, and returns the ids of the old jobs that it printed. */
async function runAgent(t, { root, tenant }) {
  const pc = await makePc();
  fs.renameSync(join(root, 'agent-home'), pc.home);
  replaceInFile(join(pc.home, 'identity.json'), fixture.hubUrl, tenant.url);
  replaceInFile(join(pc.home, 'config.json'), ORIGINAL_ROOT, root);
  const listJournal = () => fs.readdirSync(join(pc.home, 'journal'));
  t.deepEqual(listJournal(), [`${jobs.journaled}.json`]);

  // A second print would replace the first one's file, so this counts the renames.
  const printedIds = [];
  const outputDirectory = join(root, 'printed');
  fs.mkdirSync(outputDirectory);
  const watcher = fs.watch(outputDirectory, (eventType, name) => {
    if (eventType === 'rename' && name.endsWith('.pdf')) printedIds.push(name.slice(0, -4));
  });
  const office = Object.assign(new Office(), { tenant, pc }).start();
  t.teardown(async () => {
    watcher.close();
    const { stderr } = await office.agent.stop();
    if (!t.passed) t.log(stderr);
  });

  fs.writeFileSync(join(root, 'watched/new.pdf'), makePdf());
  const newItems = await office.items(1);
  t.deepEqual(
    newItems.map(({ filename, source }) => ({ filename, source })),
    [{ filename: 'new.pdf', source: 'watched' }],
  );

  for (const id of OPEN_JOB_IDS) await office.job(id);
  await until(() => listJournal().length === 0);
  const newJobId = await office.print('office');
  t.is((await office.job(newJobId)).state, 'done');
  await until(() => printedIds.includes(newJobId));
  return printedIds.filter((id) => id !== newJobId);
}

async function assertWorkContinues(t, hub, options) {
  await runCleanup(hub);
  await assertResponsesMatch(t, hub, options);
  await assertOcrCompletes(t, hub);
  await assertWebhooksArrive(t, hub);
  await assertCorrectionSurvives(t, hub);
  await assertItemsArchive(t, hub);
}

/** Selects by `runId`, since a run that the reconciler started would not prove a replay. */
async function assertStoredWorkflowsComplete(t, { stack }) {
  for (const [id, runId] of Object.entries(runIds)) {
    const handle = stack.temporal.workflow.getHandle(id, runId);
    const finalStatus = await until(async () => {
      const { status } = await handle.describe();
      return status.name !== 'RUNNING' && status.name;
    });
    t.is(finalStatus, 'COMPLETED', id);
    const { events } = await handle.fetchHistory();
    const failures = events.flatMap(
      (event) => event.workflowTaskFailedEventAttributes?.failure ?? [],
    );
    t.notRegex(failures.map(({ message }) => message).join('\n'), /nondeterminism/i, id);
  }
}

test('a data directory and an agent home of schema 006 open, and their work continues', async (t) => {
  let storedTemporalVersion;
  const hub = await startHub(t, (root, dataDirectory) => {
    fs.renameSync(join(root, 'data'), dataDirectory);
    storedTemporalVersion = readJson(join(dataDirectory, 'temporal.json')).version;
  });
  const { stack, tenant } = hub;
  t.true(fs.existsSync(join(stack.data, 'backups/before-upgrade.tar')));
  await assertWorkContinues(t, hub, { isRestored: false });

  t.deepEqual((await runAgent(t, hub)).toSorted(), OPEN_JOB_IDS.toSorted());
  for (const id of Object.values(jobs)) t.is((await tenant.get(`/jobs/${id}`)).state, 'done');

  if (readJson(join(stack.data, 'temporal.json')).version === storedTemporalVersion) {
    await assertStoredWorkflowsComplete(t, hub);
  } else {
    t.log(`Temporal is no longer ${storedTemporalVersion}, so no stored workflow was replayed.`);
    t.true(fs.existsSync(join(stack.data, 'temporal.db.old')));
  }
});

test('a backup of schema 006 restores, its work continues, and its open jobs fail', async (t) => {
  const hub = await startHub(t, async (root, dataDirectory) => {
    const args = ['restore', join(root, 'backup.tar'), '--json', '--data', dataDirectory];
    const { code, stderr, lines } = await cloudpaper(args);
    t.is(code, 0, stderr);
    t.like(lines[0], { documents: Object.keys(items).length, jobs_ended: OPEN_JOB_IDS.length });
  });
  await assertWorkContinues(t, hub, { isRestored: true });

  t.deepEqual(await runAgent(t, hub), []);
  for (const id of OPEN_JOB_IDS) {
    const { state, detail } = await hub.tenant.get(`/jobs/${id}`);
    t.is(state, 'failed');
    t.regex(detail, /印刷された可能性があります/);
    await hub.receiver.event('job.finished', { job_id: id, state: 'failed' });
  }
});
