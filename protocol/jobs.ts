import type { KeyObject } from 'node:crypto';
import * as z from 'zod';
import { Id, line, pack, packed, Token } from './encoding.ts';
import { Sha256, signText, verifyText } from './keys.ts';

/** Shorter than the 60 seconds after which common proxies cut a silent request. */
export const MAX_POLL_SECONDS = 50;
export const MAX_JOB_BYTES = 50 * 1024 * 1024;
/** A document up to this size travels inside the claim's answer, which saves a round trip. */
export const MAX_INLINE_BYTES = 256 * 1024;

/** The longest list of job ids in a poll or its response. */
export const MAX_JOB_IDS = 1000;
const JobIds = z.array(Id).max(MAX_JOB_IDS);
const MAX_NAME_LENGTH = 256;

export const Poll = z.object({
  wait: z.number().min(0).max(MAX_POLL_SECONDS),
  /** Jobs that the agent is already claiming, and need not hear of again. */
  known: JobIds.default([]),
  /** Asks for `unreported`. An agent sets it when it connects, as the hub may have rolled back. */
  list_unreported: z.boolean().default(false),
});
export const PollAnswer = z.object({
  jobs: JobIds,
  /** The PC's latest jobs, in any state, for which the hub has no outcome from the PC. */
  unreported: JobIds.optional(),
});
export type PollAnswer = z.output<typeof PollAnswer>;

export const Claim = z.object({ token: Token });
export const ClaimAnswer = z.object({
  ticket: z.string().max(8192),
  /** A pause holds all jobs of one destination or none. */
  destination: z.string().max(MAX_NAME_LENGTH).optional(),
  /** Seconds that the hub waits for each next report before it fails the job. */
  report_within: z.number().positive(),
  /** The document in base64, if it is small. */
  document: z
    .string()
    .max(Math.ceil(MAX_INLINE_BYTES / 3) * 4)
    .optional(),
});
export type ClaimAnswer = z.output<typeof ClaimAnswer>;

export const MAX_DETAIL_LENGTH = 500;
export const Report = z.object({
  token: Token,
  state: z.enum(['accepted', 'printing', 'done', 'refused', 'failed']),
  detail: line(0, MAX_DETAIL_LENGTH).default(''),
});
export type Report = z.output<typeof Report>;

export const ReportAnswer = z.object({
  /** False once the job has a final state on the hub, by this report or before it. */
  open: z.boolean(),
  /** True in response to `accepted` while a pause forbids handing the job to the spooler. */
  held: z.boolean().optional(),
});
export type ReportAnswer = z.output<typeof ReportAnswer>;

/** The hub's signed order to print one document, good for one claim by one PC. */
export const Ticket = z.object({
  job_id: Id,
  tenant: z.string().max(MAX_NAME_LENGTH),
  device_id: Id,
  token: Token,
  printer_ref: z.string().max(MAX_NAME_LENGTH),
  profile: z.string().max(MAX_NAME_LENGTH),
  copies: z.int().min(1).max(100),
  pages: z.int().min(1),
  /** Digits only, or empty when the job is not a fax. */
  fax_to: z.string().max(20).regex(/^\d*$/),
  size: z.int().min(1).max(MAX_JOB_BYTES),
  sha256: Sha256,
});
export type Ticket = z.output<typeof Ticket>;

const TICKET_PREFIX = 'cloudpaper-ticket-v1\n';

export function signTicket(ticket: Ticket, privateKey: KeyObject): string {
  const payload = pack(ticket);
  return `${payload}.${signText(TICKET_PREFIX + payload, privateKey)}`;
}

/** The ticket, if one of the keys signed it for this very claim. */
export function verifyTicket(
  text: string,
  signingKeys: string[],
  claim: Pick<Ticket, 'job_id' | 'tenant' | 'device_id' | 'token'>,
): Ticket | undefined {
  const [, payload, signature] = /^([\w-]+)\.([\w-]{86})$/.exec(text) ?? [];
  if (!payload || !signature) return undefined;
  if (!signingKeys.some((key) => verifyText(TICKET_PREFIX + payload, signature, key))) {
    return undefined;
  }
  const ticket = packed(Ticket).safeParse(payload).data;
  const bound = ['job_id', 'tenant', 'device_id', 'token'] as const;
  return bound.every((field) => ticket?.[field] === claim[field]) ? ticket : undefined;
}
