import { z } from 'zod';
import * as keys from '../../../core/tenants/keys.ts';
import { unixSeconds } from '../../../core/time.ts';
import { requireRole } from '../../../core/users/roles.ts';
import { OK, Ok, UnixTime } from '../../http/schemas.ts';
import { panelRoute } from '../route.ts';

const Key = z.object({
  mark: z.string(),
  name: z.string(),
  scope: keys.NewKey.shape.scope,
  state: z.enum(['active', 'expired', 'revoked']),
  expires_at: UnixTime,
  last_used_at: UnixTime.nullable(),
  last_used_from: z.string().nullable(),
});

const Issued = z.object({ key: z.string() });

function presentKey(key: Awaited<ReturnType<typeof keys.listKeys>>[number]): z.output<typeof Key> {
  const unrevoked = key.expiresAt > new Date() ? 'active' : 'expired';
  return {
    mark: key.mark,
    name: key.name,
    scope: key.scope,
    state: key.revokedAt ? 'revoked' : unrevoked,
    expires_at: unixSeconds(key.expiresAt),
    last_used_at: key.lastUsedAt && unixSeconds(key.lastUsedAt),
    last_used_from: key.lastUsedFrom,
  };
}

export const keyRoutes = [
  panelRoute({
    method: 'GET',
    path: '/keys',
    summary: 'List API keys',
    role: 'admin',
    answer: z.object({ keys: z.array(Key) }),
    async handle({ hub, caller }) {
      return { keys: (await keys.listKeys(hub, caller)).map(presentKey) };
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/keys',
    summary: 'Make an API key. Only an owner makes a full one',
    role: 'admin',
    body: keys.NewKey,
    answer: Issued,
    async handle({ hub, caller, body }) {
      if (body.scope === 'full') requireRole(caller, 'owner');
      return { key: (await keys.createKey(hub, caller, body)).key };
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/keys/:mark/rotate',
    summary: 'Replace an API key. Only an owner replaces a full one',
    role: 'admin',
    body: z.object({ grace_hours: z.number().optional() }),
    answer: Issued,
    async handle({ hub, caller, params, body }) {
      const old = (await keys.listKeys(hub, caller)).find(({ mark }) => mark === params.mark);
      if (old?.scope === 'full') requireRole(caller, 'owner');
      const rotation = { graceHours: body.grace_hours };
      return { key: (await keys.rotateKey(hub, caller, params.mark, rotation)).key };
    },
  }),

  panelRoute({
    method: 'DELETE',
    path: '/keys/:mark',
    summary: 'Revoke an API key',
    role: 'admin',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await keys.revokeKey(hub, caller, params.mark);
      return OK;
    },
  }),
];
