import { proxyLocalActivities } from '@temporalio/workflow';
import type { DeviceActivities } from '../activities/devices.ts';
import type { Subject } from '../activities/subject.ts';
import { enter, LOCAL } from './pacing.ts';

const { announcePresence } = proxyLocalActivities<DeviceActivities>(LOCAL);

/** The reconciler starts this when a PC's next request is overdue. A PC that polls has none. */
export async function silentPc(subject: Subject) {
  enter(await announcePresence(subject));
}
