import { z } from 'zod';
import { unixSeconds } from '../../../core/time.ts';
import { ROLES, type User as UserRow } from '../../../core/users/roles.ts';
import * as users from '../../../core/users/users.ts';
import { OK, Ok, UnixTime } from '../../http/schemas.ts';
import { panelRoute } from '../route.ts';

export const Language = z.enum(['ja', 'en']);

const Role = z.enum(ROLES);
const Link = z.object({ url: z.string() });

export const User = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  role: Role,
  language: Language,
  invited: z.boolean(),
  totp: z.boolean(),
  mail_alerts: z.boolean(),
  signed_in_at: UnixTime.nullable(),
});

export function presentUser(user: UserRow) {
  return {
    id: user.id,
    email: user.email,
    name: user.name,
    role: user.role,
    language: user.language,
    invited: user.passwordHash === null,
    totp: user.sealedTotp !== null,
    mail_alerts: user.mailAlerts,
    signed_in_at: user.signedInAt && unixSeconds(user.signedInAt),
  };
}

export const userRoutes = [
  panelRoute({
    method: 'GET',
    path: '/users',
    summary: 'List users',
    role: 'admin',
    answer: z.object({ users: z.array(User) }),
    async handle({ hub, caller }) {
      return { users: (await users.listUsers(hub, caller)).map(presentUser) };
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/users',
    summary: 'Invite a user',
    role: 'admin',
    body: z.object({ email: users.Email, role: Role }),
    answer: Link,
    async handle({ hub, caller, body }) {
      return { url: await users.inviteUser(hub, caller, body) };
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/users/:id/link',
    summary: "Make a link that resets a user's password",
    role: 'admin',
    answer: Link,
    async handle({ hub, caller, params }) {
      return { url: await users.issueUserLink(hub, caller, params.id) };
    },
  }),

  panelRoute({
    method: 'PATCH',
    path: '/users/:id',
    summary: "Change a user's role",
    role: 'admin',
    body: z.object({ role: Role }),
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await users.changeRole(hub, caller, params.id, body.role);
      return OK;
    },
  }),

  panelRoute({
    method: 'DELETE',
    path: '/users/:id',
    summary: 'Remove a user',
    role: 'admin',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await users.removeUser(hub, caller, params.id);
      return OK;
    },
  }),
];
