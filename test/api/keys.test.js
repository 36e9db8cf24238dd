import test from 'ava';
import { createKey, listKeys, revokeKey, rotateKey } from '../../core/tenants/keys.ts';
import { useStack } from '../support/stack.js';

const stack = useStack(test);
const DAY_MS = 86_400_000;
const statusWith = async (tenant, key, headers) =>
  (await tenant.api('GET', '/tenant', { key, headers })).status;

test('a key lasts a year, two at most, and only its hash is kept', async (t) => {
  const { hub, caller } = await stack.tenant();
  const made = await createKey(hub, caller, { scope: 'inbox' });
  t.regex(made.key, /^cpk_/);
  t.is(Math.round((made.expiresAt - Date.now()) / DAY_MS), 365);
  await t.notThrowsAsync(createKey(hub, caller, { scope: 'inbox', days: 730 }));
  await t.throwsAsync(createKey(hub, caller, { scope: 'inbox', days: 731 }), { message: /^days:/ });
  const [{ row }] = await hub.sql`select api_keys::text as row from api_keys where id = ${made.id}`;
  t.false(row.includes(made.key.slice(4, 20)));
});

test('revoked, expired and rotated keys stop working', async (t) => {
  const tenant = await stack.tenant();
  const { hub, caller } = tenant;
  const make = () => createKey(hub, caller, { scope: 'print', name: 'till' });
  const [revoked, expired, graced, replaced] = await Promise.all([make(), make(), make(), make()]);
  await revokeKey(hub, caller, revoked.mark);
  await hub.sql`update api_keys set expires_at = now() - interval '1 second' where id = ${expired.id}`;
  const successor = await rotateKey(hub, caller, graced.mark, {});
  await rotateKey(hub, caller, replaced.mark, { graceHours: 0 });

  const keys = [revoked, expired, replaced, graced, successor];
  t.deepEqual(
    await Promise.all(keys.map(({ key }) => statusWith(tenant, key))),
    [401, 401, 401, 200, 200],
  );
  t.like(successor, { scope: 'print', name: 'till' });
  const { expiresAt } = (await listKeys(hub, caller)).find(({ id }) => id === graced.id);
  t.is(Math.round((expiresAt - Date.now()) / 3_600_000), 24);
  await t.throwsAsync(rotateKey(hub, caller, revoked.mark, {}), { message: /No such/ });
});

test('an address gets 20 failures a minute, which shuts out no good key', async (t) => {
  const tenant = await stack.tenant();
  const from = (address) => ({ 'X-Forwarded-For': address });
  const tries = Array.from({ length: 25 }, () => statusWith(tenant, 'cpk_no', from('203.0.113.5')));
  t.deepEqual((await Promise.all(tries)).sort(), [...Array(20).fill(401), ...Array(5).fill(429)]);
  t.is(await statusWith(tenant, tenant.key, from('203.0.113.5')), 200);
  t.is(await statusWith(tenant, 'cpk_no', from('203.0.113.6')), 401);
});

test('the last use is recorded once a minute', async (t) => {
  const tenant = await stack.tenant();
  const useFrom = async (address) => {
    await statusWith(tenant, tenant.key, { 'X-Forwarded-For': address });
    return (await listKeys(tenant.hub, tenant.caller))[0].lastUsedFrom;
  };
  t.is(await useFrom('203.0.113.1'), '203.0.113.1');
  t.is(await useFrom('203.0.113.2'), '203.0.113.1');
  await tenant.hub
    .sql`update api_keys set last_used_at = now() - interval '61 seconds' where tenant_id = ${tenant.id}`;
  t.is(await useFrom('203.0.113.3'), '203.0.113.3');
});
