import { execFile, spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import test from 'ava';
import { ChildPool, PoolError, TaskError } from '../../documents/child-pool.ts';
import { openDesk } from './desk.js';

const { folder } = openDesk();
const entry = new URL('pool-child.js', import.meta.url);
const PATIENT = { timeoutMs: 120_000 };

function openPool(t, options) {
  const pool = new ChildPool({ entry, size: 1, memoryMb: 350, ...options });
  t.teardown(() => pool.close());
  return pool;
}

async function failure(t, task) {
  return (await t.throwsAsync(task, { instanceOf: TaskError })).kind;
}

/** Arguments for a Node process that runs one task and never closes its pool. */
function parentRunning(method, input) {
  const program = `
    const { ChildPool } = await import('${import.meta.resolve('../../documents/child-pool.ts')}');
    const pool = new ChildPool({ entry: new URL('${entry}'), size: 1, memoryMb: 350 });
    await pool.run('${method}', ${JSON.stringify(input)}, { timeoutMs: 120000 });
    console.log('done');`;
  return ['--input-type=module', '-e', program];
}

async function pidsIn(file) {
  while (!existsSync(file) || !readFileSync(file, 'utf8')) await sleep(20);
  return readFileSync(file, 'utf8').split(' ');
}

async function ended(pids) {
  const states = () => spawnSync('ps', ['-o', 'stat=', '-p', pids.join()]).stdout.toString();
  while (/^\s*[^Z\s]/m.test(states())) await sleep(50);
}

test('passes Buffers both ways and keeps its children warm', async (t) => {
  const pool = openPool(t, { size: 2 });
  await pool.warm();
  const bytes = Buffer.from([0, 255]);
  t.deepEqual(await pool.run('echo', { bytes }, PATIENT), { bytes });
  const pids = await Promise.all(Array.from({ length: 9 }, () => pool.run('pid', null, PATIENT)));
  t.is(new Set(pids).size, 2);
});

test("a handler's error keeps the child, and a trap or a crash replaces it", async (t) => {
  const pool = openPool(t);
  const pid = await pool.run('pid', null, PATIENT);
  const error = await t.throwsAsync(pool.run('fail', null, PATIENT));
  t.like(error, { kind: 'threw', cause: { name: 'RangeError', code: 'E_RANGE' } });
  t.is(await pool.run('pid', null, PATIENT), pid);

  t.is(await failure(t, pool.run('trap', null, PATIENT)), 'threw');
  t.not(await pool.run('pid', null, PATIENT), pid);
  t.is(await failure(t, pool.run('crash', 'SIGSEGV', PATIENT)), 'crash');
  t.is(await pool.run('echo', 1, PATIENT), 1);
});

test('a task past its time is killed, and the one behind it has its own time', async (t) => {
  const pool = openPool(t);
  const stuck = pool.run('spin', null, { timeoutMs: 3000 });
  const next = pool.run('echo', 1, { timeoutMs: 2900 });
  t.is(await failure(t, stuck), 'timeout');
  t.is(await next, 1);
});

test('the memory cap covers WebAssembly and the programs that a child runs', async (t) => {
  const pool = openPool(t);
  t.is(await failure(t, pool.run('fillWasm', null, PATIENT)), 'memory');
  t.is(await failure(t, pool.run('fillGrandchild', null, PATIENT)), 'memory');
});

test('a task is not blamed for memory that earlier tasks left behind', async (t) => {
  const pool = openPool(t);
  await pool.run('leak', 170, PATIENT);
  await t.notThrowsAsync(pool.run('leak', 170, PATIENT));
});

test('aborting drops a queued task, and ends a running one with all that it started', async (t) => {
  const pool = openPool(t);
  const [running, queued] = [new AbortController(), new AbortController()];
  const file = join(folder, 'aborted');
  const first = pool.run('spin', file, { ...PATIENT, signal: running.signal });
  const second = pool.run('crash', null, { ...PATIENT, signal: queued.signal });
  const pids = await pidsIn(file);

  queued.abort();
  await t.throwsAsync(second, { name: 'AbortError' });
  running.abort();
  await t.throwsAsync(first, { name: 'AbortError' });
  await ended(pids);
  t.is(await pool.run('echo', 1, PATIENT), 1);
});

test('a child that does not start is a fault of the pool, and says why', async (t) => {
  const pool = openPool(t, { env: { FAIL_TO_START: '1' } });
  await t.throwsAsync(pool.run('echo', 1, PATIENT), {
    instanceOf: PoolError,
    message: /No such engine/,
  });
});

test('a child stopped from outside is not the fault of its task', async (t) => {
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    await t.throwsAsync(openPool(t).run('crash', signal, PATIENT), { instanceOf: PoolError });
  }
});

