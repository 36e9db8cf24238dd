import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import type { ActivityInterceptorsFactory } from '@temporalio/worker';
import { PoolBusyError } from '../core/items/outages.ts';

/** Each deferral frees a slot for the next task in a backlog, so their rate must be limited. */
const DEFERRAL_INTERVAL_MS = 100;

/**
 * Around `guard`: gives an activity back to Temporal when slow tasks of its tenant fill a child
 * pool. Waiting in the pool would hold an activity slot that another tenant needs. A retry adds no
 * history event, and a deferral is not an error, so `guard` does not see it.
 */
export function deferBusyActivities(
  guard: ActivityInterceptorsFactory,
): ActivityInterceptorsFactory {
  let lastDeferral = Promise.resolve();
  return (context) => ({
    inbound: {
      async execute(input, next) {
        let isBusy = false;
        const result = await guard(context).inbound!.execute!(input, (guardedInput) =>
          next(guardedInput).catch((error: unknown) => {
            if (!(error instanceof PoolBusyError)) throw error;
            isBusy = true;
          }),
        );
        if (!isBusy) return result;
        await (lastDeferral = lastDeferral.then(() => sleep(DEFERRAL_INTERVAL_MS)));
        throw ApplicationFailure.create({
          type: 'PoolBusyError',
          message: "Deferred behind this tenant's slow tasks.",
          category: ApplicationFailureCategory.BENIGN,
          nextRetryDelay: '1s',
        });
      },
    },
  });
}
