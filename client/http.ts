// One request. This is node:http because the built-in fetch cannot be told how to resolve a name.
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { CloudPaperError } from './errors.ts';

/** Longer than any wait that the API offers. */
const SILENCE_MS = 300_000;

/** The server says only `unauthorized`. */
const BAD_KEY = "The API key is wrong, revoked or expired, or is another tenant's.";

export interface Content {
  type: string;
  bytes: Buffer;
}

export interface HttpRequest {
  method: string;
  headers?: Record<string, string | undefined>;
  content?: Content;
  signal?: AbortSignal;
}

export interface HttpAnswer {
  headers: IncomingHttpHeaders;
  bytes: Buffer;
}

// A local instance's tenants are at REF.localhost, which Node does not resolve by itself.
const loopback: LookupFunction = (_name, { all }, callback) => {
  if (all) callback(null, [{ address: '127.0.0.1', family: 4 }]);
  else callback(null, '127.0.0.1', 4);
};

/** For those names. The default agents may have a proxy, which cannot reach them. */
const LOOPBACK_AGENTS: Record<string, http.Agent> = {
  'http:': new http.Agent({ keepAlive: true, timeout: 5000, lookup: loopback }),
  'https:': new https.Agent({ keepAlive: true, timeout: 5000, lookup: loopback }),
};

/** Returns a 2xx answer, and throws for any other. */
export async function send(url: URL, request: HttpRequest): Promise<HttpAnswer> {
  const pending = start(url, request);
  let response, bytes;
  try {
    response = await pending;
    bytes = await buffer(response);
  } catch (cause) {
    request.signal?.throwIfAborted();
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new CloudPaperError(`No answer from ${url.origin}: ${code ?? message}`, { code, cause });
  }
  const { statusCode = 0, headers } = response;
  if (statusCode < 200 || statusCode >= 300) throw refusal(url, statusCode, headers, bytes);
  return { headers, bytes };
}

function start(url: URL, { method, headers = {}, content, signal }: HttpRequest) {
  const all = { 'User-Agent': 'cloudpaper-client', 'Content-Type': content?.type, ...headers };
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method,
    signal,
    headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
    agent: url.hostname.endsWith('.localhost') ? LOOPBACK_AGENTS[url.protocol] : undefined,
  });
  request.setTimeout(SILENCE_MS, () => {
    request.destroy(Object.assign(new Error('Timed out'), { code: 'ETIMEDOUT' }));
  });
  return new Promise<IncomingMessage>((resolve, reject) => {
    request.on('response', resolve).on('error', reject).end(content?.bytes);
  });
}

export const isJson = (headers: IncomingHttpHeaders) =>
  headers['content-type']?.startsWith('application/json') ?? false;

/** The answer may also be a proxy's, with a page for a body. */
function refusal(url: URL, status: number, headers: IncomingHttpHeaders, bytes: Buffer) {
  const body = (isJson(headers) ? JSON.parse(bytes.toString()) : {}) as Record<string, string>;
  const moved = headers.location ? `, and points to ${headers.location}` : '';
  const sentence = status === 401 && body.error ? BAD_KEY : body.error;
  const message = sentence ?? `${url.origin} answered ${status}${moved}`;
  const retryAfter = Number(headers['retry-after']) || undefined;
  return new CloudPaperError(message, { status, code: body.code, retryAfter });
}
