import { MAX_DETAIL_LENGTH, ReportAnswer, type Report } from '../../protocol/jobs.ts';
import type { Context } from '../context.ts';
import { refusedWith, type Hub } from '../hub.ts';
import { oneLine } from '../text.ts';
import { pause } from '../waiting.ts';
import { startStopwatch } from './confirmation.ts';

/** The hub's ways of saying that a job is not, or no longer, this PC's. */
export const NOT_OURS = ['job', 'closed', 'taken', 'device_revoked'];

const TICK_MS = 500;

/** An error in `NOT_OURS` counts as a closed job. */
export async function sendReport(hub: Hub, id: string, report: Report): Promise<ReportAnswer> {
  const body = { ...report, detail: oneLine(report.detail, MAX_DETAIL_LENGTH) };
  try {
    return await hub.call('POST', `/jobs/${id}/report`, body, ReportAnswer);
  } catch (error) {
    if (refusedWith(error, ...NOT_OURS)) return { open: false };
    throw error;
  }
}

/** Keeps a job open on the hub by reporting on it. A quick job ends before the first report. */
export class Lease {
  /** The hub has ended the job, and someone may be about to print it anew. */
  closed = false;
  #context: Context;
  #job: { id: string; token: string };
  #withinMs: number;
  #timer: NodeJS.Timeout;
  #news: Parameters<Lease['update']> = ['accepted', ''];
  #told = '';
  #getAgeMs = startStopwatch();
  #pendingReportCount = 0;

  constructor(context: Context, job: { id: string; token: string }, withinSeconds: number) {
    this.#context = context;
    this.#job = job;
    this.#withinMs = withinSeconds * 1000;
    this.#timer = setInterval(() => void this.#renew(), Math.min(TICK_MS, this.#withinMs / 8));
  }

  update(state: 'accepted' | 'printing', detail: string): void {
    this.#news = [state, detail];
  }

  /** Reports now. Returns nothing if the hub cannot be reached, which the poll already logs. */
  async report(): Promise<ReportAnswer | undefined> {
    const { id, token } = this.#job;
    const [state, detail] = this.#news;
    const [snapshot, getAgeMs] = [this.#getSnapshot(), startStopwatch()];
    this.#pendingReportCount++;
    try {
      const response = await sendReport(this.#context.hub, id, { token, state, detail });
      this.closed ||= !response.open;
      this.#getAgeMs = getAgeMs;
      this.#told = snapshot;
      return response;
    } catch {
      await pause(TICK_MS);
      return undefined;
    } finally {
      this.#pendingReportCount--;
    }
  }

  end(): void {
    clearInterval(this.#timer);
  }

  /** A revocation or a restore breaks the poll, so a change of `connected` triggers a report too. */
  #getSnapshot(): string {
    return [...this.#news, this.#context.activity.connected].join();
  }

  async #renew(): Promise<void> {
    const due = this.#getSnapshot() !== this.#told || this.#getAgeMs() > this.#withinMs / 4;
    if (due && this.#pendingReportCount === 0 && !this.closed) await this.report();
  }
}
