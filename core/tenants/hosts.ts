import { isIP } from 'node:net';
import { selectTenantByRef } from '../../db/tenants.ts';
import type { Hub } from '../hub.ts';
import { Problem } from '../problem.ts';
import type { Settings } from '../settings.ts';
import { withPlan } from './caller.ts';

/** The tenant that also answers at the bare host. */
export const MAIN = 'main';

/** The origin that a tenant's links are built on. It never comes from a request. */
export function tenantOrigin({ publicUrl }: Settings, ref: string) {
  return ref === MAIN ? publicUrl.origin : `${publicUrl.protocol}//${ref}.${publicUrl.host}`;
}

export function hasSubdomains({ publicUrl }: Settings) {
  return !isIP(publicUrl.hostname) && !publicUrl.hostname.startsWith('[');
}

export function refOfHost({ publicUrl }: Settings, hostname: string) {
  const base = publicUrl.hostname;
  const name = hostname.toLowerCase().replace(/\.$/, '');
  if (name === base || (base === 'localhost' && name === '127.0.0.1')) return MAIN;
  return name.endsWith(`.${base}`) ? name.slice(0, -base.length - 1) : undefined;
}

export async function tenantAtHost(hub: Hub, hostname: string) {
  const ref = refOfHost(hub.settings, hostname);
  const row = ref && (await selectTenantByRef(hub.sql, ref));
  if (row) return withPlan(row);
  throw new Problem(404, {
    en: 'No tenant answers at this host name. Check the URL, and CLOUDPAPER_PUBLIC_URL on the server.',
    ja: 'このホスト名のテナントはありません。URL と、サーバーの CLOUDPAPER_PUBLIC_URL を確かめてください。',
  });
}
