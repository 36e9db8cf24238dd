import { z } from 'zod';
import { hasRole } from '../../../core/users/roles.ts';
import * as connections from '../../../core/webhooks/connections.ts';
import { EVENT_NAMES } from '../../../core/webhooks/events.ts';
import { OK, Ok } from '../../http/schemas.ts';
import { panelRoute } from '../route.ts';

const Connection = z.object({
  id: z.string(),
  name: z.string(),
  host: z.string(),
  /** For admins only, since a path or a query often holds the receiver's own secret. */
  url: z.string().optional(),
  events: z.array(z.string()),
  inboxes: z.array(z.string()),
  enabled: z.boolean(),
});

const Secret = z.object({ id: z.string(), secret: z.string() });

export const connectionRoutes = [
  panelRoute({
    method: 'GET',
    path: '/connections',
    summary: 'List connections, and the events that one can take',
    role: 'viewer',
    answer: z.object({ connections: z.array(Connection), events: z.array(z.enum(EVENT_NAMES)) }),
    async handle({ hub, caller }) {
      const rows = await connections.listConnections(hub, caller);
      const seesUrls = hasRole(caller.user, 'admin');
      return {
        connections: rows.map(({ id, name, url, events, inboxes, enabled }) => {
          const { host } = new URL(url);
          return { id, name, host, url: seesUrls ? url : undefined, events, inboxes, enabled };
        }),
        events: [...EVENT_NAMES],
      };
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/connections',
    summary: 'Add a connection, and show its secret once',
    role: 'admin',
    body: connections.NewConnection,
    answer: Secret,
    async handle({ hub, caller, body }) {
      const { id, secret } = await connections.addConnection(hub, caller, body);
      return { id, secret };
    },
  }),

  panelRoute({
    method: 'PATCH',
    path: '/connections/:id',
    summary: 'Change, enable or disable a connection',
    role: 'admin',
    body: connections.ConnectionChanges,
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      await connections.changeConnection(hub, caller, params.id, body);
      return OK;
    },
  }),

  panelRoute({
    method: 'DELETE',
    path: '/connections/:id',
    summary: 'Delete a connection with its deliveries',
    role: 'admin',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await connections.deleteConnection(hub, caller, params.id);
      return OK;
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/connections/:id/rotate',
    summary: "Replace a connection's secret, and show it once",
    role: 'admin',
    answer: Secret,
    async handle({ hub, caller, params }) {
      const { id, secret } = await connections.rotateSecret(hub, caller, params.id);
      return { id, secret };
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/connections/:id/test',
    summary: 'Send connection.test',
    role: 'admin',
    answer: z.object({ delivery_id: z.string() }),
    async handle({ hub, caller, params }) {
      return { delivery_id: await connections.testConnection(hub, caller, params.id) };
    },
  }),
];
