import { once } from 'node:events';
import { isIP } from 'node:net';
import Koa, { type Middleware } from 'koa';
import type { Hub } from '../core/hub.ts';
import { reachesDatabase, renderMetrics } from '../core/monitoring.ts';
import { parseHostname } from './http/host-header.ts';

/** Names that nobody can register in the public DNS: a single label, or a reserved suffix. */
const PRIVATE_HOSTNAME = /^[^.]+$|\.(localhost|internal|local|home\.arpa|svc)$/;

/** Answers under any host name and stays out of the log, since probes come often and by address. */
export function answerHealth(hub: Hub, stopping: AbortSignal): Middleware {
  return async (ctx, next) => {
    if (ctx.path === '/healthz') {
      ctx.body = { status: 'ok' };
    } else if (ctx.path === '/readyz') {
      const status = await readiness(hub, stopping);
      ctx.status = status === 'ok' ? 200 : 503;
      ctx.body = { status };
    } else {
      await next();
    }
  };
}

async function readiness(hub: Hub, stopping: AbortSignal) {
  if (stopping.aborted) return 'stopping';
  return (await reachesDatabase(hub)) ? 'ok' : 'no_database';
}

/** DNS rebinding needs a public name that someone else controls. */
function isTrustedHost(host: string, ownHostnames: string[]) {
  const hostname = parseHostname(host);
  return isIP(hostname) !== 0 || PRIVATE_HOSTNAME.test(hostname) || ownHostnames.includes(hostname);
}

/** Serves health and metrics on the metrics port, if one is set. */
export async function startMonitoring(hub: Hub, stopping: AbortSignal) {
  const { metrics, publicUrl } = hub.settings;
  if (!metrics) return undefined;

  const app = new Koa();
  app.on('error', (err: unknown) => hub.log.warn({ err }, 'the metrics could not be read'));
  app.use(answerHealth(hub, stopping));
  app.use(async (ctx) => {
    if (ctx.path !== '/metrics') return;
    if (!isTrustedHost(ctx.get('Host'), [publicUrl.hostname, metrics.host.toLowerCase()])) {
      ctx.status = 403;
      ctx.body = 'Host must be an IP address, a private name or the host of the public URL.\n';
      return;
    }
    ctx.body = await renderMetrics(hub);
    ctx.type = 'text/plain; version=0.0.4; charset=utf-8';
  });
  const server = app.listen(metrics.port, metrics.host);
  await once(server, 'listening');
  return server;
}
