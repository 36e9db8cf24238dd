import { ScheduleAlreadyRunning, ScheduleNotFoundError, type Client } from '@temporalio/client';
import { QUEUES } from '../workflows/names.ts';
import { DEADLINE_MS } from './starter.ts';

const SCHEDULES = [
  { scheduleId: 'clean-up', workflowType: 'cleanUp', every: '10m' },
  { scheduleId: 'sweep-storage', workflowType: 'sweepStorage', every: '24h' },
  { scheduleId: 'mail-alerts', workflowType: 'mailAlerts', every: '5m' },
] as const;

/** Creates the schedules that are missing, and leaves the others as the operator set them. */
export async function ensureSchedules(client: Client) {
  for (const { scheduleId, workflowType, every } of SCHEDULES) {
    try {
      await client.schedule.create({
        scheduleId,
        spec: { intervals: [{ every }] },
        action: { type: 'startWorkflow', workflowType, taskQueue: QUEUES.bookkeeping },
      });
    } catch (error) {
      if (!(error instanceof ScheduleAlreadyRunning)) throw error;
    }
  }
}

/** The ids of our schedules that do not run, by cause. */
export async function findStoppedSchedules(client: Client) {
  const stopped = { paused: [] as string[], missing: [] as string[] };
  for (const { scheduleId } of SCHEDULES) {
    try {
      const { state } = await client.withDeadline(Date.now() + DEADLINE_MS, () =>
        client.schedule.getHandle(scheduleId).describe(),
      );
      if (state.paused) stopped.paused.push(scheduleId);
    } catch (error) {
      if (!(error instanceof ScheduleNotFoundError)) throw error;
      stopped.missing.push(scheduleId);
    }
  }
  return stopped;
}
