import { EVENTS } from '../../core/webhooks/event-shapes.ts';
import type { Components } from './components.ts';

const HEADERS = {
  'X-CloudPaper-Event': "The body's `event`",
  'X-CloudPaper-Timestamp': 'Seconds since 1970. Refuse one that is over 5 minutes off.',
  'X-CloudPaper-Signature':
    "`sha256=` and the hex HMAC-SHA256 of the timestamp, `.` and the body, under the connection's secret",
  'webhook-id': 'The `delivery_id`, for Standard Webhooks',
  'webhook-timestamp': 'For Standard Webhooks',
  'webhook-signature': 'For Standard Webhooks',
};

const parameters = Object.entries(HEADERS).map(([name, description]) => {
  return { name, in: 'header', required: true, description, schema: { type: 'string' } };
});

const responses = {
  '2XX': {
    description: 'Taken. Any other answer, or none in 10 seconds, is tried five more times.',
  },
};

/** The document's `webhooks`: what Cloud Paper POSTs to a connection, by event name. */
export function describeWebhooks(components: Components): Record<string, { post: object }> {
  return Object.fromEntries(
    EVENTS.map((event) => {
      const name = event.shape.event.value;
      const schema = components.add(event, 'output');
      const post = {
        operationId: `on${event.meta()?.id}`,
        summary: name,
        description: event.description,
        tags: ['Webhook events'],
        security: [],
        parameters,
        requestBody: { required: true, content: { 'application/json': { schema } } },
        responses,
      };
      return [name, { post }];
    }),
  );
}
