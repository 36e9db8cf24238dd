import { z } from 'zod';

/**
 * What a webhook's CONNECT request names. With `hostname` the proxy resolves the name itself, so
 * the operator must have the proxy deny private addresses.
 */
export const ProxyConnectMode = z.enum(['address', 'hostname']).default('address');
export type ProxyConnectMode = z.output<typeof ProxyConnectMode>;
