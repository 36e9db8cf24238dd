import type { z } from 'zod';
import type { Route } from '../http/route.ts';
import { ErrorBody } from '../http/errors.ts';
import type { Components } from './components.ts';

/** A route, or a signed link, which has no scope. */
export type Endpoint = Omit<Route, 'serve' | 'run' | 'scope'> & Partial<Pick<Route, 'scope'>>;

const json = (schema: object) => ({ 'application/json': { schema } });

const TEXT = { type: 'string' };

export function describeOperation(endpoint: Endpoint, tag: string, components: Components) {
  const { operation, summary, scope } = endpoint;
  return {
    operationId: operation,
    summary,
    description: describeAccess(scope),
    tags: [tag],
    security: scope ? [{ key: [] }] : [],
    parameters: parametersOf(endpoint, components),
    requestBody: requestBodyOf(endpoint, components),
    responses: { ...successesOf(endpoint, components), ...errorsOf(endpoint, components) },
  };
}

function describeAccess(scope: Endpoint['scope']) {
  if (!scope) return 'Needs no key. Use the link just as you got it.';
  if (scope === 'any') return 'Takes a key of any scope.';
  return `Needs a key of scope \`${scope}\`${scope === 'full' ? '' : ' or `full`'}.`;
}

function parametersOf({ path, query, headers, scope }: Endpoint, components: Components) {
  const fieldsOf = (place: string, object?: z.ZodType) => {
    const { properties = {}, required = [] } = object ? components.add(object, 'input') : {};
    return Object.entries(properties).map(([name, property]) => {
      const { description, ...schema } = property as { description?: string };
      return { name, in: place, required: required.includes(name), description, schema };
    });
  };
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => {
    return { name, in: 'path', required: true, schema: TEXT };
  });
  return [
    ...inPath,
    ...fieldsOf('query', query),
    ...fieldsOf('header', headers),
    ...(scope ? [{ $ref: '#/components/parameters/Actor' }] : []),
  ];
}

function requestBodyOf({ body, form }: Endpoint, components: Components) {
  if (form) {
    const content = { 'multipart/form-data': { schema: components.add(form, 'input') } };
    return { required: true, content };
  }
  if (!body) return undefined;
  return { required: !body.safeParse({}).success, content: json(components.add(body, 'input')) };
}

function successesOf(endpoint: Endpoint, components: Components) {
  const { answer, download, answerHeaders = {}, statuses = {} } = endpoint;
  const file = { schema: { type: 'string', format: 'binary' } };
  const content = answer
    ? json(components.add(answer, 'output'))
    : download && Object.fromEntries(download.map((type) => [type, file]));
  const headers = mapValues(answerHeaders, (description) => ({ description, schema: TEXT }));
  const own = Object.entries(statuses).filter(([status]) => Number(status) < 400);
  const meanings = own.length > 0 ? Object.fromEntries(own) : { 200: 'OK' };
  return mapValues(meanings, (description) => ({ description, headers, content }));
}

function errorsOf(endpoint: Endpoint, components: Components) {
  const meanings = usualErrors(endpoint).filter((meaning) => meaning !== false);
  for (const [status, meaning] of Object.entries(endpoint.statuses ?? {})) {
    if (Number(status) >= 400) meanings.unshift([Number(status), meaning]);
  }
  const content = json(components.add(ErrorBody, 'output'));
  const retryAfter = { 'Retry-After': { description: 'As `retry_after`', schema: TEXT } };
  const byStatus = Map.groupBy(meanings, ([status]) => status);
  return Object.fromEntries(
    [...byStatus].map(([status, group]) => {
      const description = group.map(([, meaning]) => meaning).join('\n\n');
      const headers = status === 429 || status === 503 ? retryAfter : undefined;
      return [status, { description, headers, content }];
    }),
  );
}

/** What the steps before any handler can answer. */
function usualErrors({ method, path, scope, body }: Endpoint): ([number, string] | false)[] {
  const [keyed, takesJson] = [scope !== undefined, body !== undefined];
  return [
    takesJson && [400, 'The body is not JSON'],
    keyed && [401, 'The key is missing, wrong, revoked or expired'],
    keyed && scope !== 'any' && [403, 'With no code, the key lacks the scope'],
    [403, '`suspended`: the tenant is suspended'],
    keyed && path.includes(':') && [404, 'No such thing in this tenant'],
    takesJson && [413, 'The body is over 1 MiB'],
    keyed && [422, 'A field is wrong, and the sentence names it'],
    method !== 'GET' && [423, '`read_only`: the tenant takes no writes'],
    keyed && [429, 'Over 20 bad keys in a minute from this address'],
    [500, 'The server failed'],
    [503, '`busy` or `maintenance`'],
  ];
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
