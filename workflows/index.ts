export { mailAlerts } from './alerts.ts';
export { cleanUp, sweepStorage } from './cleanup.ts';
export { delivery } from './delivery.ts';
export { item } from './item.ts';
export { printJob } from './print-job.ts';
export { silentPc } from './silent-pc.ts';
