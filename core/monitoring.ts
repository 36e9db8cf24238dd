import { countByState, ping, selectQueues, selectTotals, type Queue } from '../db/metrics.ts';
import type { Hub } from './hub.ts';
import { DeliveryState, JobState } from './shapes.ts';

const PING_MS = 3000;

export function reachesDatabase(hub: Hub) {
  return ping(hub.sql, AbortSignal.timeout(PING_MS)).then(
    () => true,
    () => false,
  );
}

/** The instance's figures in Prometheus's text format. Every label is one of our own words. */
export async function renderMetrics({ sql }: Hub) {
  const [queues, deliveries, jobs, totals] = await Promise.all([
    selectQueues(sql),
    countByState(sql, 'deliveries'),
    countByState(sql, 'jobs'),
    selectTotals(sql),
  ]);
  const byQueue = (figure: Exclude<keyof Queue, 'name'>) =>
    Object.fromEntries(queues.map((queue) => [queue.name, queue[figure]]));
  // A state with no rows reads 0, which an alert can compare, rather than nothing.
  const zeros = (states: string[]) => Object.fromEntries(states.map((state) => [state, 0]));

  const lines = [
    ...gauge('queue_length', 'Work that waits', 'queue', byQueue('length')),
    ...gauge('queue_age_seconds', 'The longest wait', 'queue', byQueue('ageSeconds')),
    ...heading('ocr_pages_total', 'Pages taken up for reading', 'counter'),
    `cloudpaper_ocr_pages_total ${totals.ocrPages}`,
    ...gauge('deliveries', 'Webhooks', 'state', { ...zeros(DeliveryState.options), ...deliveries }),
    ...gauge('jobs', 'Print jobs and faxes', 'state', { ...zeros(JobState.options), ...jobs }),
    ...gauge('devices', 'Paired PCs', 'state', { online: totals.online, offline: totals.offline }),
    ...gauge('automatic_stops', 'Stops that wait for a person', 'of', {
      inbox: totals.stoppedInboxes,
      destination: totals.stoppedDestinations,
      expiry: totals.heldExpiries,
    }),
    ...heading('cleanup_age_seconds', 'The time since the last complete clean-up', 'gauge'),
    `cloudpaper_cleanup_age_seconds ${totals.cleanupAgeSeconds}`,
    ...heading('paused_schedules', 'Temporal schedules that are paused', 'gauge'),
    `cloudpaper_paused_schedules ${totals.pausedSchedules}`,
    ...gauge('stored_bytes', 'Documents', 'of', {
      waiting: totals.waitingBytes,
      history: totals.historyBytes,
    }),
  ];
  return `${lines.join('\n')}\n`;
}

function heading(name: string, help: string, type: 'gauge' | 'counter') {
  return [`# HELP cloudpaper_${name} ${help}`, `# TYPE cloudpaper_${name} ${type}`];
}

function gauge(name: string, help: string, label: string, values: Record<string, number>) {
  const samples = Object.entries(values).map(
    ([word, value]) => `cloudpaper_${name}{${label}="${word}"} ${value}`,
  );
  return [...heading(name, help, 'gauge'), ...samples];
}
