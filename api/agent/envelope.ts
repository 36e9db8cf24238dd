// What every request and answer under /agent/v1 has in common.
import type { RouterContext } from '@koa/router';
import type { Next } from 'koa';
import type { z } from 'zod';
import { authenticatePc, refusePc, requireStanding, type Pc } from '../../core/devices/pc.ts';
import type { Hub } from '../../core/hub.ts';
import { asProblem, Problem } from '../../core/problem.ts';
import { unixSeconds } from '../../core/time.ts';
import { BASE_PATH, Credentials, TIME_HEADER } from '../../protocol/requests.ts';
import type { Context, State } from '../http/context.ts';
import { pathParams } from '../http/route.ts';
import { readMessage, saveFile } from './body.ts';

const USUAL_CODES: Record<number, string> = {
  404: 'not_found',
  405: 'not_found',
  422: 'invalid',
  429: 'too_often',
};

/** Gives each answer the hub's time, and each error a code, which tells it from a proxy's. */
export async function answerPcs(ctx: Context, next: Next) {
  if (!ctx.path.startsWith(`${BASE_PATH}/`)) return void (await next());
  try {
    await next();
  } catch (error) {
    const { status, sentence, code, retryAfter, cause } = asProblem(error);
    const extras = { code: code ?? USUAL_CODES[status] ?? 'failed', retryAfter, cause };
    throw new Problem(status, sentence, extras);
  } finally {
    ctx.set(TIME_HEADER, String(unixSeconds()));
  }
}

interface SignedRequest {
  hub: Hub;
  pc: Pc;
  /** The `:id` in the path, if it has one. */
  id: string;
  read: <Schema extends z.ZodType>(schema: Schema) => Promise<z.output<Schema>>;
  save: (path: string) => ReturnType<typeof saveFile>;
  ctx: Context;
}

/** A route for paired PCs. `needs` is the access that the PC and its tenant must have. */
export function signed(
  needs: 'read' | 'write' | 'nothing',
  handle: (request: SignedRequest) => Promise<object>,
) {
  return async (ctx: RouterContext<State>) => {
    const { hub, tenant } = ctx.state;
    const { data: credentials } = Credentials.safeParse(ctx.headers);
    if (!credentials) throw refusePc('unauthorized');
    const line = { method: ctx.method, target: ctx.originalUrl };
    const pc = await authenticatePc(hub, tenant, { ...line, ...credentials });
    if (needs !== 'nothing') requireStanding(pc, needs);
    ctx.body = await handle({
      hub,
      pc,
      id: pathParams(ctx).id ?? '',
      read: (schema) => readMessage(ctx, schema, credentials.bodySha256),
      save: (path) => saveFile(ctx, path, credentials.bodySha256),
      ctx,
    });
  };
}
