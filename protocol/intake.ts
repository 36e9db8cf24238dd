import * as z from 'zod';
import { Id, line, Token } from './encoding.ts';

export const MAX_FILE_BYTES = 200 * 1024 * 1024;
export const MAX_FILE_PAGES = 1000;

export const ItemKind = z.enum(['scan', 'fax', 'file']);
export type ItemKind = z.output<typeof ItemKind>;

const PhoneNumber = z
  .string()
  .regex(/^(\+?\d{1,20})?$/, 'must be digits')
  .max(21);

/** The query of `POST /items`. The body is the file itself. */
export const ItemQuery = z.object({
  key: Token,
  inbox: line(1, 64),
  filename: line(1, 255),
  source: line(1, 64),
  kind: ItemKind,
  caller: PhoneNumber.default(''),
});
export type ItemQuery = z.output<typeof ItemQuery>;

/** What the PC may send now without passing any of its intake limits. */
export const Allowance = z.object({
  files: z.int().min(0),
  bytes: z.int().min(0),
  /** Seconds until it is worth asking again, should this not be enough. */
  retry_after: z.number().min(0),
});
export type Allowance = z.output<typeof Allowance>;

export const ItemAnswer = z.object({ item_id: Id, duplicate: z.boolean(), allowance: Allowance });
export type ItemAnswer = z.output<typeof ItemAnswer>;

/** The answer to `GET /status`. */
export const Status = z.object({
  /** The PC or its tenant is paused. */
  paused: z.boolean(),
  /** The inboxes that this PC may send to. */
  inboxes: z.array(z.object({ name: z.string(), paused: z.boolean() })),
  allowance: Allowance,
});
export type Status = z.output<typeof Status>;

/** The body of `POST /calls`. */
export const Call = z.object({
  key: Token,
  line: line(1, 64),
  number: PhoneNumber,
  name: line(0, 64),
  reason: z.enum(['', 'withheld', 'unavailable']),
  /** Seconds since the phone rang. A span of time is right even when the PC's clock is not. */
  age: z.number().min(0),
});
export type Call = z.output<typeof Call>;
