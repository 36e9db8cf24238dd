import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A loopback relay in front of one of the test's own servers, to stand for a bad network.
 * `handle(call, forward)` returns the answer to give, or nothing to cut the connection.
 */
export async function startRelay(t, targetUrl, handle) {
  const { port, host: targetHost } = new URL(targetUrl);

  async function forward({ method, path, headers, body, host = targetHost }) {
    const options = { host: '127.0.0.1', port, method, path, headers: { ...headers, host } };
    const [answer] = await once(request({ ...options, agent: false }).end(body), 'response');
    return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
  }

  async function relay(incoming, response) {
    const { method, url: path, headers } = incoming;
    const answer = await handle({ method, path, headers, body: await buffer(incoming) }, forward);
    if (!answer) return response.destroy();
    const sent = { ...answer.headers, 'content-length': answer.body.length };
    delete sent['transfer-encoding'];
    response.writeHead(answer.status, sent).end(answer.body);
  }

  const server = createServer((incoming, response) => {
    relay(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${server.address().port}`, forward };
}
