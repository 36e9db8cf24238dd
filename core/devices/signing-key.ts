import { createPrivateKey } from 'node:crypto';
import type { Hub } from '../hub.ts';
import type { Tenant } from '../tenants/caller.ts';

/** What comes before the 32 bytes of an Ed25519 key in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

/** The key that signs a tenant's job tickets. It is derived, so the database never holds it. */
export function signingKeyOf(hub: Hub, { id }: Tenant) {
  const key = Buffer.concat([PKCS8_PREFIX, hub.keyring.derive(`job tickets ${id}`)]);
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}
