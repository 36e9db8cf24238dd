import type { Activity } from './activity.ts';
import { messageOf } from './errors.ts';
import type { Home } from './home.ts';
import type { Hub } from './hub.ts';
import { backoff } from './waiting.ts';

/** What each part of a running, paired agent works with. */
export interface Context {
  home: Home;
  hub: Hub;
  activity: Activity;
  signal: AbortSignal;
}

/** Tries until it works, and shows the trouble meanwhile. It throws only when told to stop. */
export async function persist<Result>(
  { activity, signal }: Pick<Context, 'activity' | 'signal'>,
  subject: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const wait = backoff(signal);
  try {
    for (;;) {
      signal.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        signal.throwIfAborted();
        activity.problem(subject, messageOf(error));
      }
      await wait();
    }
  } finally {
    activity.solved(subject);
  }
}
