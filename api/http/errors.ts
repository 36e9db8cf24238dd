import type { Next } from 'koa';
import { z } from 'zod';
import { asProblem } from '../../core/problem.ts';
import { languageOf, type Context } from './context.ts';

export const ErrorBody = z
  .object({
    error: z.string().describe('A sentence for people'),
    code: z.string().optional().describe('For programs'),
    retry_after: z.int().optional().describe('Seconds to wait, where waiting helps'),
  })
  .meta({ id: 'ApiError' });

/** Turns every error into the reference's body, and logs one line for each request. */
export async function answerErrors(ctx: Context, next: Next) {
  const started = performance.now();
  let fault: unknown;
  try {
    await next();
  } catch (error) {
    const { status, sentence, code, retryAfter, cause } = asProblem(error);
    fault = cause;
    ctx.status = status;
    ctx.body = {
      error: sentence[languageOf(ctx)],
      code,
      retry_after: retryAfter,
    } satisfies z.output<typeof ErrorBody>;
    if (retryAfter) ctx.set('Retry-After', String(retryAfter));
    if (status === 401) ctx.set('WWW-Authenticate', 'Bearer');
  }
  const { hub, tenant } = ctx.state;
  // The pattern, since a real path holds names.
  const route = ctx.routerPath as string | undefined;
  const ms = Math.round(performance.now() - started);
  // An open panel asks again every few seconds, which would drown the rest.
  const isRefresh = ctx.method === 'GET' && ctx.status === 200 && route?.startsWith('/panel/');
  hub.log[fault ? 'error' : isRefresh ? 'debug' : 'info'](
    { method: ctx.method, route, status: ctx.status, ms, tenant: tenant?.id, err: fault },
    'request',
  );
}
