import { z } from 'zod';
import { resumeDestination } from '../../../core/printing/destinations.ts';
import { JobFields } from '../../../core/printing/order.ts';
import { printTestPage } from '../../../core/printing/test-print.ts';
import { OK, Ok } from '../../http/schemas.ts';
import { panelRoute } from '../route.ts';

export const destinationRoutes = [
  panelRoute({
    method: 'POST',
    path: '/destinations/:name/lift',
    summary: "End a destination's pause or automatic stop",
    role: 'admin',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await resumeDestination(hub, caller, params.name, { lift: true });
      return OK;
    },
  }),

  panelRoute({
    method: 'POST',
    path: '/destinations/:name/test',
    summary: 'Print or fax a test page',
    role: 'admin',
    body: z.object({
      fax_to: z.string().max(100).default(''),
      request_id: JobFields.shape.request_id,
    }),
    answer: z.object({ id: z.string().max(64) }),
    async handle({ hub, caller, params, body, ctx }) {
      const test = {
        destination: params.name,
        faxTo: body.fax_to,
        requestId: body.request_id,
        draw: ctx.state.builds.testPage,
      };
      return { id: (await printTestPage(hub, caller, test)).job.id };
    },
  }),
];
