import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startMonitoring } from '../api/monitoring.ts';
import { startClockMonitor } from '../core/clock.ts';
import { NotMigrated, openHub, type Hub } from '../core/hub.ts';
import { createLog, errorCode, type Log } from '../core/log.ts';
import { keepScratchClean } from '../core/scratch.ts';
import type { Settings } from '../core/settings.ts';
import { isUnavailable } from '../db/connect.ts';
import { stopRequested } from './stop-signal.ts';

const FIRST_NOTICE_MS = 10_000;
const NEXT_NOTICE_MS = 30_000;

interface Running {
  /** For the `up` that started it, if any. */
  report?: object;
  /** Rejects if the part breaks down. */
  failed?: Promise<unknown>;
  stop(): Promise<void>;
}

/** Runs the API or a worker, from when its database is ready until it is told to stop. */
export async function runPart(
  name: 'api' | 'worker',
  settings: Settings,
  start: (hub: Hub, stopping: AbortSignal) => Promise<Running>,
) {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const stopped = stopRequested().then(() => stopping.abort());

  const log = createLog(name, settings.logLevel);
  const opening = waitFor(() => openHub(settings, name), log, whyNoDatabase);
  const hub = await Promise.race([opening, stopped]);
  if (!hub) return;
  try {
    startClockMonitor(hub, stopping.signal);
    const part = await Promise.race([start(hub, stopping.signal), stopped]);
    if (!part) return;
    await startMonitoring(hub, stopping.signal);
    keepScratchClean(hub);
    if (process.connected) process.send?.(part.report ?? {});
    await Promise.race([stopped, part.failed ?? stopped]);
    await part.stop();
  } finally {
    await hub.close();
  }
}

function whyNoDatabase(error: unknown) {
  if (error instanceof NotMigrated)
    return 'waiting for `cloudpaper migrate` to update the database';
  return isUnavailable(error) ? 'waiting for PostgreSQL at DATABASE_URL' : undefined;
}

/** Repeats `attempt` for as long as it fails in a way that `why` explains, and says so now and then. */
export async function waitFor<T>(
  attempt: () => Promise<T>,
  log: Log,
  why: (error: unknown) => string | undefined,
) {
  let pauseMs = 50;
  for (let noticeAt = Date.now() + FIRST_NOTICE_MS; ; await sleep(pauseMs)) {
    try {
      return await attempt();
    } catch (error) {
      const reason = why(error);
      if (!reason) throw error;
      if (Date.now() < noticeAt) continue;
      log.warn({ code: errorCode(error) }, reason);
      noticeAt = Date.now() + NEXT_NOTICE_MS;
      pauseMs = 1000;
    }
  }
}
