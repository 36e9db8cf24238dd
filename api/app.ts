import { Router } from '@koa/router';
import Koa, { type Next } from 'koa';
import type { Hub } from '../core/hub.ts';
import { notFound, Problem } from '../core/problem.ts';
import { tenantAtHost } from '../core/tenants/hosts.ts';
import { answerPcs } from './agent/envelope.ts';
import { addAgentRoutes } from './agent/routes.ts';
import type { Builds } from './builds.ts';
import { clientAddress, isTrustedProxy } from './http/client-address.ts';
import type { Context, State } from './http/context.ts';
import { answerErrors } from './http/errors.ts';
import { addLinkRoutes } from './links.ts';
import { answerHealth } from './monitoring.ts';
import { addOpenApiRoutes } from './openapi/routes.ts';
import { panelRoutes } from './panel/index.ts';
import { serveSite } from './panel/site.ts';
import { routes } from './routes/index.ts';

/** `stopping` ends the requests that are only waiting, so that the server can close. */
export function createApp(hub: Hub, stopping: AbortSignal, builds: Builds) {
  const router = new Router<State>({ sensitive: true });
  for (const { method, path, serve } of routes) router.register(`/api/v1${path}`, [method], serve);
  for (const { method, path, serve } of panelRoutes) {
    router.register(`/panel/api${path}`, [method], serve);
  }
  addOpenApiRoutes(router);
  addLinkRoutes(router);
  addAgentRoutes(router);

  const app = new Koa<State>();
  // What reaches this is a client that left during a download.
  app.on('error', (err: unknown) => hub.log.warn({ err }, 'an answer was cut short'));
  app.use((ctx, next) => {
    const ended = new AbortController();
    const end = () => ended.abort();
    if (stopping.aborted) end();
    stopping.addEventListener('abort', end, { signal: ended.signal });
    ctx.res.once('close', end);
    Object.assign(ctx.state, { hub, builds, ended: ended.signal });
    ctx.set({ 'X-Content-Type-Options': 'nosniff', 'Cache-Control': 'no-store' });
    return next();
  });
  app.use(answerHealth(hub, stopping));
  app.use(answerErrors);
  app.use(answerPcs);
  app.use(identifyRequest);
  app.use(router.routes());
  app.use(serveSite(builds));
  app.use((ctx) => refuseUnrouted(ctx, router));
  return app;
}

async function identifyRequest(ctx: Context, next: Next) {
  const { hub } = ctx.state;
  const { trustedProxies } = hub.settings;
  const peer = ctx.socket.remoteAddress ?? '';
  const forwardedHost = isTrustedProxy(peer, trustedProxies) && ctx.get('X-Forwarded-Host');
  const host = forwardedHost || ctx.get('Host');
  ctx.state.address = clientAddress(peer, ctx.get('X-Forwarded-For'), trustedProxies);
  ctx.state.tenant = await tenantAtHost(hub, host.replace(/:\d+$/, ''));
  await next();
}

function refuseUnrouted(ctx: Context, router: Router<State>) {
  const allowed = router.match(ctx.path, ctx.method).path.flatMap((layer) => layer.methods);
  if (allowed.length === 0) throw notFound('route');
  ctx.set('Allow', [...new Set(allowed)].join(', '));
  throw new Problem(405, {
    en: 'This path does not take that method.',
    ja: 'このパスでは、そのメソッドは使えません。',
  });
}
