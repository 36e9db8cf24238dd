import { z } from 'zod';
import { listAuditEvents } from '../../core/audit.ts';
import { line } from '../../core/input.ts';
import { setTenantPaused } from '../../core/tenants/tenants.ts';
import { unixSeconds } from '../../core/time.ts';
import { route } from '../http/route.ts';
import * as common from '../http/schemas.ts';

const Tenant = z
  .object({
    ref: z.string(),
    name: z.string(),
    paused: z.boolean(),
    pause_reason: z.string(),
    access: z.enum(['full', 'read_only', 'suspended', 'maintenance']),
  })
  .meta({ id: 'Tenant' });

const AuditEvent = z
  .object({
    id: z.string(),
    at: common.UnixTime,
    kind: z.string(),
    actor: z.string(),
    detail: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'AuditEvent' });

const killSwitch = <Action extends 'pause' | 'resume'>(action: Action, summary: string) =>
  route({
    method: 'POST',
    path: `/${action}` as const,
    operation: `${action}Tenant`,
    summary,
    scope: 'full',
    body: common.ByWhom.extend({ reason: line(500).optional() }),
    answer: common.Ok,
    async handle({ hub, caller, body }) {
      await setTenantPaused(
        hub,
        common.actingFor(caller, body.by),
        action === 'pause',
        body.reason,
      );
      return common.OK;
    },
  });

export const tenantRoutes = [
  route({
    method: 'GET',
    path: '/tenant',
    operation: 'getTenant',
    summary: 'Show the tenant',
    scope: 'any',
    answer: Tenant,
    handle({ caller }) {
      const { ref, name, paused, pauseReason, access } = caller.tenant;
      return { ref, name, paused, pause_reason: pauseReason, access };
    },
  }),

  killSwitch('pause', 'Stop all intake and printing'),
  killSwitch('resume', 'Resume intake and printing'),

  route({
    method: 'GET',
    path: '/events',
    operation: 'listAuditEvents',
    summary: 'List the audit log, newest first',
    scope: 'full',
    query: common.pageQuery(),
    answer: z.object({ events: z.array(AuditEvent), next_cursor: common.NextCursor }),
    async handle({ hub, caller, query }) {
      const page = await listAuditEvents(hub, caller, common.pageOf(query));
      const events = page.rows.map(({ id, createdAt, kind, actor, detail }) => {
        return { id, at: unixSeconds(createdAt), kind, actor, detail };
      });
      return { events, next_cursor: common.nextCursor(page) };
    },
  }),
];
