import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { freePort } from '../../cli/instance/ports.ts';
import { openHub } from '../../core/hub.ts';
import { connect, isUnavailable, transaction, withConnection } from '../../db/connect.ts';
import { notify } from '../../db/notices.ts';
import { makePdf } from '../support/files.js';
import { http } from '../support/http.js';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

// An instance of its own, because the tests suspend its PostgreSQL.
const stack = useStack(test, {});

function listChildPids(pid) {
  return execFileSync('pgrep', ['-P', `${pid}`], { encoding: 'utf8' })
    .match(/\d+/g)
    .map(Number);
}

/** Sends SIGSTOP to `pids`, and returns the function that sends SIGCONT. */
function suspendProcesses(t, pids) {
  function signalAll(signal) {
    for (const pid of pids) {
      try {
        process.kill(pid, signal);
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
  }
  signalAll('SIGSTOP');
  t.teardown(() => signalAll('SIGCONT'));
  return () => signalAll('SIGCONT');
}

/** Starts PgBouncer in front of the instance's PostgreSQL, and returns its URL. */
async function startPgBouncer(t, poolMode) {
  const url = new URL(stack.hub.settings.databaseUrl);
  const directory = mkdtempSync(join(tmpdir(), 'cloudpaper-pgbouncer-'));
  chmodSync(directory, 0o755);
  const port = await freePort();
  const config = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${join(directory, 'users.txt')}`,
    `pool_mode = ${poolMode}`,
  ];
  writeFileSync(join(directory, 'users.txt'), `"${url.username}" "${url.password}"\n`);
  writeFileSync(join(directory, 'pgbouncer.ini'), `${config.join('\n')}\n`);
  const user = process.getuid() === 0 ? ['--user=nobody'] : [];
  const child = spawn('pgbouncer', [...user, join(directory, 'pgbouncer.ini')], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'ignore',
  });
  t.teardown(() => {
    child.kill('SIGKILL');
    rmSync(directory, { recursive: true });
  });
  await until(() => isListening(port));
  url.port = port;
  return url.href;
}

function isListening(port) {
  return new Promise((resolve) => {
    const socket = createConnection(port, '127.0.0.1');
    socket.on('connect', () => resolve(socket.destroy())).on('error', () => resolve(false));
  });
}

const hasPgBouncer = ['/usr/sbin', ...process.env.PATH.split(':')].some((directory) =>
  existsSync(join(directory, 'pgbouncer')),
);
const testWithPgBouncer = hasPgBouncer ? test : test.skip;

test.serial('a suspended PostgreSQL gives 503, and retries store each upload once', async (t) => {
  // Far below the query timeout, which would otherwise end the requests.
  t.timeout(60_000);
  const tenant = await stack.tenant();
  await tenant.newItem();
  const files = Array.from({ length: 12 }, () => makePdf());
  const { postgres } = stack.instance.pids();

  // This upload is inside its transaction when the server is suspended.
  const lockHolder = connect(stack.hub.settings.databaseUrl, 0);
  t.teardown(() => lockHolder.end({ timeout: 0 }));
  const session = await lockHolder.reserve();
  await session`begin`;
  await session`select from tenants where id = ${tenant.id} for update`;
  const inTransaction = tenant.upload(files[0]);
  await until(async () => (await stack.hub.sql`select from pg_locks where not granted`).count);

  const resume = suspendProcesses(t, [postgres, ...listChildPids(postgres)]);
  const responses = await Promise.all([
    inTransaction,
    ...files.slice(1).map((file) => tenant.upload(file)),
    tenant.api('GET', '/inboxes'),
  ]);
  for (const response of responses) t.like(response, { status: 503, body: { code: 'busy' } });
  t.is((await http('GET', `${stack.instance.url}/readyz`)).status, 503);

  resume();
  await session`rollback`;
  await until(async () => (await tenant.api('GET', '/inboxes')).status === 200);
  const ids = [];
  for (const file of files) ids.push((await tenant.upload(file)).body.item_id);
  await until(() => stack.hub.sql`select`.catch(() => undefined));
  const rows = await stack.hub.sql`select from items where tenant_id = ${tenant.id}`;
  t.is(new Set(ids).size, files.length);
  t.is(rows.count, files.length + 1);
  await until(async () => {
    const pending = await stack.hub.sql`select from outbox where tenant_id = ${tenant.id}`;
    return pending.count === 0;
  });
});

test('suspended backends are replaced, while a long query elsewhere runs on', async (t) => {
  t.timeout(60_000);
  const url = new URL(stack.hub.settings.databaseUrl);
  url.pathname = 'postgres';
  const [suspended, healthy] = [connect(url.href), connect(stack.hub.settings.databaseUrl)];
  t.teardown(() => Promise.all([suspended, healthy].map((sql) => sql.end({ timeout: 0 }))));
  // They fill the pool, and outlast the heartbeat's timeout.
  const longQueries = Promise.allSettled(
    Array.from({ length: 10 }, () => transaction(healthy, (tx) => tx`select pg_sleep(8)`)),
  );

  await suspended`select`;
  const backends = await until(async () => {
    const rows = await stack.hub.sql`
      select pid, query from pg_stat_activity
      where datname = 'postgres' and backend_type = 'client backend'`;
    return rows.some(({ query }) => query === 'select 1') && rows;
  });
  suspendProcesses(
    t,
    backends.map(({ pid }) => pid),
  );
  t.true(isUnavailable(await suspended`select`.catch((error) => error)));
  await until(() => suspended`select`.catch(() => undefined));
  for (const result of await longQueries) t.like(result, { status: 'fulfilled' });
});

testWithPgBouncer('PgBouncer in session mode carries notifications and backups', async (t) => {
  const DATABASE_URL = await startPgBouncer(t, 'session');
  const hub = await openHub({ ...stack.hub.settings, databaseUrl: DATABASE_URL }, 'test');
  t.teardown(() => hub.close());
  const notified = Promise.withResolvers();
  await hub.notices.subscribe('pooled', notified.resolve);
  const [{ timeout }] = await transaction(hub.sql, async (tx) => {
    await notify(tx, 'pooled');
    return tx`select current_setting('idle_in_transaction_session_timeout') as timeout`;
  });
  await notified.promise;
  t.is(timeout, '2min');

  const file = join(stack.data, 'pooled.tar');
  const backup = await cloudpaper(['backup', file, '--json', '--data', stack.data], {
    env: { DATABASE_URL },
  });
  t.is(backup.code, 0, backup.stderr);

  await stack.hub.sql`create database restored`;
  const env = {
    DATABASE_URL: new URL('restored', DATABASE_URL).href,
    CLOUDPAPER_SEALING_KEY: stack.hub.settings.sealingKey.toString('hex'),
  };
  const data = join(stack.data, 'restored');
  const restore = await cloudpaper(['restore', file, '--json', '--data', data], { env });
  t.is(restore.code, 0, restore.stderr);
  t.is(restore.lines[0].documents, backup.lines[0].documents);
});

testWithPgBouncer('PgBouncer in transaction mode is rejected', async (t) => {
  const databaseUrl = await startPgBouncer(t, 'transaction');
  const expected = { message: /pool_mode = session/ };
  await t.throwsAsync(openHub({ ...stack.hub.settings, databaseUrl }, 'test'), expected);
  await t.throwsAsync(
    withConnection(databaseUrl, (sql) => sql`select`),
    expected,
  );
});
