import { z } from 'zod';
import { listAlerts } from '../../../core/alerts/alerts.ts';
import * as overview from '../../../core/tenants/overview.ts';
import { Limits } from '../../../core/tenants/plans.ts';
import { languageOf } from '../../http/context.ts';
import { GivenTime } from '../../http/schemas.ts';
import { Usage } from '../../routes/history.ts';
import { panelRoute } from '../route.ts';

const Alert = z.object({
  key: z.string(),
  kind: z.string(),
  count: z.int(),
  urgent: z.boolean(),
  text: z.string(),
  path: z.string(),
});

const Share = z.object({ used: z.int(), limit: z.int() });

const Times = z
  .string()
  .max(500)
  .transform((text): unknown[] => text.split(','))
  .pipe(z.array(GivenTime).max(31));

export const overviewRoutes = [
  panelRoute({
    method: 'GET',
    path: '/alerts',
    summary: 'List what needs attention',
    role: 'viewer',
    answer: z.object({ alerts: z.array(Alert) }),
    async handle({ hub, caller, ctx }) {
      const alerts = await listAlerts(hub, caller.tenant);
      return {
        alerts: alerts.map(({ key, kind, count, urgent, sentence, path }) => {
          return { key, kind, count, urgent, path, text: sentence[languageOf(ctx)] };
        }),
      };
    },
  }),

  panelRoute({
    method: 'GET',
    path: '/activity',
    summary: 'Count pages printed and documents received on the days that begin at these times',
    role: 'viewer',
    query: z.object({ days: Times }),
    answer: z.object({
      printed: z.array(z.int()),
      received: z.array(z.int()),
      budget: Share,
      storage: Share,
    }),
    handle: ({ hub, caller, query }) => overview.activityOf(hub, caller, query.days),
  }),

  panelRoute({
    method: 'GET',
    path: '/progress',
    summary: 'Show which of the first steps are done',
    role: 'admin',
    answer: z.record(z.enum(['inbox', 'read', 'pc', 'printed', 'delivered']), z.boolean()),
    handle: ({ hub, caller }) => overview.progressOf(hub, caller),
  }),

  panelRoute({
    method: 'GET',
    path: '/usage',
    summary: 'Show the plan, and how much of it is used',
    role: 'viewer',
    answer: z.object({ plan: z.string(), limits: Limits, usage: Usage, devices: z.int() }),
    handle: ({ hub, caller }) => overview.planUseOf(hub, caller),
  }),

  panelRoute({
    method: 'GET',
    path: '/latest-call',
    summary: 'Show the id of the latest call',
    role: 'viewer',
    answer: z.object({ id: z.string() }),
    handle: async ({ hub, caller }) => ({ id: await overview.latestCallId(hub, caller) }),
  }),
];
