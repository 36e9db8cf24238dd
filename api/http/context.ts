import type { ParameterizedContext } from 'koa';
import type { Hub } from '../../core/hub.ts';
import type { Tenant } from '../../core/tenants/caller.ts';
import type { Builds } from '../builds.ts';

export interface State {
  hub: Hub;
  builds: Builds;
  tenant: Tenant;
  /** The client's IP address. */
  address: string;
  /** Aborts when the client leaves or the server stops. */
  ended: AbortSignal;
}

export type Context = ParameterizedContext<State>;

/** The language that the client asks for, else the tenant's. */
export function languageOf(ctx: Context) {
  const usual = (ctx.state as Partial<State>).tenant?.language ?? 'en';
  const asked = ctx.acceptsLanguages(usual, 'ja', 'en');
  return asked === 'ja' || asked === 'en' ? asked : usual;
}

/** A signal for a request that waits: it aborts after `seconds`, or when the request ends. */
export function waitingUpTo(ctx: Context, seconds: number): AbortSignal {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), seconds * 1000);
  const end = () => {
    clearTimeout(timer);
    waiting.abort();
  };
  if (ctx.state.ended.aborted) end();
  ctx.state.ended.addEventListener('abort', end);
  return waiting.signal;
}
