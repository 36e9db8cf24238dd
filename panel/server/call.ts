import type { Answers } from '../../api/panel/index.ts';
import { language, t } from '../language.ts';

export type { Answers };
export type RouteName = keyof Answers;

export interface Args {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: object;
}

type ErrorBody = { error?: string; code?: string; retry_after?: number };

/** The server's refusal, in the page's language. Status 0 means that no answer came. */
export class Refusal extends Error {
  readonly status: number;
  readonly code?: string;
  /** In seconds. */
  readonly retryAfter?: number;

  constructor(status: number, { error, code, retry_after }: ErrorBody = {}) {
    super(error ?? t('The server cannot be reached.', 'サーバーに接続できません。'));
    this.status = status;
    this.code = code;
    this.retryAfter = retry_after;
  }
}

export const isRefusal = (error: unknown, status: number) =>
  error instanceof Refusal && error.status === status;

export function urlOf(name: RouteName, { params = {}, query = {} }: Args = {}) {
  const path = name
    .replace(/^\w+ /, '/panel/api')
    .replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(params[param] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

/** Calls a route by its name, as in `call('DELETE /keys/:mark', { params: { mark } })`. */
export function call<Name extends RouteName>(
  name: Name,
  args: Args = {},
  onProgress?: (fraction: number) => void,
) {
  // Unlike fetch, XMLHttpRequest tells how much of an upload has gone.
  const request = new XMLHttpRequest();
  request.open(name.split(' ')[0]!, urlOf(name, args));
  request.responseType = 'json';
  request.setRequestHeader('Accept-Language', language);
  request.setRequestHeader('X-CloudPaper-Panel', '1');
  request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
  return new Promise<Answers[Name]>((resolve, reject) => {
    request.onloadend = () => {
      const answer = request.response as object | null;
      if (answer && request.status < 300) resolve(answer as Answers[Name]);
      else reject(new Refusal(request.status, answer ?? {}));
    };
    request.send(args.body instanceof FormData ? args.body : JSON.stringify(args.body));
  });
}
