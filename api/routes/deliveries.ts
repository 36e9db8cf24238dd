import { z } from 'zod';
import { DeliveryState } from '../../core/shapes.ts';
import { unixSeconds } from '../../core/time.ts';
import * as deliveries from '../../core/webhooks/deliveries.ts';
import { route } from '../http/route.ts';
import * as common from '../http/schemas.ts';

const Delivery = z
  .object({
    id: z.string(),
    connection_id: z.string(),
    event: z.string(),
    subject_id: z.string(),
    state: DeliveryState,
    error: z.string(),
    next_attempt_at: common.UnixTime.optional(),
    created_at: common.UnixTime,
    updated_at: common.UnixTime,
  })
  .meta({ id: 'Delivery' });

const Attempt = z
  .object({
    at: common.UnixTime,
    status: z.int().nullable(),
    error: z.string(),
    duration_ms: z.int(),
  })
  .meta({ id: 'DeliveryAttempt' });

export function presentDelivery(delivery: deliveries.Delivery) {
  return {
    id: delivery.id,
    connection_id: delivery.connectionId,
    event: delivery.event,
    subject_id: delivery.subjectId ?? '',
    state: delivery.state,
    error: delivery.error ?? '',
    next_attempt_at: delivery.state === 'retrying' ? unixSeconds(delivery.dueAt) : undefined,
    created_at: unixSeconds(delivery.createdAt),
    updated_at: unixSeconds(delivery.updatedAt),
  };
}

export const deliveryRoutes = [
  route({
    method: 'GET',
    path: '/deliveries',
    operation: 'listDeliveries',
    summary: 'List webhook deliveries, newest first',
    scope: 'full',
    query: common
      .pageQuery()
      .extend({ state: DeliveryState.optional(), connection_id: common.Id.optional() }),
    answer: z.object({ deliveries: z.array(Delivery), next_cursor: common.NextCursor }),
    async handle({ hub, caller, query }) {
      const filter = { state: query.state, connectionId: query.connection_id };
      const page = await deliveries.listDeliveries(hub, caller, filter, common.pageOf(query));
      return { deliveries: page.rows.map(presentDelivery), next_cursor: common.nextCursor(page) };
    },
  }),

  route({
    method: 'GET',
    path: '/deliveries/:id',
    operation: 'getDelivery',
    summary: 'Show a delivery with its attempts',
    scope: 'full',
    answer: Delivery.extend({ attempts: z.array(Attempt) }),
    async handle({ hub, caller, params }) {
      const { delivery, attempts } = await deliveries.getDelivery(hub, caller, params.id);
      return {
        ...presentDelivery(delivery),
        attempts: attempts.map(({ at, status, error, durationMs }) => {
          return { at: unixSeconds(at), status, error: error ?? '', duration_ms: durationMs };
        }),
      };
    },
  }),

  route({
    method: 'POST',
    path: '/deliveries/:id/resend',
    operation: 'resendDelivery',
    summary: 'Send a failed delivery again',
    scope: 'full',
    statuses: { 409: 'It has not failed, its connection is disabled, or its item is gone' },
    body: common.ByWhom,
    answer: common.Ok,
    async handle({ hub, caller, params, body }) {
      await deliveries.resendDelivery(hub, common.actingFor(caller, body.by), params.id);
      return common.OK;
    },
  }),

  route({
    method: 'POST',
    path: '/deliveries/resend',
    operation: 'resendDeliveries',
    summary: 'Send again every failed delivery that was queued since a time',
    scope: 'full',
    body: common.ByWhom.extend({ since: common.GivenTime, connection_id: common.Id.optional() }),
    answer: z.object({ resent: z.int() }),
    async handle({ hub, caller, body }) {
      const filter = { since: body.since, connectionId: body.connection_id };
      const by = common.actingFor(caller, body.by);
      return { resent: await deliveries.resendDeliveries(hub, by, filter) };
    },
  }),
];
