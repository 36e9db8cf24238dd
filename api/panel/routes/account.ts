import { z } from 'zod';
import { Name } from '../../../core/input.ts';
import * as account from '../../../core/users/account.ts';
import { GivenPassword, NewPassword } from '../../../core/users/passwords.ts';
import { newTotp } from '../../../core/users/totp.ts';
import type { Context } from '../../http/context.ts';
import { OK, Ok } from '../../http/schemas.ts';
import { setSessionToken } from '../cookie.ts';
import { panelRoute } from '../route.ts';
import { Language } from './users.ts';

const Proof = z.object({ current_password: GivenPassword });

function proofOf(ctx: Context, body: z.output<typeof Proof>) {
  return { password: body.current_password, address: ctx.state.address };
}

export const accountRoutes = [
  panelRoute({
    method: 'PUT',
    path: '/account',
    summary: "Change one's own name and preferences",
    role: 'self',
    body: z.object({ name: Name, language: Language, mail_alerts: z.boolean() }),
    answer: Ok,
    async handle({ hub, caller, body: { name, language, mail_alerts } }) {
      await account.changePreferences(hub, caller, { name, language, mailAlerts: mail_alerts });
      return OK;
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/account/password',
    summary: "Change one's own password, and end the other sessions",
    role: 'self',
    body: Proof.extend({ password: NewPassword }),
    answer: Ok,
    async handle({ hub, caller, body, ctx }) {
      const token = await account.changePassword(hub, caller, proofOf(ctx, body), body.password);
      setSessionToken(ctx, token);
      return OK;
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/account/totp/new',
    summary: 'Make a secret for an authenticator app. Nothing changes until it is enabled',
    role: 'self',
    answer: z.object({ secret: z.string(), uri: z.string() }),
    handle: ({ caller }) => newTotp(`${caller.user.email} (${caller.tenant.ref})`),
  }),

  panelRoute({
    method: 'POST',
    path: '/account/totp/enable',
    summary: 'Ask for a code at each sign-in',
    role: 'self',
    body: Proof.extend({
      secret: z
        .string()
        .regex(/^[A-Z2-7]{32}$/)
        .max(32),
      code: z.string().max(20),
    }),
    answer: Ok,
    async handle({ hub, caller, body, ctx }) {
      await account.enableTotp(hub, caller, proofOf(ctx, body), body);
      return OK;
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/account/totp/disable',
    summary: 'Stop asking for a code',
    role: 'self',
    body: Proof,
    answer: Ok,
    async handle({ hub, caller, body, ctx }) {
      await account.disableTotp(hub, caller, proofOf(ctx, body));
      return OK;
    },
  }),
];
