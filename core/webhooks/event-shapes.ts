// Each event's body. These type `publish` and the client, and make the OpenAPI document's webhooks.
import { z } from 'zod';
import { CallFacts, FileFacts, JobFacts, OcrStatus, OcrSummary, UnixTime } from '../shapes.ts';

const AboutItem = z.object({ inbox: z.string(), item_id: z.string(), at: UnixTime });

const Received = AboutItem.extend({
  ...FileFacts.shape,
  ocr: OcrSummary.optional(),
  download_url: z.string().describe('GET it within 15 minutes'),
  ack_url: z.string().describe('POST to it within an hour'),
});

const Reading = AboutItem.extend({
  ocr_id: z.string(),
  ocr_status: OcrStatus,
  ...OcrSummary.pick({ code: true, message: true }).shape,
  pages_total: z.int(),
  pages_done: z.int(),
  tables: z.int().describe('How many were found'),
  ocr_url: z.string(),
});

const Recognition = AboutItem.extend({
  ocr_id: z.string(),
  document_type: z.string(),
  fields: z.int().describe('How many have a value'),
  needs_review: z.boolean(),
  fields_url: z.string(),
});

const Ending = z.object({ job_id: z.string(), ...JobFacts.shape });

const Presence = z.object({
  device_id: z.string(),
  name: z.string(),
  last_seen: UnixTime,
  at: UnixTime,
});

function event<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  description: string,
  { shape }: z.ZodObject<Shape>,
) {
  const id = `${name}.event`.replace(/(?:^|\.)(\w)/g, (_, first: string) => first.toUpperCase());
  const envelope = {
    event: z.literal(name),
    tenant: z.string(),
    delivery_id: z.string().describe('The same in every attempt and resend'),
  };
  return z.object({ ...envelope, ...shape }).meta({ id, description });
}

export const EVENTS = [
  event('item.received', 'A document has arrived', Received),
  event('item.ocr.started', 'Reading has begun', Reading),
  event('item.ocr.done', 'Reading has ended as done or partial', Reading),
  event('item.ocr.failed', 'Reading has ended as unreadable or failed', Reading),
  event('item.ocr.skipped', 'The plan has no OCR, or its pages are used up', Reading),
  event('item.recognized', "A document's type and fields are known", Recognition),
  event(
    'item.reviewed',
    "A person has corrected or confirmed a document's fields",
    Recognition.extend({ revision: z.int(), confirmed: z.boolean() }),
  ),
  event(
    'job.finished',
    'A job has ended as done, refused or failed',
    Ending.extend({ state: z.enum(['done', 'refused', 'failed']) }),
  ),
  event(
    'job.expired',
    'The PC did not pick a job up in time',
    Ending.extend({ state: z.literal('expired') }),
  ),
  event(
    'job.cancelled',
    'A job was withdrawn, or its PC revoked',
    Ending.extend({ state: z.literal('cancelled') }),
  ),
  event('call.incoming', "A PC's modem has rung", CallFacts.extend({ call_id: z.string() })),
  event('device.online', 'A PC has connected', Presence),
  event('device.offline', 'A PC has fallen silent', Presence),
  event(
    'connection.test',
    'Someone tests the connection',
    z.object({ message: z.string(), at: UnixTime }),
  ),
];

export type WebhookEvent = z.output<(typeof EVENTS)[number]>;

export type EventName = WebhookEvent['event'];

export type EventOf<Name extends EventName> = Extract<WebhookEvent, { event: Name }>;

/** What an event's cause supplies. The queue adds the envelope, and each attempt the links. */
export type EventData<Name extends EventName> = Name extends unknown
  ? Omit<EventOf<Name>, 'event' | 'tenant' | 'delivery_id' | 'download_url' | 'ack_url'>
  : never;
