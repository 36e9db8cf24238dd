import { once } from 'node:events';
import { createServer, request, type IncomingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream';
import { parseHostname } from '../../api/http/host-header.ts';
import type { Address } from './ports.ts';

const LOOPBACK_HOSTNAMES = ['localhost', '127.0.0.1', '::1'];

/** Any port is allowed, since `ssh -L` may forward from another. */
function isAllowed({ host, origin }: IncomingHttpHeaders) {
  const isSameOrigin = origin === undefined || origin === `http://${host}`;
  return LOOPBACK_HOSTNAMES.includes(parseHostname(host)) && isSameOrigin;
}

/**
 * Temporal's UI has no authentication and accepts any Host, so a web page could control it through
 * DNS rebinding. This proxy checks Host and Origin. `upstream` must be a port that browsers block.
 */
export async function startTemporalUiProxy(port: number, upstream: Address) {
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    if (!isAllowed(headers)) {
      outgoing.writeHead(403, { 'Content-Type': 'text/plain' });
      outgoing.end('Host must be localhost or 127.0.0.1, and Origin must match it.\n');
      return;
    }
    const forwarded = request({ ...upstream, method, path, headers, agent: false }, (response) => {
      outgoing.writeHead(response.statusCode ?? 502, response.headers);
      pipeline(response, outgoing, () => {});
    });
    forwarded.on('error', () => {
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(502).end();
    });
    // The UI long-polls, so a closed tab must end the upstream request too.
    outgoing.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded);
  });
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');
  return server;
}
