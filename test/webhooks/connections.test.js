import test from 'ava';
import { addConnection, testConnection } from '../../core/webhooks/connections.ts';
import { useStack } from '../support/stack.js';

const stack = useStack(test);

// These connections take only calls, which these tenants never get, so nothing is ever sent.
const add = ({ hub, caller }, fields) =>
  addConnection(hub, caller, {
    name: 'a',
    url: 'https://hooks.example.com/in?token=t0ken',
    events: ['call.incoming'],
    ...fields,
  });

test('a tenant has 20 connections at most, also when they are added at once', async (t) => {
  const tenant = await stack.tenant();
  const added = await Promise.allSettled(
    Array.from({ length: 23 }, (_, i) => add(tenant, { name: `c${i}` })),
  );
  t.deepEqual(
    added.flatMap(({ reason }) => reason?.status ?? []),
    [409, 409, 409],
  );
});

test('names, URLs and events are checked', async (t) => {
  const tenant = await stack.tenant();
  await add(tenant, { name: '𠮷'.repeat(64) });
  await t.throwsAsync(add(tenant, { name: '𠮷'.repeat(64) }), { message: /has that name/ });
  await t.throwsAsync(add(tenant, { name: 'x'.repeat(65) }), { message: /^name: .*64/ });
  await t.throwsAsync(add(tenant, { url: 'http://hooks.example.com/' }), {
    message: /^url: .*https/,
  });
  await t.throwsAsync(add(tenant, { events: ['item.lost'] }), {
    message: /^events.0: .*item.received/,
  });
  await t.throwsAsync(add(tenant, { events: [] }), { message: /^events:/ });
});

test("the secret is stored sealed, and the audit log holds neither it nor the URL's query", async (t) => {
  const tenant = await stack.tenant();
  const { id, secret } = await add(tenant);
  t.regex(`${id} ${secret}`, /^con_\w{26} whs_\w+$/);
  const [{ sealedSecret }] = await stack.hub
    .sql`select sealed_secret from connections where id = ${id}`;
  t.false(sealedSecret.includes(secret.slice(4, 20)));
  t.throws(() => stack.hub.keyring.unseal('con_another', sealedSecret));
  const log = await tenant.auditLog('connection.created');
  t.like(log, [{ actor: 'operator', detail: { host: 'hooks.example.com' } }]);
  t.notRegex(JSON.stringify(log), /whs_|t0ken/);
});

test('a tenant gets 10 test sends an hour', async (t) => {
  const tenant = await stack.tenant();
  const receivers = [await tenant.connect(), await tenant.connect()];
  const send = (i) => testConnection(stack.hub, tenant.caller, receivers[i % 2].id);
  const sent = await Promise.allSettled(Array.from({ length: 12 }, (_, i) => send(i)));
  t.deepEqual(
    sent.flatMap(({ reason }) => reason?.status ?? []),
    [429, 429],
  );
});
