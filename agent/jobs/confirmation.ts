/** How long after its response a confirmation permits a hand-over. */
const MAX_AGE_MS = 500;
/** A response that took longer than this says too little about the present. */
const MAX_ROUND_TRIP_MS = 10_000;

/** Uses both clocks: the monotonic one stops while the PC sleeps, and the wall clock can be set. */
export function startStopwatch(): () => number {
  const [wallStart, monotonicStart] = [Date.now(), performance.now()];
  return () => Math.max(Math.abs(Date.now() - wallStart), performance.now() - monotonicStart);
}

/** The hub's short-lived permission to hand a job to the spooler. */
export class Confirmation {
  #getAgeMs: (() => number) | undefined;

  /** Sends a request whose response confirms the job if `isGranted` accepts it. */
  async request<Response>(
    send: () => Promise<Response>,
    isGranted: (response: Response) => boolean,
  ): Promise<Response> {
    this.invalidate();
    const getRoundTripMs = startStopwatch();
    const response = await send();
    if (isGranted(response) && getRoundTripMs() < MAX_ROUND_TRIP_MS) {
      this.#getAgeMs = startStopwatch();
    }
    return response;
  }

  isFresh(): boolean {
    return this.#getAgeMs !== undefined && this.#getAgeMs() < MAX_AGE_MS;
  }

  invalidate(): void {
    this.#getAgeMs = undefined;
  }
}
