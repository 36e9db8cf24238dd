import { presentDelivery } from '../../api/routes/deliveries.ts';
import type { Hub } from '../../core/hub.ts';
import { notFound } from '../../core/problem.ts';
import type { Caller } from '../../core/tenants/caller.ts';
import * as connections from '../../core/webhooks/connections.ts';
import {
  listDeliveries,
  resendDeliveries,
  resendDelivery,
} from '../../core/webhooks/deliveries.ts';
import { standardSecret } from '../../core/webhooks/signatures.ts';
import type { ConnectionRow } from '../../db/connections.ts';
import { withTenant, type TenantOptions } from '../open-hub.ts';
import { print, printAll } from '../output.ts';

interface Fields extends TenantOptions {
  inbox?: string[];
}

const fieldsOf = (options: Fields) => ({
  ...options,
  ...(options.inbox && { inboxes: options.inbox }),
});

function describe({ id, name, url, events, inboxes, enabled }: ConnectionRow) {
  return { id, name, url, events, inboxes, enabled };
}

function printSecret(options: TenantOptions, { id, secret }: { id: string; secret: string }) {
  print(options, { id, secret, standard_secret: standardSecret(secret) });
}

/** Runs a command on the connection that has this name or id. */
function withConnection(
  nameOrId: string,
  options: TenantOptions,
  work: (hub: Hub, caller: Caller, id: string) => Promise<void>,
) {
  return withTenant(options, async (hub, caller) => {
    const all = await connections.listConnections(hub, caller);
    const found = all.find(({ id, name }) => id === nameOrId || name === nameOrId.normalize());
    if (!found) throw notFound('connection');
    await work(hub, caller, found.id);
  });
}

export function add(name: string, options: Fields) {
  return withTenant(options, async (hub, caller) => {
    printSecret(
      options,
      await connections.addConnection(hub, caller, { ...fieldsOf(options), name }),
    );
  });
}

export function list(options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    printAll(options, (await connections.listConnections(hub, caller)).map(describe));
  });
}

export function set(name: string, options: Fields & { enabled?: boolean }) {
  return withConnection(name, options, async (hub, caller, id) => {
    print(
      options,
      describe(await connections.changeConnection(hub, caller, id, fieldsOf(options))),
    );
  });
}

export function rotate(name: string, options: TenantOptions) {
  return withConnection(name, options, async (hub, caller, id) => {
    printSecret(options, await connections.rotateSecret(hub, caller, id));
  });
}

export function remove(name: string, options: TenantOptions) {
  return withConnection(name, options, async (hub, caller, id) => {
    await connections.deleteConnection(hub, caller, id);
    print(options, { id, deleted: true });
  });
}

export function test(name: string, options: TenantOptions) {
  return withConnection(name, options, async (hub, caller, id) => {
    print(options, { delivery_id: await connections.testConnection(hub, caller, id) });
  });
}

export function deliveries(name: string, options: TenantOptions & { failed?: boolean }) {
  return withConnection(name, options, async (hub, caller, connectionId) => {
    const filter = { connectionId, state: options.failed ? ('failed' as const) : undefined };
    const { rows } = await listDeliveries(hub, caller, filter, { limit: 20 });
    printAll(options, rows.map(presentDelivery));
  });
}

export function resend(name: string, options: TenantOptions & { delivery?: string; since?: Date }) {
  return withConnection(name, options, async (hub, caller, connectionId) => {
    const { delivery, since } = options;
    if (delivery) await resendDelivery(hub, caller, delivery);
    const resent = delivery ? 1 : await resendDeliveries(hub, caller, { connectionId, since });
    print(options, { resent });
  });
}
