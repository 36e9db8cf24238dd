import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool, type Dispatcher } from 'undici';
import { PrivateAddressError, resolvePublicAddresses, type Resolve } from './address-rule.ts';
import type { ProxyConnectMode } from './proxy-connect-mode.ts';

const CONNECT_TIMEOUT_MS = 10_000;

/** A name server that drops outside queries must not use up the attempt's time. */
const OPTIONAL_LOOKUP_TIMEOUT_MS = 2000;

/** Its `code` becomes the attempt's `error`. docs/proxy.md gives the remedy for each. */
class ProxyError extends Error {
  readonly code: string;

  constructor(code: string, options?: ErrorOptions) {
    super(code, options);
    this.code = code;
  }
}

/** The `host:port` values to try for a tunnel to `authority`, in order. */
export type SelectTargets = (authority: string) => Promise<string[]>;

/** Applies the address rule to a tunnel. */
export function createTargetSelector(mode: ProxyConnectMode, resolve: Resolve): SelectTargets {
  return async (authority) => {
    const { hostname, port } = new URL(`tcp://${authority}`);
    const lookup = resolvePublicAddresses(hostname, resolve).catch((cause: unknown) => {
      if (cause instanceof PrivateAddressError) throw cause;
      if (mode === 'address') throw new ProxyError('proxy_needs_local_dns', { cause });
      return [];
    });
    if (mode === 'hostname') {
      await Promise.race([lookup, sleep(OPTIONAL_LOOKUP_TIMEOUT_MS, undefined, { ref: false })]);
      return [authority];
    }
    const addresses = await lookup;
    return addresses.map(({ address }) => `${isIPv6(address) ? `[${address}]` : address}:${port}`);
  };
}

/**
 * A `clientFactory` for undici's proxy agents. Only the CONNECT target changes, so SNI, the
 * certificate check and the Host header keep the URL's hostname.
 */
export function createTunnelClientFactory(
  selectTargets: SelectTargets = (authority) => Promise.resolve([authority]),
) {
  return (proxyUrl: URL, options: object): Dispatcher => {
    const pool = new Pool(proxyUrl.origin, { ...options, headersTimeout: CONNECT_TIMEOUT_MS });
    const sendConnect = pool.connect.bind(pool);

    async function openTunnel(request: Dispatcher.ConnectOptions) {
      for (const target of await selectTargets(request.path)) {
        const headers = { ...(request.headers as Record<string, string>), host: target };
        const tunnel = await sendConnect({ ...request, path: target, headers }).catch(
          (cause: unknown) => {
            throw new ProxyError('proxy_unreachable', { cause });
          },
        );
        if (tunnel.statusCode === 200) return tunnel;
        tunnel.socket.on('error', () => {}).destroy();
        if (tunnel.statusCode === 407) throw new ProxyError('proxy_auth_failed');
        if (tunnel.statusCode >= 500) continue;
        throw new ProxyError(
          target === request.path ? 'proxy_rejected' : 'proxy_rejected_ip_address',
        );
      }
      throw new ProxyError('proxy_upstream_failed');
    }
    return Object.assign(pool, { connect: openTunnel });
  };
}
