import type { Hub } from '../core/hub.ts';
import { attemptDelivery } from '../core/webhooks/attempt.ts';
import type { Courier } from '../core/webhooks/courier.ts';
import type { Subject } from './subject.ts';

/** A local attempt holds a workflow task while it waits, and slow receivers must not hold them all. */
export const MAX_LOCAL_ATTEMPTS = 50;

export function createDeliveryActivities(hub: Hub, courier: Courier) {
  const attempt = ({ tenantId, id }: Subject) => attemptDelivery(hub, courier, tenantId, id);
  let local = 0;
  return {
    attemptDelivery: attempt,

    /** The same as a local activity. Null if too many of those are waiting for their receivers. */
    async attemptAtOnce(subject: Subject) {
      if (local === MAX_LOCAL_ATTEMPTS) return null;
      local++;
      return attempt(subject).finally(() => local--);
    },
  };
}

export type DeliveryActivities = ReturnType<typeof createDeliveryActivities>;
