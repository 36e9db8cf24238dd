interface Facts {
  status?: number;
  code?: string;
  retryAfter?: number;
  cause?: unknown;
}

/** The server said no, or could not be reached. */
export class CloudPaperError extends Error {
  override readonly name = 'CloudPaperError';
  /** Undefined if no answer came. */
  readonly status?: number;
  /** The API's code. If no answer came, Node's, such as `ECONNREFUSED`. */
  readonly code?: string;
  /** In seconds. */
  readonly retryAfter?: number;
  /** The `Idempotency-Key` or `request_id` with which it is safe to send an upload or a job again. */
  repeatKey?: string;

  constructor(message: string, { status, code, retryAfter, cause }: Facts = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}
