import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { EventOf, WebhookEvent } from '../core/webhooks/event-shapes.ts';
import { CloudPaperError } from './errors.ts';
import { checkHash } from './hash.ts';
import { send } from './http.ts';

const TOLERANCE_SECONDS = 5 * 60;

/** The request did not come from Cloud Paper, or not lately. */
export class SignatureError extends Error {
  override readonly name = 'SignatureError';
}

export function requireSecret(secret: string) {
  // Anyone can sign with an empty secret, which is what an unset variable gives.
  if (!secret?.startsWith('whs_')) throw new TypeError("The connection's whs_… secret is missing.");
}

/** Returns the event, or throws a `SignatureError`. `body` must be just as it was received. */
export function verifyWebhook(
  secret: string,
  headers: IncomingHttpHeaders | Headers,
  body: Uint8Array | string,
): WebhookEvent {
  requireSecret(secret);
  const header = (name: string) =>
    String((headers instanceof Headers ? headers.get(name) : headers[name]) ?? '');
  const timestamp = header('x-cloudpaper-timestamp');
  const digest = createHmac('sha256', secret).update(`${timestamp}.`).update(body).digest('hex');
  const expected = Buffer.from(`sha256=${digest}`);
  const given = Buffer.from(header('x-cloudpaper-signature'));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new SignatureError(
      'The signature is missing, or does not match the secret and the body.',
    );
  }
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) {
    throw new SignatureError('The timestamp is over 5 minutes off. Check both clocks.');
  }
  return JSON.parse(Buffer.from(body).toString()) as WebhookEvent;
}

/**
 * Downloads an item, checks its hash, has `store` keep it, and only then acks it.
 * Returns false, without calling `store`, if the item no longer waits for an ack.
 */
export async function takeItem(
  event: EventOf<'item.received'>,
  store: (bytes: Buffer) => unknown,
): Promise<boolean> {
  const download = await follow('GET', event.download_url);
  if (!download) return false;
  checkHash(download.bytes, event.sha256);
  await store(download.bytes);
  await follow('POST', event.ack_url);
  return true;
}

/** No retries here: a receiver that answers 5xx gets the event again, with new links. */
async function follow(method: string, link: string) {
  try {
    return await send(new URL(link), { method });
  } catch (error) {
    if (error instanceof CloudPaperError && error.status === 404) return undefined;
    throw error;
  }
}
