import { Client } from '@temporalio/client';
import { Worker, type NativeConnection, type WorkerOptions } from '@temporalio/worker';
import { createAlertActivities } from '../activities/alerts.ts';
import { createCleanupActivities } from '../activities/cleanup.ts';
import { createDeliveryActivities, MAX_LOCAL_ATTEMPTS } from '../activities/deliveries.ts';
import { createDeviceActivities } from '../activities/devices.ts';
import { createItemActivities } from '../activities/items.ts';
import { createJobActivities } from '../activities/jobs.ts';
import { createOcrActivities } from '../activities/ocr.ts';
import type { Hub } from '../core/hub.ts';
import { Courier } from '../core/webhooks/courier.ts';
import { QUEUES } from '../workflows/names.ts';
import { deferBusyActivities } from './activity-deferral.ts';
import { guardActivities } from './activity-guard.ts';
import { reconcile } from './reconciler.ts';
import { startRelay } from './relay.ts';

interface WorkerParts {
  connection: NativeConnection;
  reader: Parameters<typeof createOcrActivities>[1];
  /** The bundled workflows. */
  code: string;
}

/** Runs the three task queues, the outbox relay and the reconciler until `stop`. */
export async function startWorker(hub: Hub, { connection, reader, code }: WorkerParts) {
  const { temporalNamespace: namespace } = hub.settings;
  // Sharing one connection lets a workflow start on this worker with no trip through its queue.
  const client = new Client({ connection, namespace });

  const courier = new Courier(hub.settings);
  const common = {
    connection,
    namespace,
    interceptors: { activity: [deferBusyActivities(guardActivities(hub.log))] },
    maxHeartbeatThrottleInterval: '2s',
    shutdownGraceTime: '2s',
  } satisfies Partial<WorkerOptions>;
  const withWorkflows = {
    ...common,
    workflowBundle: { code },
    // Waiting workflows leave memory, and are replayed when they wake.
    maxCachedWorkflows: 100,
    stickyQueueScheduleToStartTimeout: '3s',
  } satisfies Partial<WorkerOptions>;

  const workers = await Promise.all([
    Worker.create({
      ...withWorkflows,
      taskQueue: QUEUES.bookkeeping,
      activities: {
        ...createItemActivities(hub),
        ...createJobActivities(hub),
        ...createDeviceActivities(hub),
        ...createCleanupActivities(hub),
        ...createAlertActivities(hub),
      },
      maxConcurrentActivityTaskExecutions: 32,
    }),
    Worker.create({
      ...withWorkflows,
      taskQueue: QUEUES.webhooks,
      activities: createDeliveryActivities(hub, courier),
      // An attempt that waits costs only a socket, and must never keep another from starting.
      maxConcurrentActivityTaskExecutions: 5000,
      maxConcurrentWorkflowTaskExecutions: 2 * MAX_LOCAL_ATTEMPTS,
      maxConcurrentLocalActivityExecutions: 2 * MAX_LOCAL_ATTEMPTS,
    }),
    Worker.create({
      ...common,
      taskQueue: QUEUES.ocr,
      activities: createOcrActivities(hub, reader),
      // Beyond one for each engine: the overflow slot, a lane queued so that no engine idles, and
      // one that slow pages never hold, through which other tenants' lanes arrive.
      maxConcurrentActivityTaskExecutions: reader.size + 3,
    }),
  ]);
  const running = Promise.all(workers.map((worker) => worker.run()));
  const stopRelay = await startRelay(hub, client);
  const stopping = new AbortController();
  const reconciling = reconcile(hub, client, stopping.signal);

  return {
    /** Rejects if a worker fails. */
    running,
    async stop() {
      stopping.abort();
      await Promise.all([stopRelay(), reconciling]);
      for (const worker of workers) worker.shutdown();
      await running;
      await Promise.all([courier.close(), connection.close()]);
    },
  };
}
