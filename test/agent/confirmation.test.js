// A real agent whose server revokes, pauses or forgets a job between the claim and the hand-over.
import { mkdir, readdir } from 'node:fs/promises';
import test from 'ava';
import { Confirmation } from '../../agent/jobs/confirmation.ts';
import { OPERATION } from '../../agent/printers/ipp/client.ts';
import { encodeMessage } from '../../agent/printers/ipp/codec.ts';
import { hasCups, startCups } from '../support/cups.js';
import { makePdf } from '../support/files.js';
import { startRelay } from '../support/relay.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { createPrintFixture } from './print-fixture.js';
import { testWith } from './tools.js';

const stack = useStack(test);

test('a job is not printed after its PC is revoked', async (t) => {
  const { office, outputDirectory, submitWaitingJob, waitForEmptyJournal } =
    await createPrintFixture(t, stack);
  await submitWaitingJob();
  await office.print('office');
  await office.tenant.post(`/devices/${office.deviceId}/revoke`, {});
  await mkdir(outputDirectory);
  await waitForEmptyJournal();
  t.deepEqual(await readdir(outputDirectory), []);
});

test('after a restore that lacks a job, only its resent request prints', async (t) => {
  const { office, outputDirectory, submitWaitingJob, waitForEmptyJournal } =
    await createPrintFixture(t, stack);
  const request = { bytes: makePdf(), request_id: 'invoice-1' };
  const lostId = await submitWaitingJob(request);
  await stack.hub.sql`delete from jobs where id = ${lostId}`;
  const resentId = await office.print('office', request);
  await mkdir(outputDirectory);
  t.like(await office.job(resentId), { state: 'done' });
  await waitForEmptyJournal();
  t.deepEqual(await readdir(outputDirectory), [`${resentId}.pdf`]);
});

test('a job is not printed while the server is unreachable, or after it failed there', async (t) => {
  const { office, proxy, outputDirectory, submitWaitingJob, waitForEmptyJournal, listPrints } =
    await createPrintFixture(t, stack);
  const id = await submitWaitingJob();
  proxy.intercept = () => undefined;
  await mkdir(outputDirectory);
  const requestCount = proxy.steps.length;
  await until(async () => proxy.steps.length > requestCount + 2 || (await listPrints()).length);
  await stack.hub.sql`update jobs set state = 'failed' where id = ${id}`;
  proxy.intercept = undefined;
  await waitForEmptyJournal();
  t.deepEqual(await readdir(outputDirectory), []);
  t.like(await office.job(id), { state: 'failed' });
});

const isHeldOrDone = ({ state, detail }) => state === 'done' || detail.startsWith('On hold');

test('every kind of pause holds a waiting job, which prints once after resume', async (t) => {
  const { office, outputDirectory, submitWaitingJob, listPrints } = await createPrintFixture(
    t,
    stack,
  );
  const { tenant, deviceId } = office;
  const pauses = ['', `/devices/${deviceId}`, '/destinations/office'].map(
    (path) => (paused) => tenant.post(`${path}/${paused ? 'pause' : 'resume'}`, {}),
  );
  pauses.push((paused) => tenant.setAccess(paused ? 'read_only' : 'full'));
  for (const setPaused of pauses) {
    const id = await submitWaitingJob();
    await setPaused(true);
    await mkdir(outputDirectory);
    t.like(await office.job(id, isHeldOrDone), { state: 'accepted' });
    t.deepEqual(await listPrints(), []);
    await setPaused(false);
    t.like(await office.job(id), { state: 'done', detail: '' });
    t.deepEqual(await readdir(outputDirectory), [`${id}.pdf`]);
  }
});

