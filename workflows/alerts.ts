import { proxyActivities } from '@temporalio/workflow';
import type { AlertActivities } from '../activities/alerts.ts';

const activities = proxyActivities<AlertActivities>({
  startToCloseTimeout: '1h',
  heartbeatTimeout: '30s',
  // The next run sends whatever this one could not.
  retry: { maximumAttempts: 1 },
});

export function mailAlerts() {
  return activities.mailAlerts();
}
