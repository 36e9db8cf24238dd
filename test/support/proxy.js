import { once } from 'node:events';
import http from 'node:http';
import { connect } from 'node:net';

const CREDENTIALS = 'office user:p@ss/word';
const AUTHORIZATION = `Basic ${btoa(CREDENTIALS)}`;

/** Environment variables that keep a child process from other hosts, and from this machine's proxy. */
export const LOOPBACK_ONLY_ENV = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /_proxy$/i.test(name))
      .map((name) => [name, '']),
  ),
  NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${import.meta.resolve('./loopback-only.js')}`,
};

/** Starts `server` on a free loopback port until the test ends, and returns the port. */
export async function listenOnLoopback(t, server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/**
 * A forward proxy that requires credentials. `routes` maps each `host:port` that it serves to a
 * loopback port. It resolves nothing, and responds to any other target with `rejectStatus`.
 */
export async function startProxy(t, routes = {}, { rejectStatus = 403 } = {}) {
  const requests = [];
  function getRejection(request, target) {
    if (request.headers['proxy-authorization'] !== AUTHORIZATION) return 407;
    requests.push(`${request.method} ${target}`);
    return routes[target] ? undefined : rejectStatus;
  }

  const server = http.createServer((request, response) => {
    const url = new URL(request.url);
    const target = `${url.hostname}:${url.port || 80}`;
    const status = getRejection(request, target);
    if (status) return response.writeHead(status).end();
    const { method, headers } = request;
    const options = { method, headers, path: url.pathname + url.search, agent: false };
    const upstream = http.request({ ...options, host: '127.0.0.1', port: routes[target] });
    upstream.on('error', () => response.destroy());
    upstream.on('response', (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    response.on('close', () => upstream.destroy());
    request.pipe(upstream);
  });
  server.on('connect', (request, socket) => {
    const status = getRejection(request, request.url);
    if (status) return socket.end(`HTTP/1.1 ${status} Rejected\r\n\r\n`);
    const upstream = connect(routes[request.url], '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(upstream).pipe(socket);
    });
    upstream.on('error', () => socket.destroy());
    socket.on('close', () => upstream.destroy());
  });

  const host = `127.0.0.1:${await listenOnLoopback(t, server)}`;
  const userInfo = CREDENTIALS.split(':').map(encodeURIComponent).join(':');
  return { url: `http://${userInfo}@${host}`, host, requests };
}
