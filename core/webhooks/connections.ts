import { z } from 'zod';
import type { Db } from '../../db/connect.ts';
import * as db from '../../db/connections.ts';
import { addToMeter, readMeter } from '../../db/meters.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { Name, parseInput } from '../input.ts';
import { settleAcks } from '../items/acks.ts';
import { invalid, notFound, Problem, tooOften } from '../problem.ts';
import { newToken } from '../secrets.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { HOUR, unixSeconds } from '../time.ts';
import { enqueue, EVENT_NAMES } from './events.ts';
import { urlFault } from './url-rule.ts';

const MAX_CONNECTIONS = 20;
const TESTS_PER_HOUR = 10;

const TEST_MESSAGE = {
  en: 'This is a test from Cloud Paper.',
  ja: 'Cloud Paper からのテストです。',
};

const Fields = z.object({
  name: Name,
  url: z.string().max(500),
  events: z.array(z.enum(EVENT_NAMES)).min(1).max(100),
  inboxes: z.array(Name).min(1).max(100),
});
export const NewConnection = Fields.extend({ inboxes: Fields.shape.inboxes.default(['*']) });
export const ConnectionChanges = Fields.extend({ enabled: z.boolean() }).partial();

export function listConnections(hub: Hub, { tenant }: Caller) {
  return db.selectConnections(hub.sql, tenant.id);
}

/** Registers a connection. Its secret is returned this once, and kept sealed. */
export async function addConnection(hub: Hub, caller: Caller, input: unknown) {
  const fields = parseInput(NewConnection, input);
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const others = await db.selectConnections(tx, tenant.id);
    checkFields(hub, fields, others);
    if (others.length >= MAX_CONNECTIONS) {
      throw new Problem(409, {
        en: `A tenant can have ${MAX_CONNECTIONS} connections. Delete one first.`,
        ja: `送信先は 1 テナント ${MAX_CONNECTIONS} 件までです。先にどれかを削除してください。`,
      });
    }
    const id = newId('con');
    const secret = newToken('whs');
    const sealedSecret = hub.keyring.seal(id, secret);
    const row = await db.insertConnection(tx, { id, tenantId: tenant.id, sealedSecret, ...fields });
    await audit(tx, caller, 'connection.created', describe(row));
    return { ...row, secret };
  });
}

export async function changeConnection(hub: Hub, caller: Caller, id: string, input: unknown) {
  const changes = parseInput(ConnectionChanges, input);
  return withConnection(hub, caller, id, async (tx, tenant) => {
    const others = (await db.selectConnections(tx, tenant.id)).filter((other) => other.id !== id);
    checkFields(hub, changes, others);
    const row = await db.updateConnection(tx, tenant.id, id, changes);
    await audit(tx, caller, 'connection.changed', describe(row));
    await settleAcks(tx, { ...caller, tenant });
    return row;
  });
}

/** Replaces the secret. Links signed with the old one stop working at once. */
export function rotateSecret(hub: Hub, caller: Caller, id: string) {
  return withConnection(hub, caller, id, async (tx, tenant) => {
    const secret = newToken('whs');
    const sealedSecret = hub.keyring.seal(id, secret);
    const row = await db.updateConnection(tx, tenant.id, id, { sealedSecret });
    await audit(tx, caller, 'connection.secret_rotated', describe(row));
    return { ...row, secret };
  });
}

export function deleteConnection(hub: Hub, caller: Caller, id: string) {
  return withConnection(hub, caller, id, async (tx, tenant, connection) => {
    await db.deleteConnection(tx, tenant.id, id);
    await audit(tx, caller, 'connection.deleted', describe(connection));
    await settleAcks(tx, { ...caller, tenant });
  });
}

/** Queues a `connection.test` event, and returns its delivery's id. */
export function testConnection(hub: Hub, caller: Caller, id: string) {
  return withConnection(hub, caller, id, async (tx, tenant, connection) => {
    if (!connection.enabled) {
      throw new Problem(409, { en: 'The connection is disabled.', ja: 'この送信先は無効です。' });
    }
    const [sent = 0] = await readMeter(tx, tenant.id, 'connection tests', [HOUR]);
    if (sent >= TESTS_PER_HOUR) throw tooOften(HOUR);
    await addToMeter(tx, tenant.id, 'connection tests', 1);
    await audit(tx, caller, 'connection.tested', describe(connection));
    const data = { message: TEST_MESSAGE[tenant.language], at: unixSeconds() };
    return enqueue(tx, tenant, id, { name: 'connection.test', subjectId: null, data });
  });
}

function withConnection<T>(
  hub: Hub,
  caller: Caller,
  id: string,
  work: (tx: Db, tenant: Tenant, connection: db.ConnectionRow) => Promise<T>,
) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const connection = await db.lockConnection(tx, tenant.id, id);
    if (!connection) throw notFound('connection');
    return work(tx, tenant, connection);
  });
}

function checkFields(hub: Hub, { name, url }: db.ConnectionChanges, others: db.ConnectionRow[]) {
  const fault = url === undefined ? undefined : urlFault(url, hub.settings);
  if (fault) throw invalid('url', fault);
  if (others.some((other) => other.name === name)) {
    throw new Problem(409, {
      en: 'Another connection has that name.',
      ja: '同じ名前の送信先がすでにあります。',
    });
  }
}

// A URL's path and query often hold the receiver's own secret, so only the host is recorded.
function describe({ id, name, url, events, inboxes, enabled }: db.ConnectionRow) {
  return { connection_id: id, name, host: new URL(url).host, events, inboxes, enabled };
}