test("a paused destination's jobs keep their order and do not block the printer", async (t) => {
  const { office, outputDirectory, submitWaitingJob, listPrints } = await createPrintFixture(
    t,
    stack,
  );
  await office.addDestination('other', 'office', 'default');
  const heldIds = [
    await submitWaitingJob(),
    await office.print('office', { bytes: makePdf({ padToBytes: 600_000 }) }),
  ];
  await office.job(heldIds[1], ({ state }) => state !== 'queued');
  await office.tenant.post('/destinations/office/pause', {});
  await mkdir(outputDirectory);
  const otherId = await office.print('other');
  t.like(await office.job(otherId), { state: 'done' });
  t.deepEqual(await listPrints(), [`${otherId}.pdf`]);

  await office.tenant.post('/destinations/office/resume', {});
  for (const id of heldIds) t.like(await office.job(id), { state: 'done' });
  const events = await office.tenant.auditLog('job.done');
  t.deepEqual(events.map(({ detail }) => detail.job_id).reverse(), [otherId, ...heldIds]);
});

test('the kill switch holds a job across a slow download and an agent restart', async (t) => {
  const { office, proxy, listPrints } = await createPrintFixture(t, stack);
  const download = Promise.withResolvers();
  proxy.intercept = async (step, forward) => {
    const response = await forward();
    if (step === 'document') await download.promise;
    return response;
  };
  const id = await office.print('office', { bytes: makePdf({ padToBytes: 600_000 }) });
  await office.job(id, ({ state }) => state === 'accepted');
  await office.tenant.post('/pause', {});
  download.resolve();
  t.like(await office.job(id, isHeldOrDone), { state: 'accepted' });

  await office.agent.stop('SIGKILL');
  office.start();
  await until(async () => office.agent.log().includes('(paused)') || (await listPrints()).length);
  t.deepEqual(await listPrints(), []);
  await office.tenant.post('/resume', {});
  t.like(await office.job(id), { state: 'done' });
  t.deepEqual(await listPrints(), [`${id}.pdf`]);
});

testWith('cups', hasCups)(
  'the kill switch holds a job at a busy printer and before a resend',
  async (t) => {
    const cups = await startCups({ office: {} });
    t.teardown(() => cups.stop());
    const { office } = await createPrintFixture(t, stack);
    const failures = [];
    const relay = await startRelay(t, cups.uri('office'), async (request, forward) => {
      const isDocument = request.body.readUInt16BE(2) === OPERATION.sendDocument;
      if (!isDocument || failures.length === 0) return forward(request);
      await office.tenant.post('/pause', {});
      return failures.pop();
    });
    await office.addPrinter('laser', '--ipp', `ipp://${relay.host}/printers/office`);

    const ids = [];
    const listPrints = async () => (await cups.printed('office')).map(({ name }) => name);
    const busyResponse = { status: 200, body: encodeMessage(0x0507, []) };
    for (const response of [busyResponse, undefined]) {
      failures.push(response);
      const id = await office.print('laser');
      // A resend is held at its repeated claim, which shows in the agent's log only.
      await office.job(
        id,
        (job) => isHeldOrDone(job) || office.agent.log().includes(`${id}: The job is held`),
      );
      t.deepEqual(await listPrints(), ids);
      await office.tenant.post('/resume', {});
      t.like(await office.job(id), { state: 'done' });
      ids.push(id);
    }
    t.deepEqual(await listPrints(), ids);
  },
);

test.serial('a confirmation expires when only the wall clock moves, as during sleep', async (t) => {
  const { now } = Date;
  t.teardown(() => (Date.now = now));
  const simulateSleep = () => (Date.now = () => now() + 60_000);
  const confirmation = new Confirmation();
  await confirmation.request(
    async () => {},
    () => true,
  );
  simulateSleep();
  t.false(confirmation.isFresh(), 'after the response');
  Date.now = now;
  await confirmation.request(
    async () => simulateSleep(),
    () => true,
  );
  t.false(confirmation.isFresh(), 'during the request');
});

test('an immediate print takes one claim and one report', async (t) => {
  const { office, proxy } = await createPrintFixture(t, stack);
  // A loaded machine can delay any one job enough to need a confirmation.
  await until(async () => {
    proxy.steps.length = 0;
    await office.job(await office.print('office'));
    return proxy.steps.filter((step) => /claim|report/.test(step)).join() === 'claim,report';
  });
  t.pass();
});
