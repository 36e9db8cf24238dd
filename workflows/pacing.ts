import { condition, setHandler, upsertSearchAttributes, workflowInfo } from '@temporalio/workflow';
import { STAGE, wake } from './names.ts';

/** Our own faults, such as a database that is away, are retried for as long as they last. */
export const RETRY = { initialInterval: '1s', maximumInterval: '10s' } as const;

/**
 * For short steps, which run inside the workflow's own task and so cost no trip through Temporal.
 * One that keeps failing waits on a timer instead, which frees the task and shows in the history.
 */
export const LOCAL = {
  startToCloseTimeout: '30s',
  retry: RETRY,
  localRetryThreshold: '1s',
} as const;

/** Shows the stage in the Temporal UI's list, where it can also be searched for. */
export function enter(stage: string) {
  if (workflowInfo().typedSearchAttributes.get(STAGE) === stage) return;
  upsertSearchAttributes([{ key: STAGE, value: stage }]);
}

/** Runs `step` until it names no further wait. The wake signal cuts a wait short. */
export async function repeat(step: () => Promise<{ waitMs: number | null }>) {
  let woken: boolean;
  setHandler(wake, () => void (woken = true));
  for (;;) {
    woken = false;
    const { waitMs } = await step();
    // A signal that came during the step may be about a change that the step did not see.
    if (woken) continue;
    if (waitMs === null) return;
    await condition(() => woken, Math.max(waitMs, 1));
  }
}
