import type { Printer } from '../../protocol/printers.ts';
import type { PrinterConfig } from '../config.ts';
import { persist, type Context } from '../context.ts';
import { pause } from '../waiting.ts';
import { statusOf } from './connect.ts';

const CHECK_MS = process.platform === 'win32' ? 30_000 : 5000;
/** A printer that is switched off must not keep the others off the hub's list. */
const FIRST_ANSWER_MS = 1000;

/** Keeps the hub's list of this PC's printers, and their states, up to date. */
export async function announcePrinters(context: Context, configs: PrinterConfig[]): Promise<void> {
  const { activity, hub, signal } = context;
  const printers = configs.map(({ name, kind, profiles }): Printer => {
    return { ref: name, name, kind, profiles, state: 'unknown', reasons: [] };
  });
  activity.printers = printers;
  let announced: string | undefined;

  async function check({ name, connection }: PrinterConfig, index: number) {
    const { problem, ...status } = await statusOf(connection);
    if (signal.aborted) return;
    Object.assign(printers[index]!, status);
    if (problem) activity.problem(`printer ${name}`, problem);
    else activity.solved(`printer ${name}`);
  }

  async function announce() {
    const current = JSON.stringify(printers);
    if (current !== announced) await hub.request('PUT', '/printers', { printers });
    announced = current;
  }

  try {
    for (;;) {
      const checks = Promise.all(configs.map(check));
      await Promise.race([checks, pause(FIRST_ANSWER_MS, signal)]);
      await persist(context, 'list of printers', announce);
      await Promise.all([checks, pause(CHECK_MS, signal)]);
    }
  } finally {
    for (const { name } of configs) activity.solved(`printer ${name}`);
  }
}
