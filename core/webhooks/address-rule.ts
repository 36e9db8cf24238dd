import type { LookupAddress } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** IPv4 addresses wrapped in IPv6 (mapped, 6to4, NAT64, Teredo) are never public. */
export function isPublicAddress(text: string) {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export class PrivateAddressError extends Error {}

export type Resolve = (name: string) => Promise<LookupAddress[]>;

/** Throws `PrivateAddressError` unless `name` has addresses and all of them are public. */
export async function resolvePublicAddresses(name: string, resolve: Resolve) {
  const addresses = await resolve(name);
  if (addresses.length > 0 && addresses.every(({ address }) => isPublicAddress(address))) {
    return addresses;
  }
  throw new PrivateAddressError();
}

/** A lookup for sockets that refuses a name with any private address, so that what is checked is what is dialled. */
export function publicLookup(resolve: Resolve): LookupFunction {
  return (name, { all }, callback) => {
    resolvePublicAddresses(name, resolve).then(
      (addresses) => {
        if (all) callback(null, addresses);
        else callback(null, addresses[0]!.address, addresses[0]!.family);
      },
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
  };
}
