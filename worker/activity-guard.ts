import { ApplicationFailure, CancelledFailure } from '@temporalio/common';
import type { ActivityInterceptorsFactory } from '@temporalio/worker';
import { errorCode, type Log } from '../core/log.ts';

const HEARTBEAT_MS = 2000;

/** Around every activity: keeps its heartbeat going, and lets only an error's code into history. */
export function guardActivities(log: Log): ActivityInterceptorsFactory {
  return (context) => ({
    inbound: {
      async execute(input, next) {
        const { heartbeatTimeoutMs, activityType, workflowExecution } = context.info;
        const beating = heartbeatTimeoutMs
          ? setInterval(() => context.heartbeat(), HEARTBEAT_MS)
          : undefined;
        try {
          return await next(input);
        } catch (err) {
          if (err instanceof CancelledFailure) throw err;
          const workflow = workflowExecution?.workflowId;
          log.error(
            { err, activity: activityType, workflow },
            'an activity failed and will be retried',
          );
          const code = errorCode(err);
          throw ApplicationFailure.retryable(`${code}. The worker's log has more.`, code);
        } finally {
          clearInterval(beating);
        }
      },
    },
  });
}
