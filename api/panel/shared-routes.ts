import type { Role } from '../../core/users/roles.ts';
import type { NameOf } from '../http/route.ts';
import { routes } from '../routes/index.ts';
import { withRole } from './route.ts';

/** The routes of the tenant API that the panel has too. One that is not listed is not served. */
const LEAST_ROLES = {
  'GET /tenant': 'viewer',
  'POST /pause': 'admin',
  'POST /resume': 'admin',
  'GET /events': 'admin',

  'GET /inboxes': 'viewer',
  'DELETE /inboxes/:name': 'admin',
  'POST /inboxes/:name/pause': 'admin',
  'POST /inboxes/:name/items': 'admin',

  'GET /items/:id': 'viewer',
  'GET /items/:id/ocr': 'viewer',
  'GET /items/:id/ocr/tables.csv': 'viewer',
  'GET /items/:id/ocr/searchable.pdf': 'viewer',
  'GET /items/:id/fields': 'viewer',
  'PATCH /items/:id/fields': 'reviewer',
  'GET /items/:id/fields/revisions': 'viewer',
  'POST /items/:id/fields/restore': 'reviewer',
  'POST /items/:id/ack': 'admin',
  'DELETE /history/:id': 'admin',
  'GET /search': 'viewer',
  'GET /search.csv': 'viewer',
  'GET /document-types': 'viewer',
  'GET /document-types/:name': 'viewer',
  'PUT /document-types/:name': 'admin',
  'DELETE /document-types/:name': 'admin',

  'GET /devices': 'viewer',
  'POST /devices': 'admin',
  'GET /pairings/:code': 'admin',
  'POST /pairings/:code/approve': 'admin',
  'POST /pairings/:code/deny': 'admin',
  'POST /devices/:id/pause': 'admin',
  'POST /devices/:id/resume': 'admin',
  'POST /devices/:id/confirm': 'admin',
  'POST /devices/:id/revoke': 'admin',

  'GET /printers': 'viewer',
  'GET /destinations': 'viewer',
  'PUT /destinations/:name': 'admin',
  'DELETE /destinations/:name': 'admin',
  'POST /destinations/:name/pause': 'admin',
  'GET /budgets': 'viewer',
  'PUT /budgets': 'admin',
  'GET /jobs': 'viewer',
  'GET /jobs/:id': 'viewer',
  'POST /jobs': 'admin',
  'POST /jobs/:id/cancel': 'admin',
  'GET /calls': 'viewer',

  'GET /deliveries': 'viewer',
  'GET /deliveries/:id': 'viewer',
  'POST /deliveries/:id/resend': 'admin',
  'POST /deliveries/resend': 'admin',
} satisfies Partial<Record<NameOf<(typeof routes)[number]>, Role>>;

export type SharedName = keyof typeof LEAST_ROLES;

export const sharedRoutes = routes.flatMap((route) => {
  const role = (LEAST_ROLES as Record<string, Role>)[`${route.method} ${route.path}`];
  return role ? withRole(route, role) : [];
});
