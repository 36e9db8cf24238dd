import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import test from 'ava';
import { withConnection } from '../../db/connect.ts';
import { S3Server } from '../support/s3.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test);

test('Compose does not start until the documents in SeaweedFS are copied', async (t) => {
  const data = mkdtempSync(join(tmpdir(), 'cloudpaper-upgrade-'));
  const s3 = new S3Server();
  t.teardown(() => rmSync(data, { recursive: true, force: true }));
  t.teardown(() => s3.remove());
  await s3.start();
  const keys = ['ten_a/itm_1/original', 'ten_a/itm_1/thumbnail', 'ten_b/job_2/original'];
  for (const key of keys) await s3.put(key);
  const databaseName = `upgrade_${randomBytes(6).toString('hex')}`;
  await stack.hub.sql`create database ${stack.hub.sql(databaseName)}`;
  const DATABASE_URL = new URL(databaseName, stack.hub.settings.databaseUrl).href;

  async function run(program, args, variables) {
    const env = { ...process.env, CLOUDPAPER_DATA: data, ...variables };
    const { code = 0, stderr } = await promisify(execFile)(program, args, { env }).catch(
      (error) => error,
    );
    return { code, stderr };
  }
  const checkStorage = (directory, variables) =>
    run('sh', ['deploy/check-storage.sh', directory], variables);
  const copyBucket = () =>
    run(process.execPath, ['cli/copy-bucket.ts'], {
      ...s3.env,
      DATABASE_URL,
      CLOUDPAPER_SEALING_KEY: 'ab'.repeat(32),
    });

  mkdirSync(join(data, 'empty'));
  t.like(await checkStorage(join(data, 'empty')), { code: 0 });
  t.like(await checkStorage(s3.folder, { CLOUDPAPER_S3_BUCKET: 'own' }), { code: 0 });

  await withConnection(DATABASE_URL, async (sql) => {
    await sql`select`;
    t.regex((await copyBucket()).stderr, /Stop them first/);
  });
  const blocked = await checkStorage(s3.folder);
  t.is(blocked.code, 1);
  t.regex(blocked.stderr, /upgrade-storage\.yml/);

  await until(async () => {
    const clients = await stack.hub
      .sql`select from pg_stat_activity where datname = ${databaseName}`;
    return clients.count === 0;
  });
  const { code, stderr } = await copyBucket();
  t.is(code, 0, stderr);
  for (const key of keys) t.is(readFileSync(join(data, 'documents', key), 'utf8'), 'x');
  t.like(await checkStorage(s3.folder), { code: 0 });
});
