// What the API's answers and the webhook events both say. An `id` names a schema in OpenAPI.
import { z } from 'zod';

export const UnixTime = z.int().meta({ description: 'Seconds since 1970' });

export const Kind = z.enum(['scan', 'fax', 'file', 'photo']).meta({ id: 'ItemKind' });

export const FileFacts = z.object({
  source: z.string().describe("The PC's folder or scanner, or `api`"),
  filename: z.string().describe('As the sender gave it. It may be empty, and is not unique.'),
  mime: z.string(),
  kind: Kind,
  caller: z.string().describe("A fax's sender, or empty"),
  size: z.int(),
  sha256: z.string().describe('Of the stored bytes, in lower-case hex'),
});

export const OcrStatus = z
  .enum(['none', 'queued', 'running', 'done', 'partial', 'unreadable', 'failed', 'skipped'])
  .meta({ id: 'OcrStatus' });

export const OcrSummary = z
  .object({
    ocr_id: z.string().optional(),
    status: OcrStatus,
    code: z.string().optional().describe('Why it is `unreadable`, `failed` or `skipped`'),
    message: z.string().optional(),
    pages_total: z.int().optional(),
    pages_done: z.int().optional(),
    tables: z.int().optional().describe('How many were found'),
    url: z.string().optional().describe('Of the result'),
  })
  .meta({ id: 'OcrSummary' });

export const DeliveryState = z.enum([
  'queued',
  'sending',
  'retrying',
  'delivered',
  'failed',
  'cancelled',
]);

export const JobState = z
  .enum([
    'queued',
    'delivered',
    'accepted',
    'printing',
    'done',
    'refused',
    'failed',
    'expired',
    'cancelled',
  ])
  .meta({ id: 'JobState' });

export const JobFacts = z.object({
  state: JobState,
  detail: z.string().describe('What holds the job up, or why it did not end as `done`'),
  destination: z.string(),
  user: z.string(),
  label: z.string(),
  request_id: z.string(),
  pages: z.int(),
  copies: z.int(),
  fax_to: z.string().describe('Masked but for its last four digits, or empty'),
});

export const CallFacts = z.object({
  device_id: z.string(),
  line: z.string(),
  number: z.string(),
  name: z.string(),
  reason: z.enum(['', 'withheld', 'unavailable']).describe('Why there is no number'),
  at: UnixTime,
});
