import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import { snapshotItems } from '../../db/backup.ts';
import { withConnection } from '../../db/connect.ts';
import { emptyTrash } from '../../core/stored-files.ts';
import { makePdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { refusal, TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

const stack = useStack(test, {});
const folder = fs.mkdtempSync(join(tmpdir(), 'cloudpaper-backups-'));
const file = join(folder, 'backup.tar');
test.after.always(() => fs.rmSync(folder, { recursive: true, force: true }));

const backUp = (to) => cloudpaper(['backup', to, '--json', '--data', stack.data]);
const restore = (from, data) => cloudpaper(['restore', from, '--json', '--data', data]);
const originalOf = (tenantId, id) => join(stack.data, 'documents', tenantId, id, 'original');

/** Repeats `step` until the function that it returns is called. */
function keepDoing(step) {
  let going = true;
  const done = (async () => {
    while (going) await step();
  })();
  return () => {
    going = false;
    return done;
  };
}

test.serial(
  'a document that is deleted during a backup keeps its bytes until the end',
  async (t) => {
    const tenant = await stack.tenant({ limits: { acked_seconds: 0.05 } });
    const id = await tenant.newArchivedItem();
    await withConnection(stack.hub.settings.databaseUrl, async (sql) => {
      const connection = await sql.reserve();
      const remove = async () => t.is((await tenant.api('DELETE', `/history/${id}`)).status, 200);
      const listed = await Array.fromAsync(snapshotItems(connection, remove), (item) => item.id);
      t.deepEqual(listed, [id]);
      t.true(fs.existsSync(originalOf(tenant.id, id)));
      connection.release();
    });
    await until(async () => {
      await emptyTrash(stack.hub, tenant.id);
      return !fs.existsSync(originalOf(tenant.id, id));
    });
  },
);

test.serial(
  'a backup taken under load restores whole, carries on, and prints nothing',
  async (t) => {
    const waiting = await stack.tenant({
      plan: 'bulk',
      limits: { retry_seconds: Array(300).fill(2), job_pickup_seconds: 3600 },
      inbox: { ocrMode: 'text' },
    });
    const receiver = await waiting.connect();
    receiver.failWith(500);
    const pc = await TestPc.ready(waiting);
    const job = await pc.newJob();
    const evicting = await stack.tenant({
      plan: 'bulk',
      limits: { unacked_seconds: 0.05, history_max_items: 2 },
    });
    const accepted = new Map();
    const upload = async () => {
      const bytes = makePdf({ padToBytes: 200_000 });
      accepted.set(await waiting.newItem(bytes), bytes);
      await evicting.newItem();
      await until(async () => (await evicting.get('/inboxes/inbox/items')).items.length < 3);
    };

    const stopLoad = keepDoing(upload);
    await until(async () => (await evicting.auditLog('history.evicted')).length > 0);
    const before = new Map(accepted);
    const backup = await backUp(file);
    await stopLoad();
    t.is(backup.code, 0, backup.stderr);
    t.is(fs.statSync(file).mode & 0o777, 0o600);
    await pc.claim(job);
    await pc.report(job, 'done');

    await stack.instance.remove();
    const restored = await restore(file, stack.data);
    t.like(
      restored.lines[0],
      { documents: backup.lines[0].documents, jobs_ended: 1 },
      restored.stderr,
    );
    receiver.requests.length = 0;
    receiver.failWith(200);
    await stack.restart();

    for (const [id, bytes] of before) {
      t.true((await waiting.api('GET', `/items/${id}/file`)).bytes.equals(bytes));
    }
    const rows = await stack.hub.sql`select * from items where state <> 'deleted'`;
    for (const { tenantId, id, sha256 } of rows) {
      const bytes = await fs.promises.readFile(originalOf(tenantId, id)).catch(() => null);
      // The restored instance goes on evicting.
      if (bytes || tenantId === waiting.id) t.is(hash('sha256', bytes), sha256);
    }
    for (const { id } of rows.filter(({ tenantId }) => tenantId === waiting.id)) {
      t.is((await waiting.ocr(id)).status, 'done');
      await receiver.event('item.received', { item_id: id });
    }
    t.true(receiver.verifies(receiver.requests[0]));

    t.regex((await pc.jobIn(job, 'failed')).detail, /may have printed/);
    t.deepEqual((await pc.poll()).body.jobs, []);
    t.deepEqual(refusal(await pc.claim(job)), [409, 'closed']);
  },
);

test.serial('a cut, altered or foreign file is refused, and leaves the folder empty', async (t) => {
  const whole = fs.readFileSync(file);
  const altered = Buffer.from(whole);
  altered[whole.indexOf('%PDF-') + 100] ^= 1;
  const [bad, data] = [join(folder, 'bad.tar'), join(folder, 'data')];
  // The last three blocks are the end mark and tar's own.
  for (const bytes of [whole.subarray(0, -3 * 512), altered, makePdf()]) {
    fs.writeFileSync(bad, bytes);
    t.regex((await restore(bad, data)).stderr, /not a whole Cloud Paper backup/);
    t.deepEqual(fs.readdirSync(data), []);
  }
});

test.serial('a folder that is in use is not restored into', async (t) => {
  t.regex((await restore(file, stack.data)).stderr, /is not empty/);
  t.true(fs.existsSync(join(stack.data, 'secrets.json')));
});

test.serial('a stopped instance is backed up too, and a damaged document is named', async (t) => {
  const tenant = await stack.tenant();
  const id = await tenant.newItem();
  await stack.instance.stop();
  fs.appendFileSync(originalOf(tenant.id, id), 'x');
  const { code, stderr, lines } = await backUp(file);
  t.is(code, 1);
  t.regex(stderr, new RegExp(`damaged.*: ${id}\n`));
  t.is(lines[0].bytes, fs.statSync(`${file}.incomplete`).size);
  t.deepEqual(fs.readdirSync(folder).sort(), [
    'backup.tar',
    'backup.tar.incomplete',
    'bad.tar',
    'data',
  ]);
});
