import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { Hub } from '../core/hub.ts';
import { createApp } from './app.ts';
import type { Builds } from './builds.ts';
import { followRenewals, loadCertificate } from './certificate.ts';

const STOP_GRACE_MS = 10_000;

/** Serves the API. Once `stopping` has ended the long polls, `stop` lets other requests finish. */
export async function startApi(hub: Hub, stopping: AbortSignal, builds: Builds) {
  const handle = createApp(hub, stopping, builds).callback();
  const server = await createServer(hub, (request, response) => void handle(request, response));
  server.listen(hub.settings.port, hub.settings.host);
  // Long enough for 200 MiB over a slow line. A client that sends nothing is dropped much sooner.
  server.requestTimeout = 30 * 60_000;
  server.on('request', (request, response) => {
    response.setTimeout(60_000, () => {
      // Silence after a whole request and before our answer is our own doing: a long poll.
      if (!request.complete || response.headersSent) response.destroy();
    });
  });
  // Longer than the idle time of common proxies, which must be the side that closes.
  server.keepAliveTimeout = 65_000;
  await once(server, 'listening');
  // If this fails, so does the first upload, which reports why.
  hub.inspector.warm().catch(() => {});

  return {
    async stop() {
      const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
      const giveUp = setTimeout(() => server.closeAllConnections(), STOP_GRACE_MS);
      await server[Symbol.asyncDispose]();
      clearInterval(closeIdle);
      clearTimeout(giveUp);
    },
  };
}

async function createServer({ settings, log }: Hub, listener: http.RequestListener) {
  const { tls, publicUrl } = settings;
  if (!tls) return http.createServer(listener);
  const load = () => loadCertificate(tls, publicUrl);
  const server = https.createServer(await load(), listener);
  followRenewals(server, load, log);
  return server;
}
