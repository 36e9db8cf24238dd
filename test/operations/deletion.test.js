import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ava from 'ava';
import { Member } from '../panel/member.js';
import { makePdf } from '../support/files.js';
import { runMaintenanceWorkflow } from '../support/history.js';
import { cloudpaper } from '../support/instance.js';
import { TestPc } from '../support/pc.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';

// An instance of its own, so that its whole data directory can be searched.
const stack = useStack(ava, {});
const test = ava.serial;
const runCommand = (...args) => cloudpaper([...args, '--json', '--data', stack.data]);
const RECOGNIZE = { ocrMode: 'text+tables+recognize' };

function listFilesContaining(text) {
  const { stdout } = spawnSync('grep', ['-rlaFi', text, stack.data], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean);
}

async function createCorrectedItem(tenant, marker) {
  const bytes = makePdf({ text: `INVOICE No. ${marker}text` });
  const id = await tenant.newItem({ name: `${marker}name.pdf`, bytes });
  await tenant.ocr(id);
  const json = { revision: 1, document_type: 'invoice', fields: { issuer_name: `${marker}value` } };
  const { status, body } = await tenant.api('PATCH', `/items/${id}/fields`, { json });
  if (status !== 200) throw new Error(`The correction got ${status}: ${body.error}`);
  return id;
}

test("the daily sweep removes a deleted item's values from PostgreSQL's files", async (t) => {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05 }, inbox: RECOGNIZE });
  const receiver = await tenant.connect();
  const deletedId = await createCorrectedItem(tenant, 'zqdeleted');
  const keptId = await createCorrectedItem(tenant, 'zqkept');
  await receiver.event('item.received', { item_id: keptId });
  await tenant.ack(deletedId);
  await tenant.itemIn(deletedId, 'archived');
  await stack.hub.sql`analyze`;
  await stack.hub.sql`checkpoint`;
  await tenant.api('DELETE', `/history/${deletedId}`);
  t.not(listFilesContaining('zqdeleted').length, 0);

  const result = await runMaintenanceWorkflow(stack, 'sweepStorage');
  t.deepEqual(listFilesContaining('zqdeleted'), []);
  t.deepEqual(result.notCompacted, []);
  t.is((await tenant.get(`/items/${keptId}/fields`)).fields.issuer_name.value, 'zqkeptvalue');
});

test('deleting a tenant leaves none of its rows, files or workflows', async (t) => {
  const tenant = await stack.tenant({ limits: { retry_seconds: [3600] }, inbox: RECOGNIZE });
  const otherTenant = await stack.tenant();
  const otherItemId = await otherTenant.newItem();
  (await tenant.connect({ name: 'zqtenantconnection' })).failWith(500);
  await Member.owner(tenant);
  await createCorrectedItem(tenant, 'zqtenant');
  const pc = await TestPc.ready(tenant);
  await pc.ring({ name: 'zqtenantcaller' });
  await pc.newJob({ label: 'zqtenantlabel' });

  const unconfirmed = await runCommand('tenant', 'delete', tenant.ref);
  t.regex(unconfirmed.stderr, /--confirm-delete 1\./);
  t.is((await tenant.api('GET', '/tenant')).status, 200);
  const { lines } = await runCommand('tenant', 'delete', tenant.ref, '--confirm-delete', '1');
  t.deepEqual(lines, [{ ref: tenant.ref, items_deleted: 1, not_compacted: [] }]);

  t.is((await tenant.api('GET', '/tenant')).status, 404);
  t.deepEqual(readdirSync(join(stack.data, 'documents', tenant.id)), []);
  t.deepEqual(listFilesContaining('zqtenant'), []);
  const query = `Tenant = "${tenant.id}" AND ExecutionStatus = "Running"`;
  await until(async () => (await stack.temporal.workflow.count(query)).count === 0);
  const { sql } = stack.hub;
  const tables = await sql`
    select table_name from information_schema.columns where column_name = 'tenant_id'`;
  for (const { tableName } of tables) {
    const rows = await sql`select from ${sql(tableName)} where tenant_id = ${tenant.id}`;
    t.is(rows.count, 0, tableName);
  }

  t.true(existsSync(join(stack.data, 'documents', otherTenant.id, otherItemId, 'original')));
  t.is((await runCommand('tenant', 'create', tenant.ref)).code, 0, 'its name is free again');
});

test('`compact` names what an open transaction keeps it from removing', async (t) => {
  const blocked = await stack.hub.sql.begin(async (tx) => {
    await tx`select pg_current_xact_id()`;
    return runCommand('compact');
  });
  t.is(blocked.code, 1);
  t.regex(blocked.stderr, /may remain in: .*items/);
  t.deepEqual((await runCommand('compact')).lines, [{ not_compacted: [] }]);
});
