import { mailAlerts } from '../core/alerts/mail.ts';
import type { Hub } from '../core/hub.ts';

export function createAlertActivities(hub: Hub) {
  return { mailAlerts: () => mailAlerts(hub) };
}

export type AlertActivities = ReturnType<typeof createAlertActivities>;
