import { MAX_JOB_IDS, MAX_POLL_SECONDS, PollAnswer } from '../../protocol/jobs.ts';
import { persist, type Context } from '../context.ts';
import { Lanes, pause } from '../waiting.ts';
import { FinishedJobs } from './finished.ts';
import { Job } from './job.ts';
import { journalOf } from './journal.ts';

const BREATH_MS = 50;

/** Finishes the journal's jobs, and takes new ones as the hub announces them. */
export async function takeJobs(context: Context): Promise<void> {
  const { home, hub, activity, signal } = context;
  const lanes = new Lanes();
  const finishedJobs = await FinishedJobs.open(home);
  const running = new Map<string, Promise<unknown>>();

  function start(id: string): Promise<unknown> {
    // Each attempt resumes from the journal, so a full disk only delays the job.
    const job = persist(context, id, () => new Job(context, lanes, finishedJobs, id).run());
    const ended = Promise.allSettled([job]).then(() => running.delete(id));
    running.set(id, ended);
    return ended;
  }

  async function poll(): Promise<string[]> {
    // The first poll returns at once, to show that the connection works.
    const wait = activity.connected ? MAX_POLL_SECONDS : 0;
    const known = [...running.keys()].slice(-MAX_JOB_IDS);
    try {
      const request = { wait, known, list_unreported: !activity.connected };
      const { jobs, unreported = [] } = await hub.call('POST', '/poll', request, PollAnswer);
      if (!activity.connected) activity.note('hub', `connected to ${hub.identity.hub}`);
      activity.connected = true;
      return [...jobs, ...unreported.filter((id) => finishedJobs.has(id))];
    } catch (error) {
      activity.connected = false;
      throw error;
    }
  }

  try {
    for (const id of await journalOf(home).keys()) void start(id);
    for (;;) {
      const jobs = await persist(context, 'hub', poll);
      const fresh = [...new Set(jobs)].filter((id) => !running.has(id));
      // Polling at once would compete with the claims, or spin on a hub that is shutting down.
      const breath = pause(BREATH_MS, signal);
      await (fresh.length > 0 ? Promise.race([breath, Promise.all(fresh.map(start))]) : breath);
    }
  } finally {
    await Promise.all(running.values());
  }
}
