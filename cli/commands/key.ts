import { createKey, listKeys, revokeKey, rotateKey } from '../../core/tenants/keys.ts';
import type { KeyRow } from '../../db/keys.ts';
import { withTenant, type TenantOptions } from '../open-hub.ts';
import { print, printAll } from '../output.ts';

function describe(key: KeyRow) {
  return {
    mark: key.mark,
    name: key.name,
    scope: key.scope,
    expires_at: key.expiresAt,
    revoked_at: key.revokedAt,
    last_used_at: key.lastUsedAt,
    last_used_from: key.lastUsedFrom,
  };
}

function printNew(
  options: TenantOptions,
  { key, mark, scope, expiresAt }: KeyRow & { key: string },
) {
  print(options, { key, mark, scope, expires_at: expiresAt });
}

export function create(options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    printNew(options, await createKey(hub, caller, options));
  });
}

export function list(options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    printAll(options, (await listKeys(hub, caller)).map(describe));
  });
}

export function rotate(mark: string, options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    printNew(options, await rotateKey(hub, caller, mark, options));
  });
}

export function revoke(mark: string, options: TenantOptions) {
  return withTenant(options, async (hub, caller) => {
    print(options, describe(await revokeKey(hub, caller, mark)));
  });
}
