import test from 'ava';
import { makePdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { useStack } from '../support/stack.js';

// An instance of its own, where no other test runs a clean-up.
const stack = useStack(test, {});
const runCommand = (line) => cloudpaper([...line.split(' '), '--json', '--data', stack.data]);
const listHistoryIds = async (tenant) => (await tenant.get('/history')).items.map(({ id }) => id);

async function createTenantWithHistory() {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05 } });
  const ids = [await tenant.newArchivedItem(), await tenant.newArchivedItem()];
  return { tenant, ids: ids.toReversed() };
}

test.serial('a limit that deletes stored items needs their count', async (t) => {
  const { tenant, ids } = await createTenantWithHistory();
  const setLimit = (text) => runCommand(`plan set ${tenant.ref} ${text}`);
  const rejected = await setLimit('capacity_bytes=200 --confirm-delete 1');
  t.is(rejected.code, 1);
  t.regex(rejected.stderr, /would delete 2 stored items.*--confirm-delete 2/);
  t.like((await setLimit('history_days=1y')).lines[0], {
    history_days: 366,
    capacity_bytes: 100 * 2 ** 30,
  });

  await setLimit('capacity_bytes=50GiB history_max_items=1 --confirm-delete 1');
  t.deepEqual(await listHistoryIds(tenant), [ids[0]]);
  t.is((await tenant.get('/history')).usage.capacity_bytes, 50 * 2 ** 30);
});

test.serial('so does a move to a smaller plan, for waiting items too', async (t) => {
  const { tenant, ids } = await createTenantWithHistory();
  await tenant.newItem();
  await runCommand(`plan set ${tenant.ref}-small history_days=0`);
  const move = `tenant set ${tenant.ref} --plan ${tenant.ref}-small`;
  t.regex((await runCommand(move)).stderr, /would delete 3 stored items/);
  t.deepEqual(await listHistoryIds(tenant), ids);
  t.is((await runCommand(`${move} --confirm-delete 3`)).code, 0);
  t.deepEqual(await listHistoryIds(tenant), []);
});

test.serial('an upload that stores nothing evicts nothing, even over capacity', async (t) => {
  const tenant = await stack.tenant({ limits: { acked_seconds: 0.05 } });
  const bytes = makePdf();
  const id = await tenant.newArchivedItem(bytes);
  await stack.hub.sql`
    update plans set limits = limits || '{"capacity_bytes": 200}' where name = ${tenant.ref}`;
  t.is((await tenant.upload(bytes)).status, 200);
  t.is((await tenant.upload()).status, 507);
  t.deepEqual(await listHistoryIds(tenant), [id]);
});
