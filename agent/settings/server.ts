import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { sha256 } from '../../protocol/keys.ts';
import type { Activity } from '../activity.ts';
import { messageOf } from '../errors.ts';
import type { Home } from '../home.ts';
import { actionsFor, type Session } from './actions.ts';
import { STYLE } from './markup.ts';
import { Page } from './page.ts';
import { languageFor } from './words.ts';

const MAX_FORM_BYTES = 64 * 1024;
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; style-src 'self'; frame-src 'self'; frame-ancestors 'self'; form-action 'self'",
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

const addresses = (home: Home) => home.records('.', z.string());

/** The running agent's settings page, from a file that only this user can read. */
export function settingsUrl(home: Home): Promise<string | undefined> {
  return addresses(home).get('settings-url');
}

function same(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
}

/**
 * Serves the settings page on loopback. Other sites and other users of the PC can reach the port,
 * so every address holds a secret. A cookie would not do: it goes to every port of the host.
 */
export async function serveSettings(home: Home, activity: Activity, port = 0) {
  const secret = randomBytes(24).toString('base64url');
  const session: Session = {};
  const actions = actionsFor(home, activity, session);

  async function act(action: string, request: IncomingMessage): Promise<void> {
    const entries = [...new URLSearchParams(await text(request))];
    const fields = Object.fromEntries(entries.filter(([, value]) => value.trim() !== ''));
    Object.assign(session, { notice: 'done', failure: undefined });
    try {
      await actions.get(action)!(fields);
    } catch (error) {
      session.notice = undefined;
      session.failure = { action, fields, message: messageOf(error) };
    }
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { method, headers, url = '' } = request;
    const answer = (status: number, type: string, body: string) =>
      response
        .writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` })
        .end(body);
    const [, given = '', name = ''] = url.split('/');
    const own = headers.host === host && (headers.origin ?? origin) === origin;
    if (!own || !same(given, secret)) {
      return answer(403, 'text/plain', 'Open the address that the "settings" command prints.');
    }

    if (method === 'POST' && actions.has(name)) {
      const size = Number(headers['content-length']);
      if (!(size <= MAX_FORM_BYTES)) return answer(413, 'text/plain', 'The form is too large.');
      await act(name, request);
      return response.writeHead(303, { ...HEADERS, location: './' }).end();
    }
    if (name === 'style.css') return answer(200, 'text/css', STYLE);
    if (name !== '' && name !== 'status') return answer(404, 'text/plain', 'Not found.');

    const view = {
      config: await home.config(),
      identity: await home.identity(),
      activity,
      session,
    };
    const page = new Page(languageFor(headers['accept-language']), view);
    if (name === 'status') return answer(200, 'text/html', page.status().markup);
    answer(200, 'text/html', page.settings().markup);
    session.notice = session.failure = undefined;
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error) => {
      response.writeHead(500, { ...HEADERS, 'content-type': 'text/plain; charset=utf-8' });
      response.end(messageOf(error));
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  const url = `${origin}/${secret}/`;
  await addresses(home).set('settings-url', url);

  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await addresses(home).delete('settings-url');
  }
  return { url, close };
}
