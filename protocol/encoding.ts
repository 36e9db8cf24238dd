import * as z from 'zod';

/** One line of text with no control characters. */
export function line(min: number, max: number) {
  return z
    .string()
    .min(min)
    .max(max)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters');
}

/** A random or derived value that makes a request repeatable. */
export const Token = z
  .string()
  .regex(/^[\w-]{16,64}$/, 'must be 16 to 64 base64url characters')
  .max(64);

/** An id that the hub made. The agent uses it in paths and file names. */
export const Id = z
  .string()
  .regex(/^\w{1,64}$/, 'must be an id')
  .max(64);

export function pack(value: object): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

export const MAX_PACKED_LENGTH = 10_000;

/** A schema for base64url(JSON). Line breaks and spaces from copying and pasting do no harm. */
export function packed<Schema extends z.ZodType>(schema: Schema) {
  return z
    .string()
    .max(MAX_PACKED_LENGTH)
    .transform((text, context): unknown => {
      try {
        return JSON.parse(Buffer.from(text.replace(/\s/g, ''), 'base64url').toString());
      } catch {
        context.addIssue('must be JSON in base64url; was it copied whole?');
        return z.NEVER;
      }
    })
    .pipe(schema);
}
