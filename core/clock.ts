// Deadlines are times on the database's clock. This keeps them correct when that clock jumps.
import * as db from '../db/clock.ts';
import { relaxDurability, transaction } from '../db/connect.ts';
import type { Hub } from './hub.ts';
import { HOUR } from './time.ts';
import { FIRST_LINK_SECONDS } from './users/links.ts';
import { SESSION_SECONDS } from './users/sessions.ts';

const POLL_INTERVAL_MS = 1000;

/** The repair is idempotent, and also runs this often, for a jump that fell between two polls. */
const REPAIR_INTERVAL_SECONDS = 15;

/** A longer gap is downtime or a forward jump. Neither counts against an item's wait for its ack. */
const MAX_GAP_SECONDS = HOUR;

/** Repairs stored deadlines if the clock has jumped. Call it before acting on an expired one. */
export async function checkClock(hub: Hub) {
  if (isRecent(await db.selectClockGap(hub.sql))) return;
  await transaction(hub.sql, async (tx) => {
    const [, , gapSeconds] = await Promise.all([
      relaxDurability(tx),
      db.lockClock(tx),
      db.selectClockGap(tx),
    ]);
    if (isRecent(gapSeconds)) return;

    const postponed = gapSeconds > MAX_GAP_SECONDS ? await db.excludeClockGap(tx, gapSeconds) : 0;
    const rebased = await db.rebaseFutureDeadlines(tx);
    await db.clampFutureTimes(tx, { session: SESSION_SECONDS, setupLink: FIRST_LINK_SECONDS });
    await db.recordClockCheck(tx, gapSeconds);
    if (postponed + rebased > 0) {
      const detail = { gapSeconds: Math.round(gapSeconds), postponed, rebased };
      hub.log.warn(detail, 'adjusted deadlines after downtime or a database clock jump');
    }
  });
}

const isRecent = (gapSeconds: number) => gapSeconds >= 0 && gapSeconds < REPAIR_INTERVAL_SECONDS;

/** Checks the clock every second until `signal` aborts. */
export function startClockMonitor(hub: Hub, signal: AbortSignal) {
  const poll = async () => {
    if (signal.aborted) return;
    // An unavailable database is already logged by the requests and activities that it fails.
    await checkClock(hub).catch((err: unknown) => hub.log.debug({ err }, 'clock check failed'));
    setTimeout(() => void poll(), POLL_INTERVAL_MS).unref();
  };
  void poll();
}
