// A real agent whose server goes back to an earlier state of a job's row.
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import { Home } from '../../agent/home.ts';
import { FinishedJobs } from '../../agent/jobs/finished.ts';
import { journalOf } from '../../agent/jobs/journal.ts';
import { ORIGINAL } from '../../core/stored-files.ts';
import { hasCups, startCups } from '../support/cups.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { scratchFolder } from './pc.js';
import { createPrintFixture } from './print-fixture.js';
import { testWith } from './tools.js';

const stack = useStack(test);

const QUEUED = { state: 'queued', claim: null };

function rollBackJob(id, columns) {
  const { sql } = stack.hub;
  return sql`update jobs set ${sql(columns)}, outcomes = '{}', detail = '' where id = ${id}`;
}

test('a finished job is reported again, not printed again', async (t) => {
  const { office, outputDirectory, listPrints, waitForEmptyJournal } = await createPrintFixture(
    t,
    stack,
  );
  const rollbacks = [QUEUED, { state: 'delivered' }, { state: 'expired', claim: null }];
  const ids = [];
  while (ids.length < rollbacks.length)
    ids.push((await office.job(await office.print('office'))).id);
  await waitForEmptyJournal();
  await office.agent.stop('SIGKILL');
  for (const [index, id] of ids.entries()) {
    const key = { tenantId: office.tenant.id, id };
    const path = join(outputDirectory, `${id}.pdf`);
    await until(
      async () => !(await stack.hub.storage.withFile(key, ORIGINAL, async (file) => !!file)),
    );
    await stack.hub.storage.put(key, ORIGINAL, path);
    await rm(path, { force: true });
    await rollBackJob(id, rollbacks[index]);
  }
  office.start();

  t.like(await office.job(ids[0]), { state: 'done', detail: '' });
  if (!t.deepEqual(await listPrints(), [])) return;
  t.like(await office.job(ids[1]), { state: 'done', detail: '' });
  t.like(await office.job(ids[2], ({ state }) => state !== 'expired'), { state: 'done' });
  t.deepEqual(await listPrints(), []);
});

test('a job that waits for its printer during a rollback prints once', async (t) => {
  const { office, outputDirectory, submitWaitingJob, waitForEmptyJournal } =
    await createPrintFixture(t, stack);
  const id = await submitWaitingJob();
  await rollBackJob(id, QUEUED);
  await mkdir(outputDirectory);
  await waitForEmptyJournal();
  t.like(await office.tenant.get(`/jobs/${id}`), { state: 'done' });
  t.deepEqual(await readdir(outputDirectory), [`${id}.pdf`]);
});

testWith('cups', hasCups)('a job that is spooled during a rollback prints once', async (t) => {
  const cups = await startCups({ office: {} });
  t.teardown(() => cups.stop());
  const { office } = await createPrintFixture(t, stack);
  await office.addPrinter('laser', '--ipp', cups.uri('office'));
  await cups.takePaperOut('office');
  const id = await office.print('laser');
  await office.job(id, ({ detail }) => detail.includes('media-empty'));
  await office.agent.stop('SIGKILL');
  await rollBackJob(id, QUEUED);
  await cups.putPaperIn('office');
  office.start();
  t.like(await office.job(id), { state: 'done' });
  t.like(await cups.printed('office'), { length: 1, 0: { name: id } });
});

test('finished jobs are evicted in the order that they finished, across restarts', async (t) => {
  const home = new Home(scratchFolder());
  const entry = { token: 'a'.repeat(22), outcome: { state: 'done', detail: '' } };
  const ids = ['job_Z', 'job_Y', 'job_B', 'job_X', 'job_A'];
  for (const id of ids) {
    await journalOf(home).set(id, entry);
    await (await FinishedJobs.open(home, 3)).add(id);
  }
  const finishedJobs = await FinishedJobs.open(home, 3);
  t.deepEqual(
    ids.filter((id) => finishedJobs.has(id)),
    ids.slice(2),
  );
  t.deepEqual(await finishedJobs.get('job_A'), entry);
  t.is((await readdir(join(home.path, 'finished'))).length, 3);
});
