import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CloudPaperError } from './errors.ts';
import { encodeForm, type FileSource } from './form.ts';
import { checkHash } from './hash.ts';
import { isJson, send, type Content, type HttpAnswer } from './http.ts';
import { withRetries, type RetryOptions } from './retry.ts';
import type * as api from './routes.ts';

export interface ClientOptions extends RetryOptions {
  /** The tenant's origin, such as `https://acme.paper.example.com`. */
  url: string;
  key: string;
  /** The person to name in the audit log. */
  actor?: string;
  /** Of error sentences. The default is the tenant's. */
  language?: 'ja' | 'en';
}

export interface Abortable {
  signal?: AbortSignal;
}

export interface Paced extends Abortable {
  /** Wait for room under the limits. Without it, passing one stops the inbox or the destination. */
  pace?: boolean;
}

interface Input extends Paced {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  content?: Content;
  headers?: Record<string, string>;
  repeatKey?: string;
}

/** GET and PUT are safe to repeat, and so are these. */
const REPEATABLE = /^(GET|PUT) |\/(ack|cancel|pause)$/;

const OPEN_STATES: api.Job['state'][] = ['queued', 'delivered', 'accepted', 'printing'];

/** A client for one tenant's API. */
export class CloudPaper {
  readonly #options: ClientOptions;
  readonly #origin: string;

  constructor(options: ClientOptions) {
    const { url, key } = options;
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
      throw new TypeError('The URL must be an origin that starts with http:// or https://.');
    }
    if (!/^[\x21-\x7e]+$/.test(key?.trim() ?? '')) {
      throw new TypeError('The API key is missing, or holds spaces or full-width characters.');
    }
    this.#options = options;
    this.#origin = new URL(url).origin;
  }

  /** Calls any route that takes and gives JSON. */
  call<Name extends api.JsonRoute>(route: Name, ...[input]: api.Arguments<Name>) {
    return this.#json(route, input as Input);
  }

  /** Yields every row of a list, fetching pages as they are needed. */
  async *list<Name extends api.ListRoute>(route: Name, ...[given]: api.Arguments<Name>) {
    const input = (given ?? {}) as Input;
    let cursor = input.query?.cursor;
    do {
      const page: object = await this.#json(route, { ...input, query: { ...input.query, cursor } });
      const rows = Object.values(page).find(Array.isArray) as api.RowOf<Name>[];
      for (const row of rows) yield row;
      // The feed has a cursor even at its end.
      cursor = rows.length > 0 && (page as { next_cursor?: string }).next_cursor;
    } while (cursor);
  }

  /** Fetches a file. An item's bytes are checked against their hash. */
  async download<Name extends api.FileRoute>(route: Name, ...[input]: api.Arguments<Name>) {
    const { headers, bytes } = await this.#send(route, input as Input);
    const sha256 = headers['x-content-sha256'];
    if (sha256) checkHash(bytes, String(sha256));
    return bytes;
  }

  /** Puts up to 10 files into an inbox, all or none. A retry never stores them twice. */
  async upload(
    inbox: string,
    files: FileSource | FileSource[],
    { idempotencyKey = randomUUID(), ...options }: Paced & { idempotencyKey?: string } = {},
  ) {
    return this.#json('POST /inboxes/:name/items', {
      ...options,
      params: { name: inbox },
      headers: { 'Idempotency-Key': idempotencyKey },
      repeatKey: idempotencyKey,
      content: await encodeForm([files].flat()),
    });
  }

  /** Queues a PDF for printing or faxing. A retry never prints it twice. */
  async print({ file, ...fields }: api.PrintOrder, options: Paced = {}) {
    const request_id = fields.request_id || randomUUID();
    const content = await encodeForm([file], { ...fields, request_id });
    return this.#json('POST /jobs', { ...options, repeatKey: request_id, content });
  }

  /** Waits until the item's OCR has ended in any way, and returns the result. */
  async waitForOcr(id: string, { signal }: Abortable = {}): Promise<api.OcrResult> {
    for (;;) {
      const query = { wait: 25 };
      const ocr = await this.call('GET /items/:id/ocr', { params: { id }, query, signal });
      if (ocr.status !== 'queued' && ocr.status !== 'running') return ocr;
      // A server that is shutting down answers at once.
      await sleep(100, undefined, { signal });
    }
  }

  /** Waits until the job has ended in any way, and returns it. */
  async waitForJob(id: string, { signal }: Abortable = {}): Promise<api.Job> {
    for (let ms = 50; ; ms = Math.min(ms * 1.5, 2000)) {
      const job = await this.call('GET /jobs/:id', { params: { id }, signal });
      if (!OPEN_STATES.includes(job.state)) return job;
      await sleep(ms, undefined, { signal });
    }
  }

  async #json<Name extends api.RouteName>(route: Name, input?: Input) {
    const { headers, bytes } = await this.#send(route, input);
    if (isJson(headers)) return JSON.parse(bytes.toString()) as api.AnswerOf<Name>;
    throw new CloudPaperError(`${this.#origin} did not answer with JSON. Is it Cloud Paper?`);
  }

  async #send(route: api.RouteName, input: Input = {}): Promise<HttpAnswer> {
    const { key, actor, language } = this.#options;
    const { body, pace, signal, repeatKey } = input;
    const [method = '', path = ''] = route.split(' ');
    const url = urlOf(this.#origin, path, input);
    const headers = {
      Authorization: `Bearer ${key.trim()}`,
      'Accept-Language': language,
      // Node writes header text as Latin-1, and the server reads UTF-8.
      'X-Actor': actor && Buffer.from(actor).toString('latin1'),
      ...input.headers,
    };
    const content = body
      ? { type: 'application/json', bytes: Buffer.from(JSON.stringify(body)) }
      : input.content;
    const repeatable = repeatKey !== undefined || REPEATABLE.test(route);
    try {
      return await withRetries(this.#options, { repeatable, pace, signal }, () =>
        send(url, { method, headers, content, signal }),
      );
    } catch (error) {
      if (error instanceof CloudPaperError) error.repeatKey = repeatKey;
      throw error;
    }
  }
}

function urlOf(origin: string, path: string, { params = {}, query, pace }: Input) {
  const filled = path.replace(/:(\w+)/g, (_, name: string) => {
    const value = params[name] ?? '';
    // A URL folds these away, and the request would reach another route.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`The ${name} is missing, or is only dots.`);
    return encodeURIComponent(value);
  });
  const url = new URL(`/api/v1${filled}`, origin);
  for (const [name, value] of Object.entries({ ...query, ...(pace && { pace }) })) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}
