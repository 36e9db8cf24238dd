import { createPrivateKey, type KeyObject } from 'node:crypto';
import { lookup as systemLookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import type * as z from 'zod';
import { MAX_JOB_BYTES, MAX_POLL_SECONDS } from '../protocol/jobs.ts';
import { sha256 } from '../protocol/keys.ts';
import { BASE_PATH, ErrorAnswer, signRequest, TIME_HEADER } from '../protocol/requests.ts';
import { hubConnections } from './authority.ts';
import { messageOf } from './errors.ts';
import type { Identity } from './home.ts';
import { exchange, type Answer } from './http.ts';

const LIMITS = { bytes: MAX_JOB_BYTES, silenceMs: (MAX_POLL_SECONDS + 20) * 1000 };

/** The hub's own refusal. A proxy's error page has no code, so it is never taken for one. */
export class HubError extends Error {
  readonly code: string;

  constructor({ error, code }: z.output<typeof ErrorAnswer>) {
    super(`${error} (${code})`);
    this.code = code;
  }
}

export function refusedWith(error: unknown, ...codes: string[]): error is HubError {
  return error instanceof HubError && codes.includes(error.code);
}

const lookup: LookupFunction = (hostname, options, callback) => {
  systemLookup(hostname.endsWith('.localhost') ? 'localhost' : hostname, options, callback);
};

async function send(url: URL, options: http.RequestOptions, body: Buffer): Promise<Answer> {
  const [client, agent] = url.protocol === 'https:' ? [https, hubConnections] : [http, undefined];
  try {
    return await exchange(client.request(url, { ...options, agent, lookup }), [body], LIMITS);
  } catch (cause) {
    throw new Error(`Cannot reach ${url.origin}: ${messageOf(cause)}`, { cause });
  }
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function bodyOf({ status, body }: Answer): Buffer {
  if (status >= 200 && status < 300) return body;
  const refusal = ErrorAnswer.safeParse(parseJson(body)).data;
  if (refusal) throw new HubError(refusal);
  throw new Error(`The hub's address answered HTTP ${status}.`);
}

function decode<Schema extends z.ZodType>(body: Buffer, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(parseJson(body));
  if (result.success) return result.data;
  throw new Error(`That is not a Cloud Paper hub's answer: ${messageOf(result.error)}`);
}

/** A request from before pairing, when there is no identity to sign with. */
export async function postUnsigned<Schema extends z.ZodType>(
  url: URL,
  body: object,
  schema: Schema,
  signal?: AbortSignal,
): Promise<z.output<Schema>> {
  const options = { method: 'POST', headers: { 'content-type': 'application/json' }, signal };
  return decode(bodyOf(await send(url, options, Buffer.from(JSON.stringify(body)))), schema);
}

/** Signed requests to the hub that this PC is paired with. */
export class Hub {
  readonly identity: Identity;
  #key: KeyObject;
  #signal: AbortSignal | undefined;
  #clockOffsetMs = 0;

  constructor(identity: Identity, signal?: AbortSignal) {
    this.identity = identity;
    this.#key = createPrivateKey(identity.private_key);
    this.#signal = signal;
  }

  async call<Schema extends z.ZodType>(
    method: string,
    path: string,
    body: object | undefined,
    schema: Schema,
  ): Promise<z.output<Schema>> {
    return decode(await this.request(method, path, body), schema);
  }

  /** Sends a Buffer as it is, and anything else as JSON. */
  async request(method: string, path: string, body?: object): Promise<Buffer> {
    try {
      return await this.#attempt(method, path, body);
    } catch (error) {
      if (!refusedWith(error, 'clock_skew')) throw error;
      return this.#attempt(method, path, body);
    }
  }

  async #attempt(method: string, path: string, body?: object): Promise<Buffer> {
    const raw = Buffer.isBuffer(body);
    const bytes = raw ? body : Buffer.from(body ? JSON.stringify(body) : '');
    const url = new URL(BASE_PATH + path, this.identity.hub);
    const request = {
      method,
      target: url.pathname + url.search,
      tenant: this.identity.tenant,
      deviceId: this.identity.device_id,
      time: Math.floor((Date.now() + this.#clockOffsetMs) / 1000),
      bodySha256: sha256(bytes),
    };
    const headers = {
      'content-type': raw ? 'application/octet-stream' : 'application/json',
      ...signRequest(request, this.#key),
    };
    const answer = await send(url, { method, headers, signal: this.#signal }, bytes);
    const hubTime = Number(answer.headers[TIME_HEADER]);
    if (hubTime > 0) this.#clockOffsetMs = hubTime * 1000 - Date.now();
    return bodyOf(answer);
  }
}
