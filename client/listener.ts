import type { IncomingMessage, RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { EventOf, WebhookEvent } from '../core/webhooks/event-shapes.ts';
import { requireSecret, SignatureError, takeItem, verifyWebhook } from './webhooks.ts';

const MAX_BODY_BYTES = 900 * 1024;
const REMEMBERED_DELIVERIES = 10_000;

export interface ListenerOptions {
  secret: string;
  /** Gets every event. If it throws, the event comes again later. */
  onEvent?: (event: WebhookEvent) => unknown;
  /** Gets each new document, its hash checked. The item is acked once this has returned. */
  onItem?: (event: EventOf<'item.received'>, bytes: Buffer) => unknown;
  /** Gets refused requests, skipped items, and what a handler threw. The default is `console.error`. */
  onError?: (error: unknown) => void;
}

/** A listener for `http.createServer`, or for a framework's route with no body parser before it. */
export function webhookListener(options: ListenerOptions): RequestListener {
  const { secret, onEvent, onItem, onError = console.error } = options;
  requireSecret(secret);
  const deliveries = new Map<string, Promise<void>>();

  async function handle(event: WebhookEvent) {
    await onEvent?.(event);
    if (!onItem || event.event !== 'item.received') return;
    if (await takeItem(event, (bytes) => onItem(event, bytes))) return;
    // Mostly harmless, but a proxy that does not pass /dl on looks just the same.
    onError(new Error(`Skipped ${event.item_id}: its link gave 404. Was it acked already?`));
  }

  /** A repeat shares the outcome of the first try, whether that still runs or has succeeded. */
  function handleOnce(event: WebhookEvent) {
    const id = event.delivery_id;
    if (!deliveries.has(id)) {
      const outcome = handle(event);
      deliveries.set(id, outcome);
      outcome.catch(() => deliveries.delete(id));
      const [oldest] = deliveries.keys();
      if (deliveries.size > REMEMBERED_DELIVERIES) deliveries.delete(oldest!);
    }
    return deliveries.get(id);
  }

  async function statusFor(request: IncomingMessage) {
    if (request.method !== 'POST') return 405;
    const length = request.headers['content-length'];
    if (length === undefined) return 411;
    if (Number(length) > MAX_BODY_BYTES) return 413;
    try {
      if (request.readableEnded) throw new Error('A body parser has read the request already.');
      await handleOnce(verifyWebhook(secret, request.headers, await buffer(request)));
      return 204;
    } catch (error) {
      onError(error);
      return error instanceof SignatureError ? 401 : 500;
    }
  }

  return (request, response) => {
    void statusFor(request).then((status) => response.writeHead(status).end());
  };
}
