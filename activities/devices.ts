import { announcePresence } from '../core/devices/presence.ts';
import type { Hub } from '../core/hub.ts';
import { forSubject } from './subject.ts';

export function createDeviceActivities(hub: Hub) {
  return { announcePresence: forSubject(hub, announcePresence) };
}

export type DeviceActivities = ReturnType<typeof createDeviceActivities>;
