import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@temporalio/client';
import { recordPausedSchedules } from '../core/cleanup.ts';
import type { Hub } from '../core/hub.ts';
import { overdueWorkflows } from '../core/outbox.ts';
import { isPrepared, prepareNamespace } from './namespace.ts';
import { ensureSchedules, findStoppedSchedules } from './schedules.ts';
import { summon } from './starter.ts';

const LOOK_MS = 3000;
const PAUSE_MS = 15_000;

/**
 * Restarts the workflow of every open, overdue row that has none. This is what makes a lost
 * Temporal database cost no work, which is why it is not itself a Temporal Schedule.
 */
export async function reconcile(hub: Hub, client: Client, stopping: AbortSignal) {
  for (let due = 0; !stopping.aborted;) {
    try {
      if (!(await isPrepared(client))) {
        due = 0;
        await prepareNamespace(client);
      }
      const started = performance.now();
      if (started >= due) {
        for await (const row of overdueWorkflows(hub)) {
          if (stopping.aborted) return;
          await summon(client, row);
        }
        await checkSchedules(hub, client);
        // Under a long backlog most of these calls find a running workflow, so keep them a small share.
        const pause = Math.max(PAUSE_MS, 20 * (performance.now() - started));
        due = performance.now() + Math.min(pause, 20 * PAUSE_MS);
      }
    } catch (err) {
      due = 0;
      hub.log.warn({ err }, 'the reconciler will try again');
    }
    await sleep(LOOK_MS, undefined, { signal: stopping }).catch(() => {});
  }
}

/** A paused schedule raises an alert, since the operator may have meant it. A deleted one returns. */
async function checkSchedules(hub: Hub, client: Client) {
  const { paused, missing } = await findStoppedSchedules(client);
  if (missing.length > 0) await ensureSchedules(client);
  await recordPausedSchedules(hub, paused);
}
