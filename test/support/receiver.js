import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { until } from './wait.js';

/** A real webhook receiver. Set `answer` to change what it does with a request. */
export class Receiver {
  /** Each is `{headers, raw, body, at}`, in the order of arrival. */
  requests = [];
  answer = (response) => response.end();

  /** Listens on the first of `origins` that is free. */
  async listen(origins) {
    this.server = createServer(async (request, response) => {
      const raw = await text(request).catch(() => null);
      if (raw === null) return;
      const received = {
        headers: request.headers,
        raw,
        body: JSON.parse(raw),
        at: performance.now(),
      };
      this.requests.push(received);
      this.answer(response, received);
    });
    const offset = Math.floor(Math.random() * origins.length);
    for (const origin of [...origins.slice(offset), ...origins.slice(0, offset)]) {
      this.server.listen(new URL(origin).port, '127.0.0.1');
      this.url = `${origin}/hook`;
      if (await once(this.server, 'listening').then(Boolean, () => false)) return this;
    }
    throw new Error('No allowed origin is free');
  }

  failWith(status) {
    this.answer = (response) => response.writeHead(status).end();
  }

  /** The bodies that have come so far, of one event if it is named. */
  events(name) {
    return this.requests.map(({ body }) => body).filter(({ event }) => !name || event === name);
  }

  /** Waits for the first such event whose body has these fields. */
  event(name, fields = {}) {
    const matches = (body) => Object.entries(fields).every(([key, value]) => body[key] === value);
    return until(() => this.events(name).find(matches), { everyMs: 10 });
  }

  /** Checks a signature as the reference tells receivers to. */
  verifies({ headers, raw }, secret = this.secret) {
    const signed = `${headers['x-cloudpaper-timestamp']}.${raw}`;
    const expected = createHmac('sha256', secret).update(signed).digest('hex');
    return headers['x-cloudpaper-signature'] === `sha256=${expected}`;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
