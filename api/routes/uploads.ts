import { z } from 'zod';
import { parseInput, says } from '../../core/input.ts';
import type { Item } from '../../core/items/items.ts';
import { getOcr } from '../../core/items/reading.ts';
import { MAX_UPLOAD_BYTES, upload } from '../../core/items/upload.ts';
import type { Caller } from '../../core/tenants/caller.ts';
import { requireScope } from '../../core/tenants/keys.ts';
import { waitingUpTo, type Context } from '../http/context.ts';
import { readForm } from '../http/multipart.ts';
import { takeUploadPlace } from '../http/overload.ts';
import { route } from '../http/route.ts';
import { Pacing } from '../http/schemas.ts';
import { Kind, OcrSummary, Waiting } from './item-shapes.ts';

const LIMITS = { files: 10, fileBytes: MAX_UPLOAD_BYTES, bodyBytes: 100 * 1024 * 1024 };

const IdempotencyKey = z
  .string()
  .refine(
    (key) => /^[\x20-\x7e]{1,255}$/.test(key),
    says({
      en: 'must be 1 to 255 printable ASCII characters',
      ja: '1〜255 文字の表示できる ASCII にしてください',
    }),
  )
  .max(255);

const UploadForm = z
  .object({
    file: z
      .array(z.file())
      .min(1)
      .max(LIMITS.files)
      .describe('PDF, JPEG or PNG, up to 20 MiB each'),
  })
  .meta({ id: 'UploadForm' });

const OcrStatus = OcrSummary.pick({ status: true });

const Uploaded = z
  .object({
    item_id: z.string(),
    filename: z.string(),
    mime: z.string(),
    kind: Kind,
    size: z.int(),
    duplicate: z.boolean(),
    ocr: OcrStatus.extend({ text: z.string().optional().describe('With `wait`') }),
  })
  .meta({ id: 'UploadedItem' });

function idempotencyKeyOf(ctx: Context) {
  const key = ctx.headers['idempotency-key'];
  return parseInput(IdempotencyKey.optional(), key, 'Idempotency-Key', 'idempotency_key');
}

async function receive(ctx: Context, caller: Caller, inbox: string, pace: boolean) {
  using _place = takeUploadPlace(ctx);
  return await upload(ctx.state.hub, caller, {
    inbox,
    pace,
    idempotencyKey: idempotencyKeyOf(ctx),
    receiveFiles: async (scratch) => (await readForm(ctx, scratch, LIMITS)).files,
  });
}

async function ocrOf(ctx: Context, caller: Caller, item: Item, wait?: AbortSignal) {
  if (!wait || !item.ocrId) return { status: item.ocrStatus };
  const read = await getOcr(ctx.state.hub, caller, item.id, wait);
  return { status: read.item.ocrStatus, text: read.result.text };
}

export const uploadRoutes = [
  route({
    method: 'POST',
    path: '/inboxes/:name/items',
    operation: 'uploadItems',
    summary: 'Put documents into an inbox',
    scope: 'upload',
    query: Waiting.extend(Pacing.shape),
    headers: z.object({
      'Idempotency-Key': IdempotencyKey.optional().describe(
        '1 to 255 printable ASCII characters. Sending it again within 24 hours returns the first answer.',
      ),
    }),
    form: UploadForm,
    answer: z
      .object({
        item_id: z.string(),
        inbox: z.string(),
        ocr: OcrStatus,
        items: z.array(Uploaded),
      })
      .meta({ id: 'UploadReceipt' }),
    answerHeaders: { 'Idempotent-Replayed': '`true` if this is the answer to an earlier request' },
    statuses: {
      201: 'Stored',
      200: 'Every file is a duplicate, or the `Idempotency-Key` was seen before',
      403: '`not_accepted`: no such inbox accepts from the API. `wait` needs a `full` key.',
      409: '`idempotency_key_reused`',
      413: '`too_large` or `too_many_files`. With no code, the multipart body is broken.',
      415: '`heic` or `unsupported`',
      422: '`file`, `image`, `pdf` or `idempotency_key`',
      423: '`paused`',
      429: '`limit` or `limit_bytes`, which stop the inbox',
      500: '`storage`: nothing was kept',
      507: '`storage_full`, which stops the inbox',
    },
    async handle({ caller, params, query, ctx }) {
      // Waiting returns the text, which an `upload` key may not read.
      if (query.wait) requireScope(caller, 'inbox');
      const { outcomes, replayed } = await receive(ctx, caller, params.name, query.pace);
      const wait = query.wait ? waitingUpTo(ctx, query.wait) : undefined;
      const items = [];
      for (const { item, duplicate } of outcomes) {
        const { id, filename, mime, kind, size } = item;
        const ocr = await ocrOf(ctx, caller, item, wait);
        items.push({ item_id: id, filename, mime, kind, size, duplicate, ocr });
      }
      ctx.status = replayed || items.every((item) => item.duplicate) ? 200 : 201;
      if (replayed) ctx.set('Idempotent-Replayed', 'true');
      const { item_id, ocr } = items[0]!;
      return { item_id, inbox: params.name, ocr: { status: ocr.status }, items };
    },
  }),
];
