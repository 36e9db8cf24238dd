import { setMaxListeners } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Activity } from './activity.ts';
import { listenToModem } from './calls/modem.ts';
import { openCallOutbox } from './calls/outbox.ts';
import type { Config } from './config.ts';
import { persist, type Context } from './context.ts';
import type { Home } from './home.ts';
import { Hub } from './hub.ts';
import { outboxOf } from './intake/scanner.ts';
import { Sender } from './intake/sender.ts';
import { Watcher } from './intake/watcher.ts';
import { takeJobs } from './jobs/poll.ts';
import { announcePrinters } from './printers/announce.ts';
import { pause } from './waiting.ts';

const RELOAD_MS = 1000;

/** Runs tasks for a setting, and runs them anew each time the setting on disk changes. */
async function whileSetTo<Setting>(
  context: Pick<Context, 'activity' | 'signal'>,
  subject: string,
  read: () => Promise<Setting>,
  start: (setting: Setting, signal: AbortSignal) => Promise<unknown>[],
): Promise<void> {
  const current = () => persist(context, `settings for ${subject}`, read);
  for (;;) {
    const setting = await current();
    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    const tasks = Promise.allSettled(start(setting, stop.signal));
    try {
      do await pause(RELOAD_MS, context.signal);
      while (isDeepStrictEqual(await current(), setting));
    } finally {
      stop.abort();
      await tasks;
    }
  }
}

async function runPaired(context: Context): Promise<void> {
  const { home } = context;
  const sender = new Sender(context.hub);
  const addCall = await persist(context, 'calls', () => openCallOutbox(context));

  function each<Section extends keyof Config>(
    section: Section,
    start: (context: Context, entries: Config[Section]) => Promise<unknown>[],
  ) {
    const read = async () => (await home.config())[section];
    return whileSetTo(context, section, read, (entries, signal) =>
      start({ ...context, signal }, entries),
    );
  }

  await Promise.allSettled([
    persist(context, 'journal', () => takeJobs(context)),
    each('printers', (part, printers) => [announcePrinters(part, printers)]),
    each('folders', (part, folders) =>
      folders.map((folder) => new Watcher(part, sender, folder).run()),
    ),
    each('scanners', (part, scanners) =>
      scanners.map(async (scanner) => {
        const outbox = await persist(part, scanner.name, () => outboxOf(home, scanner));
        return new Watcher(part, sender, outbox).run();
      }),
    ),
    each('modems', (part, modems) =>
      modems.map((modem) => listenToModem(part, modem, (call) => addCall(modem.name, call))),
    ),
  ]);
}

/** Does all of the agent's work until the signal. Pairing and settings may change meanwhile. */
export async function runAgent(home: Home, activity: Activity, signal: AbortSignal): Promise<void> {
  try {
    await whileSetTo(
      { activity, signal },
      'pairing',
      () => home.identity(),
      (identity, paired) => {
        activity.connected = false;
        if (!identity) activity.note('hub', 'this PC is not paired yet');
        if (!identity) return [];
        return [runPaired({ home, activity, hub: new Hub(identity, paired), signal: paired })];
      },
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
