import type { LookupAddress } from 'node:dns';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { Agent, EnvHttpProxyAgent, request, type Dispatcher } from 'undici';
import type { AttemptRow } from '../../db/deliveries.ts';
import { getProxyEnvironment, type ProxyEnvironment } from '../../network/proxy.js';
import { errorCode } from '../log.ts';
import { PrivateAddressError, publicLookup } from './address-rule.ts';
import type { ProxyConnectMode } from './proxy-connect-mode.ts';
import { createTargetSelector, createTunnelClientFactory } from './proxy-tunnel.ts';
import { urlFault, type UrlPolicy } from './url-rule.ts';

const MAX_ANSWER_BYTES = 64 * 1024;

export interface Letter {
  url: string;
  headers: Record<string, string>;
  body: string;
  timeoutSeconds: number;
}

/** Makes the POSTs. Whatever a receiver does is a value, never an exception. */
export class Courier {
  readonly #policy: UrlPolicy;
  readonly #exempt: Dispatcher;
  readonly #public: Dispatcher;

  constructor(
    policy: UrlPolicy & { webhookProxyConnect?: ProxyConnectMode },
    resolve = resolveByDns,
    variables = process.env,
  ) {
    this.#policy = policy;
    const proxy = getProxyEnvironment([variables], policy.webhookAllow);
    const selectTargets = createTargetSelector(policy.webhookProxyConnect ?? 'address', resolve);
    this.#exempt = createDispatcher(proxy, createTunnelClientFactory());
    this.#public = createDispatcher(proxy, createTunnelClientFactory(selectTargets), {
      connect: { lookup: publicLookup(resolve) },
    });
  }

  async post(letter: Letter): Promise<AttemptRow> {
    const at = new Date();
    const started = performance.now();
    const answer = await this.#send(letter);
    return { ...answer, at, durationMs: Math.round(performance.now() - started) };
  }

  async #send({ url, headers, body, timeoutSeconds }: Letter) {
    // The operator's list may have changed since the URL was registered.
    if (urlFault(url, this.#policy)) return { status: null, error: 'url_not_allowed' };
    const exempt = this.#policy.webhookAllow.includes(new URL(url).origin);
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    try {
      const dispatcher = exempt ? this.#exempt : this.#public;
      const answer = await Promise.race([
        request(url, { method: 'POST', headers, body, signal, dispatcher }),
        // undici does not act on the signal while it waits for a tunnel.
        once(signal, 'abort').then(() => Promise.reject(signal.reason as Error)),
      ]);
      // The status is the whole answer. The rest is drained only so that the socket can be reused.
      answer.body.dump({ limit: MAX_ANSWER_BYTES, signal }).catch(() => {});
      const status = answer.statusCode;
      return { status, error: status >= 200 && status < 300 ? null : 'status' };
    } catch (error) {
      if (error instanceof PrivateAddressError) return { status: null, error: 'private_address' };
      // undici has no code of its own for a proxy's 407 to a plain HTTP request.
      if (/Proxy Authentication Required/.test(String(error))) {
        return { status: null, error: 'proxy_auth_failed' };
      }
      return { status: null, error: signal.aborted ? 'timeout' : errorCode(error) };
    }
  }

  async close() {
    await Promise.all([this.#exempt.destroy(), this.#public.destroy()]);
  }
}

/** `options` apply to direct connections, which include those to hosts in `no_proxy`. */
function createDispatcher(
  proxy: ProxyEnvironment | undefined,
  clientFactory: ReturnType<typeof createTunnelClientFactory>,
  options: Agent.Options = {},
): Dispatcher {
  if (!proxy) return new Agent(options);
  const { http_proxy: httpProxy, https_proxy: httpsProxy, no_proxy: noProxy } = proxy;
  return new EnvHttpProxyAgent({ ...options, httpProxy, httpsProxy, noProxy, clientFactory });
}

const resolver = new Resolver({ timeout: 2000, tries: 2 });

// dns.lookup would use the thread pool, where one receiver's dead name server stalls all others.
async function resolveByDns(name: string): Promise<LookupAddress[]> {
  const [v4, v6] = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
  if (v4.status === 'rejected' && v6.status === 'rejected') throw v4.reason;
  return [v4, v6].flatMap((answer) =>
    answer.status === 'fulfilled'
      ? answer.value.map((address) => ({ address, family: answer === v4 ? 4 : 6 }))
      : [],
  );
}
