// What the server tells a PC about a job that it has claimed and not yet printed.
import test from 'ava';
import { newToken, refusal, tenantWithPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

test('a pause holds a claimed job, and a repeated claim keeps it open', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const id = await pc.newJob();
  await pc.claim(id);
  const { sql } = stack.hub;
  async function assertHeld(expectedCode) {
    await sql`update jobs set due_at = now() + interval '100s' where id = ${id}`;
    t.deepEqual(refusal(await pc.claim(id)), [423, expectedCode]);
    t.like(
      await sql`select due_at > now() + interval '100s' as renewed from jobs where id = ${id}`,
      [{ renewed: true }],
    );
    t.is((await pc.call('GET', `/jobs/${id}/document`)).status, 423);
    t.deepEqual((await pc.report(id, 'accepted')).body, { open: true, held: true });
  }

  for (const path of ['', `/devices/${pc.id}`, '/destinations/office']) {
    await tenant.post(`${path}/pause`, {});
    await assertHeld('paused');
    await tenant.post(`${path}/resume`, {});
  }
  await tenant.setAccess('read_only');
  await assertHeld('read_only');
  await tenant.setAccess('full');
  await pc.goStale();
  await assertHeld('device_stale');
  await pc.act('confirm');
  t.deepEqual((await pc.report(id, 'accepted')).body, { open: true });
  t.is((await pc.claim(id)).status, 200);
});

test('deleting a paused destination cancels the jobs that it held', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const ids = [await pc.newJob(), await pc.newJob(), await pc.newJob(), (await pc.fax(1)).body.id];
  await Promise.all([pc.claim(ids[1]), pc.claim(ids[2])]);
  await pc.report(ids[2], 'printing');
  await tenant.post('/destinations/office/pause', {});
  await tenant.api('DELETE', '/destinations/office');

  const jobs = (await tenant.get('/jobs')).jobs.reverse();
  t.deepEqual(
    jobs.map(({ state }) => state),
    ['cancelled', 'cancelled', 'printing', 'queued'],
  );
  t.regex(jobs[0].detail, /deleted.*Nothing was printed/);
  t.deepEqual((await pc.report(ids[1], 'accepted')).body, { open: false });
  t.is((await pc.claim(ids[2])).status, 200, 'nothing could resume it, so it is not held');
});

test('a report on a queued job restores the claim that a rollback lost', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  const [spooledId, finishedId] = [await pc.newJob(), await pc.newJob()];
  t.deepEqual((await pc.report(spooledId, 'printing')).body, { open: true });
  await pc.report(finishedId, 'done');
  t.deepEqual(refusal(await pc.claim(spooledId, newToken())), [409, 'taken']);
  t.like(await tenant.get(`/jobs/${finishedId}`), { state: 'done' });
  const { body } = await pc.call('POST', '/poll', { wait: 0, list_unreported: true });
  t.deepEqual(body, { jobs: [], unreported: [spooledId] });
});
