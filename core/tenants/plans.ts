import { z } from 'zod';
import { selectPlans } from '../../db/plans.ts';
import type { Hub } from '../hub.ts';
import { DAY, HOUR, MINUTE } from '../time.ts';

const GIB = 2 ** 30;
const MAX_RETRIES = 10_000;

/** The windows, in seconds, of a limit that is given per minute, hour and day. */
export const WINDOWS = [MINUTE, HOUR, DAY] as const;

const count = z.int().nonnegative();
const perWindow = z.tuple([count, count, count]);
const seconds = z
  .number()
  .positive()
  .max(366 * DAY);

/** A plan's limits. The defaults are the `standard` plan, with the reference's values. */
export const Limits = z.strictObject({
  history_days: count.max(36_500).default(3650),
  history_max_items: count.default(1_000_000),
  capacity_bytes: count.default(100 * GIB),
  max_devices: count.default(50),
  ocr: z.boolean().default(true),
  ocr_pages_per_month: count.nullable().default(null),
  intake_items: perWindow.default([20, 200, 1000]),
  intake_bytes_per_day: count.default(2 * GIB),
  link_fetches_per_minute: count.default(120),
  budget_ceiling: perWindow.default([300, 3000, 20_000]),
  budget_tenant: perWindow.default([60, 400, 2000]),
  budget_destination: perWindow.default([60, 300, 1500]),
  budget_user: perWindow.default([60, 200, 1000]),
  budget_auto: perWindow.default([20, 100, 500]),
  acked_seconds: seconds.default(HOUR),
  unacked_seconds: seconds.default(7 * DAY),
  attempt_seconds: seconds.max(10).default(10),
  retry_seconds: z
    .array(seconds)
    .max(MAX_RETRIES)
    .default([30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, 2 * HOUR]),
  ocr_unavailable_seconds: seconds.default(DAY),
  pairing_seconds: seconds.default(10 * MINUTE),
  device_offline_seconds: seconds.default(2 * MINUTE),
  device_stale_seconds: seconds.default(7 * DAY),
  job_pickup_seconds: seconds.default(2 * MINUTE),
  job_report_seconds: seconds.default(5 * MINUTE),
  job_duplicate_seconds: seconds.default(5 * MINUTE),
});

export type Limits = z.output<typeof Limits>;

export async function listPlans(hub: Hub) {
  const plans = await selectPlans(hub.sql);
  return plans.map(({ name, limits }) => ({ name, ...Limits.parse(limits) }));
}
