import type { RouterContext } from '@koa/router';
import { z } from 'zod';
import type { Hub } from '../../core/hub.ts';
import { isRecord } from '../../core/input-bounds.ts';
import { ActorName, parseInput } from '../../core/input.ts';
import { invalid, notFound } from '../../core/problem.ts';
import { requireAccess } from '../../core/tenants/access.ts';
import type { Caller } from '../../core/tenants/caller.ts';
import { authenticate, requireScope, type Scope } from '../../core/tenants/keys.ts';
import type { Context, State } from './context.ts';
import { readJson } from './json-body.ts';
import { decodeUtf8 } from './utf8.ts';

export type ParamsOf<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Record<Name, string> & ParamsOf<Tail>
    : Record<Rest, string>
  : unknown;

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface Request<Path, Query, Body, Who = Caller> {
  hub: Hub;
  caller: Who;
  params: ParamsOf<Path>;
  query: Query;
  body: Body;
  ctx: Context;
}

export interface RouteShape<Path extends string, Query, Body, Answer, Who = Caller> {
  method: Method;
  path: Path;
  summary: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** Of a JSON answer. A route without one answers through `ctx`. */
  answer?: z.ZodType<Answer>;
  handle: (request: Request<Path, Query, Body, Who>) => Promise<NoInfer<Answer>> | NoInfer<Answer>;
}

/** What the OpenAPI document says of a route, beyond what its shape tells. */
export interface Described {
  /** Its name in generated clients. */
  operation: string;
  scope: Scope | 'any';
  headers?: z.ZodObject;
  /** Of a multipart body, which the handler reads. */
  form?: z.ZodObject;
  /** The media types of an answer that is a file. */
  download?: string[];
  answerHeaders?: Record<string, string>;
  /** What statuses mean here, where that is more than they mean on every route. */
  statuses?: Record<number, string>;
}

export type Route = Omit<RouteShape<string, unknown, unknown, unknown>, 'handle'> &
  Described & {
    serve: (ctx: RouterContext<State>) => Promise<void>;
    /** For a caller who was let in some other way, as in the panel. */
    run: (ctx: RouterContext<State>, caller: Caller) => Promise<void>;
  };

/** What a route's type remembers of it, so that a client can be typed by the routes themselves. */
export interface Typed<Verb extends string, Path extends string, Answer> {
  method: Verb;
  path: Path;
  answer?: z.ZodType<Answer>;
}

/** A route's input as a client sends it, before defaults and conversions. */
export interface Takes<Query, Body> {
  query?: z.ZodType<unknown, Query>;
  body?: z.ZodType<unknown, Body>;
}

type AnyTyped = Typed<string, string, unknown>;

export type NameOf<R extends AnyTyped> = R extends unknown ? `${R['method']} ${R['path']}` : never;

export type AnswersOf<R extends AnyTyped> = {
  [Each in R as NameOf<Each>]: Each extends Typed<string, string, infer Answer> ? Answer : never;
};

/** A route of the tenant API. It checks the key, the tenant's state, the scope, then the input. */
export function route<
  Verb extends Method,
  Path extends string,
  Query = undefined,
  Body = undefined,
  Answer = void,
  SentQuery = never,
  SentBody = never,
>(
  shape: RouteShape<Path, Query, Body, Answer> &
    Takes<SentQuery, SentBody> &
    Described & { method: Verb },
): Route & Typed<Verb, Path, Answer> & Takes<SentQuery, SentBody> {
  async function serve(ctx: RouterContext<State>) {
    const { hub, tenant, address } = ctx.state;
    const token = /^Bearer +(\S+)$/i.exec(ctx.get('Authorization'))?.[1] ?? '';
    const key = await authenticate(hub, tenant, token, address);
    requireAccess(tenant, shape.method === 'GET' ? 'read' : 'write');
    const caller = { tenant, via: `key:${key.mark}`, scope: key.scope };
    requireScope(caller, shape.scope);
    const person = parseInput(ActorName, actorOf(ctx), 'X-Actor');
    await runRoute(shape, ctx, { ...caller, person });
  }
  return { ...shape, serve, run: (ctx, caller) => runRoute(shape, ctx, caller) };
}

function actorOf(ctx: Context) {
  try {
    return decodeUtf8(ctx.get('X-Actor'));
  } catch {
    throw invalid('X-Actor', { en: 'must be in UTF-8', ja: 'UTF-8 で送ってください' });
  }
}

/** Parses a route's input, runs it for a caller who has been let in, and sends its answer. */
export async function runRoute<Path extends string, Query, Body, Answer, Who extends Caller>(
  shape: RouteShape<Path, Query, Body, Answer, Who>,
  ctx: RouterContext<State>,
  caller: Who,
) {
  const answer = await shape.handle({
    hub: ctx.state.hub,
    caller,
    params: pathParams(ctx) as ParamsOf<Path>,
    query: (shape.query && parseInput(shape.query, givenQuery(ctx), 'query')) as Query,
    body: (shape.body && (await readBody(ctx, shape.body, caller))) as Body,
    ctx,
  });
  if (shape.answer) ctx.body = answer;
}

async function readBody<Body>(ctx: Context, schema: z.ZodType<Body>, caller: Caller) {
  const given = await readJson(ctx);
  if (!('user' in caller) || !isRecord(given)) return parseInput(schema, given, 'body');
  // A key's holder may name anyone as the actor. A signed-in user acts under their own name.
  const fields = schema instanceof z.ZodObject ? schema.shape : {};
  const actors = ['by', 'approved_by', 'changed_by'].filter((name) => name in fields);
  const named = Object.fromEntries(actors.map((name) => [name, caller.person]));
  return parseInput(schema, { ...given, ...named }, 'body');
}

const PathParam = z.string().normalize('NFC').max(1024);

export function pathParams(ctx: RouterContext<State>) {
  const params = Object.entries(ctx.params);
  // PostgreSQL refuses NUL, and nothing is named with it.
  if (params.some(([, text]) => text.includes('\0'))) throw notFound('route');
  return Object.fromEntries(
    params.map(([name, text]) => [name, parseInput(PathParam, text, name)]),
  );
}

/** An empty parameter counts as absent, as in the reference's `?inbox=&kind=`. */
function givenQuery(ctx: Context) {
  return Object.fromEntries(Object.entries(ctx.query).filter(([, text]) => text !== ''));
}
