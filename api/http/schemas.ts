// The pieces that many routes' schemas share.
import { z } from 'zod';
import { ActorName, Flag, line, says } from '../../core/input.ts';
import type { Caller } from '../../core/tenants/caller.ts';

export const Ok = z.object({ ok: z.literal(true) }).meta({ id: 'Ok' });
export const OK = { ok: true } as const;

export const Id = line(64);

export { UnixTime } from '../../core/shapes.ts';

export const GivenTime = z.coerce
  .number()
  .int()
  .min(0)
  .max(1e11)
  .describe('Seconds since 1970')
  .transform((seconds) => new Date(seconds * 1000));

/** The optional body of an action that names who took it. */
export const ByWhom = z
  .object({ by: ActorName.optional().describe('The person to name in the audit log') })
  .meta({ id: 'ByWhom' });

export const Pacing = z.object({
  pace: Flag.default(false).meta({
    type: 'boolean',
    description:
      'Says that you will wait out a 429, which then stops no inbox or destination. The limits are the same. What is larger than a limit by itself gets no `retry_after`.',
  }),
});

export const actingFor = (caller: Caller, person?: string): Caller => ({
  ...caller,
  person: person || caller.person,
});

interface Position {
  createdAt: Date;
  seq: number;
}

const Cursor = z
  .string()
  .refine(
    (text) => /^\d{1,14}-\d{1,15}$/.test(text),
    says({
      en: 'must be the next_cursor of an earlier page',
      ja: '前の next_cursor を渡してください',
    }),
  )
  .max(30)
  .transform((text): Position => {
    const [time = 0, seq = 0] = text.split('-').map(Number);
    return { createdAt: new Date(time), seq };
  });

export function createNumericCursor(maxDigits: number) {
  return z
    .string()
    .refine(
      (text) => /^\d+$/.test(text),
      says({
        en: 'must be the next_cursor of an earlier answer',
        ja: '前の next_cursor を渡してください',
      }),
    )
    .max(maxDigits);
}

export function pageQuery(usualLimit = 200) {
  return z.object({
    limit: z.coerce.number().int().min(1).max(200).default(usualLimit),
    cursor: Cursor.optional().describe('The `next_cursor` of the page before'),
  });
}

export const pageOf = ({ limit, cursor }: { limit: number; cursor?: Position }) => ({
  limit,
  after: cursor,
});

export const NextCursor = z.string().optional().describe('Absent on the last page');

export const nextCursor = ({ next }: { next?: Position }) =>
  next && `${next.createdAt.getTime()}-${next.seq}`;
