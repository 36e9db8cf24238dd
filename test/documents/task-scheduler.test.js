import { once } from 'node:events';
import test from 'ava';
import { PoolBusyError } from '../../documents/child-pool.ts';
import { TaskScheduler } from '../../documents/task-scheduler.ts';
import { until } from '../support/wait.js';

const releaseSlot = (slot) => slot[Symbol.dispose]();

test('lines take turns, and at most one task runs beyond size', async (t) => {
  const scheduler = new TaskScheduler({ size: 1 });
  const order = [];
  let [runningCount, maxRunningCount] = [0, 0];
  async function runTask(line) {
    const slot = await scheduler.acquireSlot({ line });
    order.push(line);
    maxRunningCount = Math.max(maxRunningCount, ++runningCount);
    await new Promise(setImmediate);
    runningCount--;
    releaseSlot(slot);
  }
  await Promise.all([...'aaaabbc'].map(runTask));
  t.is(order.join(''), 'ababcaa');
  t.is(maxRunningCount, 2);
});

test('behind slow tasks one deferrable task stays queued, and other lines still start', async (t) => {
  const keepAlive = setInterval(() => {}, 1000);
  t.teardown(() => clearInterval(keepAlive));
  const scheduler = new TaskScheduler({ size: 1, slowTaskMs: 1 });
  const acquireSlot = (line) => scheduler.acquireSlot({ line, canDefer: true });
  const [running, queued, deferred] = [...'aaa'].map(acquireSlot);
  (await running).startTimer();
  await t.throwsAsync(deferred, { instanceOf: PoolBusyError });
  t.throws(() => scheduler.throwIfBusy('a'), { instanceOf: PoolBusyError });

  scheduler.throwIfBusy('b');
  releaseSlot(await acquireSlot('b'));
  releaseSlot(await running);
  releaseSlot(await queued);
});

test('slow lines stop preempting each other, and leave the overflow slot to a fast one', async (t) => {
  const keepAlive = setInterval(() => {}, 1000);
  t.teardown(() => clearInterval(keepAlive));
  const scheduler = new TaskScheduler({ size: 1, slowTaskMs: 1 });
  await scheduler.acquireSlot({ line: 'a' });
  let preemptionCount = 0;
  async function runSlowTask(line) {
    for (;;) {
      const slot = await scheduler.acquireSlot({ line });
      slot.startTimer();
      await once(slot.preemption, 'abort');
      preemptionCount++;
      releaseSlot(slot);
    }
  }
  for (const line of 'bc') runSlowTask(line);
  await until(() => preemptionCount === 3);
  releaseSlot(await scheduler.acquireSlot({ line: 'd' }));
  const slot = await scheduler.acquireSlot({ line: 'e' });
  t.is(preemptionCount, 4);
  releaseSlot(slot);
});
