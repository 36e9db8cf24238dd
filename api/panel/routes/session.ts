import { z } from 'zod';
import { Name } from '../../../core/input.ts';
import { tenantOrigin } from '../../../core/tenants/hosts.ts';
import { redeemLink, userOfLink } from '../../../core/users/links.ts';
import { GivenPassword, NewPassword } from '../../../core/users/passwords.ts';
import { memberOfSession, signIn, signOut } from '../../../core/users/sessions.ts';
import { Email } from '../../../core/users/users.ts';
import { OK, Ok } from '../../http/schemas.ts';
import { sessionToken, setSessionToken } from '../cookie.ts';
import { openRoute, panelRoute } from '../route.ts';
import { Language, presentUser, User } from './users.ts';

const Link = z.object({ token: z.string().max(200) });

export const sessionRoutes = [
  openRoute({
    method: 'GET',
    path: '/session',
    summary: 'Show who is signed in',
    answer: z.object({ user: User.nullable(), url: z.string(), mail: z.boolean().optional() }),
    async handle({ hub, caller: { tenant }, ctx }) {
      const member = await memberOfSession(hub, tenant, sessionToken(ctx));
      const url = tenantOrigin(hub.settings, tenant.ref);
      if (!member) return { user: null, url };
      return { user: presentUser(member.user), url, mail: hub.settings.mail !== undefined };
    },
  }),

  openRoute({
    method: 'POST',
    path: '/session',
    summary: 'Sign in',
    body: z.object({ email: Email, password: GivenPassword, code: z.string().max(20).optional() }),
    answer: Ok,
    async handle({ hub, caller, body, ctx }) {
      setSessionToken(ctx, await signIn(hub, caller.tenant, ctx.state.address, body));
      return OK;
    },
  }),

  panelRoute({
    method: 'DELETE',
    path: '/session',
    summary: 'Sign out',
    role: 'self',
    answer: Ok,
    async handle({ hub, caller, ctx }) {
      await signOut(hub, caller, sessionToken(ctx));
      setSessionToken(ctx, null);
      return OK;
    },
  }),

  openRoute({
    method: 'POST',
    path: '/setup/check',
    summary: 'Show whom a one-time link is for',
    body: Link,
    answer: z.object({ tenant: z.string(), user: User.nullable() }),
    async handle({ hub, caller: { tenant }, body }) {
      const user = await userOfLink(hub.sql, tenant, body.token);
      return { tenant: tenant.name, user: user ? presentUser(user) : null };
    },
  }),

  openRoute({
    method: 'POST',
    path: '/setup',
    summary: 'Set a password by a one-time link, and sign in',
    body: Link.extend({ email: Email, name: Name, password: NewPassword, language: Language }),
    answer: Ok,
    async handle({ hub, caller, body, ctx }) {
      setSessionToken(ctx, await redeemLink(hub, caller.tenant, ctx.state.address, body));
      return OK;
    },
  }),
];
