import type { RouterContext } from '@koa/router';
import { Problem } from '../../core/problem.ts';
import { requireAccess } from '../../core/tenants/access.ts';
import { requireRole, type Member, type Role } from '../../core/users/roles.ts';
import { memberOfSession } from '../../core/users/sessions.ts';
import type { Context, State } from '../http/context.ts';
import { runRoute, type Method, type Route, type RouteShape, type Typed } from '../http/route.ts';
import { sessionToken } from './cookie.ts';

/** Who may use a route: a role and those above it, any user for their own account, or anyone. */
export type Audience = Role | 'self' | 'anyone';

export interface PanelRoute extends Pick<Route, 'method' | 'path' | 'serve'> {
  role: Audience;
}

/** A route of the panel alone. It checks the origin, the session, the role, then the input. */
export function panelRoute<
  Verb extends Method,
  Path extends string,
  Query = undefined,
  Body = undefined,
  Answer = void,
>(
  shape: RouteShape<Path, Query, Body, Answer, Member> & { method: Verb; role: Role | 'self' },
): PanelRoute & Typed<Verb, Path, Answer> {
  async function serve(ctx: RouterContext<State>) {
    await runRoute(shape, ctx, await admit(ctx, shape.role));
  }
  return { ...shape, serve };
}

/** A route for someone who has not signed in. */
export function openRoute<Verb extends Method, Path extends string, Body, Answer = void>(
  shape: RouteShape<Path, undefined, Body, Answer> & { method: Verb },
): PanelRoute & Typed<Verb, Path, Answer> {
  async function serve(ctx: RouterContext<State>) {
    requireOwnPage(ctx);
    await runRoute(shape, ctx, { tenant: ctx.state.tenant, via: 'visitor' });
  }
  return { ...shape, role: 'anyone', serve };
}

/** A route of the tenant API, with a session and a role in place of a key and its scope. */
export function withRole({ method, path, run }: Route, role: Role): PanelRoute {
  return { method, path, role, serve: async (ctx) => run(ctx, await admit(ctx, role)) };
}

async function admit(ctx: Context, role: Role | 'self') {
  requireOwnPage(ctx);
  const { hub, tenant } = ctx.state;
  const member = await memberOfSession(hub, tenant, sessionToken(ctx));
  if (!member) throw new Problem(401, { en: 'Please sign in.', ja: 'ログインしてください。' });
  // Signing out and changing a password work whatever state the tenant is in.
  if (role === 'self') return member;
  requireRole(member, role);
  requireAccess(tenant, isRead(ctx) ? 'read' : 'write');
  return member;
}

const isRead = (ctx: Context) => ctx.method === 'GET' || ctx.method === 'HEAD';

/**
 * Refuses requests that another page makes with our cookie. SameSite is not enough, since tenants
 * share a site. No other origin can send our header without CORS, which we never grant.
 */
function requireOwnPage(ctx: Context) {
  const foreign = ['same-site', 'cross-site'].includes(ctx.get('Sec-Fetch-Site'));
  if (!foreign && (isRead(ctx) || ctx.get('X-CloudPaper-Panel'))) return;
  const sentence = {
    en: 'This request did not come from the panel.',
    ja: 'パネル以外からの要求は受け付けません。',
  };
  throw new Problem(403, sentence, { code: 'origin' });
}