test('with onChildLost, a task whose child is killed is reported and run again', async (t) => {
  const errors = [];
  const pool = openPool(t, { onChildLost: (error) => errors.push(error) });
  t.is(await pool.run('crashOnce', join(folder, 'crashed'), PATIENT), 'survived');
  t.regex(errors[0].message, /SIGKILL/);
});

test("a task's error keeps its stack frames, and loses a message that may quote the file", async (t) => {
  const { cause } = await t.throwsAsync(openPool(t).run('readProperty', 'secret', PATIENT));
  t.is(cause.name, 'TypeError');
  t.regex(cause.stack, /at readProperty .*pool-child/);
  t.notRegex(cause.message + cause.stack, /secret/);
});

for (const option of ['idleTimeoutMs', 'maxAgeMs']) {
  test(`a child that has seen a document ends after ${option}`, async (t) => {
    const pool = openPool(t, { [option]: 0 });
    const pid = await pool.run('pid', null, PATIENT);
    await ended([pid]);
    t.not(await pool.run('pid', null, PATIENT), pid);
  });
}

test('a slow task in the overflow slot is preempted for another line, and run again', async (t) => {
  const pool = openPool(t, { slowTaskMs: 50 });
  const releaseFile = join(folder, 'released');
  const slowTasks = ['a', 'b'].map((line) =>
    pool.run('waitForFile', releaseFile, { timeoutMs: 20_000, line }),
  );
  const cheapTask = pool.run('echo', 'cheap', { ...PATIENT, line: 'c' });
  t.is(await Promise.race([...slowTasks, cheapTask]), 'cheap');
  writeFileSync(releaseFile, '');
  t.deepEqual(await Promise.all(slowTasks), ['released', 'released']);
});

test('closing fails running and queued tasks', async (t) => {
  const pool = openPool(t);
  await pool.warm();
  const tasks = [1, 2].map(() =>
    t.throwsAsync(pool.run('sleep', 60_000, PATIENT), { instanceOf: PoolError }),
  );
  await Promise.all([pool.close(), ...tasks]);
});

test('a child sees its own settings and none of our secrets', async (t) => {
  process.env.CLOUDPAPER_TEST_SECRET = 'secret';
  const environment = await openPool(t, { env: { MODELS: 'here' } }).run(
    'environment',
    null,
    PATIENT,
  );
  t.like(environment, { MODELS: 'here', PATH: process.env.PATH });
  t.false('CLOUDPAPER_TEST_SECRET' in environment);
});

test("an idle child neither keeps its parent alive nor writes to the parent's output", async (t) => {
  const output = await promisify(execFile)(process.execPath, parentRunning('print', null));
  t.deepEqual(output, { stdout: 'done\n', stderr: '' });
});

test('a stuck child and what it started end when the parent is killed', async (t) => {
  const file = join(folder, 'orphaned');
  const parent = spawn(process.execPath, parentRunning('spin', file));
  const pids = await pidsIn(file);
  // Leading a process group of its own is what hides it from the terminal's Ctrl-C.
  t.is(spawnSync('ps', ['-o', 'pgid=', '-p', pids[0]]).stdout.toString().trim(), pids[0]);
  parent.kill('SIGKILL');
  await ended(pids);
});
