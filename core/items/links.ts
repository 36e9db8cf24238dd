// The signed links in a delivery. Whatever is wrong with one, the answer is the same 404.
import { recordAck } from '../../db/acks.ts';
import type { Db } from '../../db/connect.ts';
import { selectConnection } from '../../db/connections.ts';
import { selectItem } from '../../db/items.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import { spendRate } from '../rates.ts';
import { sameSecret } from '../secrets.ts';
import { requireAccess } from '../tenants/access.ts';
import { inTenant, type Tenant } from '../tenants/caller.ts';
import { MINUTE, unixSeconds } from '../time.ts';
import { linkSignature, type LinkClaim } from '../webhooks/signatures.ts';
import { settleAcks } from './acks.ts';
import { openItem } from './items.ts';

export type SignedLink = Omit<LinkClaim, 'purpose'> & { signature: string };

/** Counts a request for a signed link, good or bad, against its address. */
export function spendLinkFetch(hub: Hub, tenant: Tenant, kind: 'dl' | 'hdl', address: string) {
  const limit = tenant.limits.link_fetches_per_minute;
  return spendRate(hub, tenant.id, { meter: `${kind} ${address}`, limit, seconds: MINUTE });
}

export async function downloadByLink(hub: Hub, tenant: Tenant, link: SignedLink) {
  const item = await verify(hub, hub.sql, tenant, 'dl', link);
  requireAccess(tenant, 'read');
  return openItem(hub, item);
}

export function ackByLink(hub: Hub, { id }: Tenant, link: SignedLink) {
  return inTenant(hub, id, async (tx, tenant) => {
    await verify(hub, tx, tenant, 'ack', link);
    requireAccess(tenant, 'write');
    await recordAck(tx, link.itemId, link.connectionId);
    await settleAcks(tx, { tenant, via: `connection:${link.connectionId}` }, link.itemId);
  });
}

async function verify(
  hub: Hub,
  sql: Db,
  tenant: Tenant,
  purpose: LinkClaim['purpose'],
  link: SignedLink,
) {
  const [connection, item] = await Promise.all([
    selectConnection(sql, tenant.id, link.connectionId),
    selectItem(sql, tenant.id, link.itemId),
  ]);
  if (!connection?.enabled || item?.state !== 'received') throw notFound('link');
  const secret = hub.keyring.unseal(connection.id, connection.sealedSecret);
  const valid =
    link.expires > unixSeconds() &&
    sameSecret(link.signature, linkSignature(secret, { ...link, purpose })) &&
    connection.inboxes.some((inbox) => inbox === '*' || inbox === item.inbox);
  if (!valid) throw notFound('link');
  return item;
}
