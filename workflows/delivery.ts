import { patched, proxyActivities, proxyLocalActivities } from '@temporalio/workflow';
import type { DeliveryActivities } from '../activities/deliveries.ts';
import type { Subject } from '../activities/subject.ts';
import { enter, LOCAL, repeat, RETRY } from './pacing.ts';

const { attemptDelivery } = proxyActivities<DeliveryActivities>({
  // An attempt takes 10 s at most, so one that takes longer has lost its worker.
  startToCloseTimeout: '15s',
  retry: RETRY,
});
const { attemptAtOnce } = proxyLocalActivities<DeliveryActivities>(LOCAL);

/** One event to one connection: up to six attempts, with the plan's pauses between them. */
export async function delivery(subject: Subject) {
  // The connection's next delivery waits for the first attempt. Retries can take the long way.
  let atOnce = patched('local-steps');
  await repeat(async () => {
    const progress = (atOnce && (await attemptAtOnce(subject))) || (await attemptDelivery(subject));
    atOnce = false;
    enter(progress.state);
    return progress;
  });
}
