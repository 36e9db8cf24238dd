import { setTimeout } from 'node:timers/promises';
import { CloudPaperError } from './errors.ts';

export interface RetryOptions {
  /** How often a request is tried again. The default of 7 bridges about a minute. */
  retries?: number;
  /** A longer `retry_after` is thrown, not waited for. The default is 60, or 3,600 with `pace`. */
  maxWaitSeconds?: number;
  /** Replaces the timer between tries, as when you want to show why nothing moves. */
  sleep?: (seconds: number, cause: CloudPaperError, signal?: AbortSignal) => Promise<unknown>;
}

export interface Attempt {
  /** Doing it twice is the same as doing it once. */
  repeatable: boolean;
  /** The server was told that we wait out its limits. */
  pace?: boolean;
  signal?: AbortSignal;
}

/** The request did not leave this machine. */
const UNSENT = ['ECONNREFUSED', 'EAI_AGAIN'];
const CUT_OFF = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EHOSTUNREACH', 'ENETUNREACH'];

/** Without `pace` these stop the inbox or the destination, and only a person can undo that. */
const STOPS = ['limit', 'limit_bytes', 'budget_destination', 'fax_hour_limit'];

const QUEUE_WAIT_SECONDS = 5;

const timer: NonNullable<RetryOptions['sleep']> = (seconds, _cause, signal) =>
  setTimeout(seconds * 1000, undefined, { signal });

export async function withRetries<T>(
  options: RetryOptions,
  attempt: Attempt,
  work: () => Promise<T>,
): Promise<T> {
  const { retries = 7, maxWaitSeconds = attempt.pace ? 3600 : 60, sleep = timer } = options;
  let failures = 0;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof CloudPaperError) || !mayPass(error, attempt)) throw error;
      // Waiting for its turn is what a paced request is meant to do, so that is no failure.
      const isTurn = attempt.pace && error.status === 429 && error.code !== undefined;
      if (!isTurn && failures++ >= retries) throw error;
      const usual = isTurn ? QUEUE_WAIT_SECONDS : Math.min(2 ** failures / 4, 30);
      if ((error.retryAfter ?? 0) > maxWaitSeconds) throw error;
      await sleep(error.retryAfter ?? usual, error, attempt.signal);
    }
  }
}

/** Whether sending it again is both safe and of use. */
function mayPass(
  { status, code = '', retryAfter }: CloudPaperError,
  { repeatable, pace }: Attempt,
) {
  switch (status) {
    case undefined:
      return UNSENT.includes(code) || (repeatable && CUT_OFF.includes(code));
    case 409:
      return code === 'conflict';
    case 429:
      if (STOPS.includes(code) && !pace) return false;
      return retryAfter !== undefined || code === 'queue_full';
    case 503:
      return repeatable || retryAfter !== undefined;
    default:
      return repeatable && [500, 502, 504].includes(status);
  }
}
