import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { freePort } from '../../cli/instance/ports.ts';
import { withConnection } from '../../db/connect.ts';
import { http } from '../support/http.js';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);
const data = mkdtempSync(join(tmpdir(), 'cloudpaper-outside-'));
test.after.always(() => rmSync(data, { recursive: true, force: true }));

const MIGRATIONS = readdirSync('db/migrations').sort();
const sealingKey = randomBytes(32).toString('hex');

async function newDatabase() {
  const url = new URL(stack.hub.settings.databaseUrl);
  url.pathname = `outside_${randomBytes(6).toString('hex')}`;
  await stack.hub.sql`create database ${stack.hub.sql(url.pathname.slice(1))}`;
  return { DATABASE_URL: url.href, CLOUDPAPER_SEALING_KEY: sealingKey, CLOUDPAPER_DATA: data };
}

/** As the version before the latest migration left it, with one plan of the operator's. */
async function olderDatabase() {
  const env = await newDatabase();
  await withConnection(env.DATABASE_URL, async (sql) => {
    await sql`create table migrations (name text primary key)`;
    for (const name of MIGRATIONS.slice(0, -1)) {
      await sql.unsafe(readFileSync(join('db/migrations', name), 'utf8'));
      await sql`insert into migrations values (${name})`;
    }
    await sql`insert into plans values ('ours', '{}')`;
  });
  return env;
}

test.serial('an API waits for the migration, which first writes a backup', async (t) => {
  const env = { ...(await olderDatabase()), CLOUDPAPER_PORT: await freePort() };
  const api = spawn(process.execPath, ['cli/main.ts', 'api'], { env: { ...process.env, ...env } });
  t.teardown(() => api.kill('SIGKILL'));
  const exited = once(api, 'exit');

  const { lines } = await cloudpaper(['migrate', '--json'], { env });
  t.deepEqual(lines, [{ applied: MIGRATIONS.slice(-1) }]);
  t.deepEqual(readdirSync(join(data, 'backups')), ['before-upgrade.tar']);
  const url = `http://127.0.0.1:${env.CLOUDPAPER_PORT}/readyz`;
  t.is((await until(() => http('GET', url).catch(() => null))).status, 200);
  api.kill('SIGTERM');
  t.deepEqual(await exited, [0, null]);
});

test.serial('that backup restores into an empty database, given its sealing key', async (t) => {
  const env = await newDatabase();
  const restore = (changes) =>
    cloudpaper(['restore', join(data, 'backups/before-upgrade.tar')], {
      env: { ...env, ...changes },
    });
  const wrongKey = await restore({ CLOUDPAPER_SEALING_KEY: 'ab'.repeat(32) });
  t.regex(wrongKey.stderr, /Set CLOUDPAPER_SEALING_KEY/);

  const { code, stderr } = await restore();
  t.is(code, 0, stderr);
  t.regex(stderr, /holds no documents/);
  const plans = await withConnection(
    env.DATABASE_URL,
    (sql) => sql`select from plans where name = 'ours'`,
  );
  t.is(plans.count, 1);
  t.regex((await restore()).stderr, /not empty/);
});
