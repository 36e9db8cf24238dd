import ipaddr from 'ipaddr.js';
import type { Settings } from '../../core/settings.ts';

type Ranges = Settings['trustedProxies'];

export function isTrustedProxy(text: string, proxies: Ranges) {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return proxies.some((range) => range[0].kind() === address.kind() && address.match(range));
}

/** The nearest hop that is not one of the operator's proxies. What it says of further hops is ignored. */
export function clientAddress(peer: string, forwardedFor: string, proxies: Ranges) {
  const hops = forwardedFor.split(',').map((hop) => hop.trim());
  let address = peer;
  while (isTrustedProxy(address, proxies)) {
    const next = hops.pop();
    if (!next || !ipaddr.isValid(next)) break;
    address = next;
  }
  return ipaddr.isValid(address) ? ipaddr.process(address).toString() : '';
}
