import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { Call } from '../../protocol/intake.ts';
import { persist, type Context } from '../context.ts';
import { Lanes } from '../waiting.ts';
import type { CallerId } from './caller-id.ts';

const Waiting = Call.omit({ key: true, age: true }).extend({ at: z.number() });

/** The hub would delete an older call at once. */
const MAX_AGE_SECONDS = 30 * 86_400;

/** Keeps calls on disk until the hub has them. Returns the function that adds one. */
export async function openCallOutbox(context: Context) {
  const waiting = context.home.records('calls', Waiting);
  const lanes = new Lanes();

  async function send(key: string): Promise<void> {
    const { at, ...call } = (await waiting.get(key)) ?? { at: 0 };
    const age = Math.max(0, Date.now() - at) / 1000;
    if (age < MAX_AGE_SECONDS) await context.hub.request('POST', '/calls', { ...call, key, age });
    await waiting.delete(key);
  }

  function queue(lane: string, step: () => Promise<void>): void {
    // It fails only when the agent stops, and the next start sends what is left.
    lanes.run(lane, () => persist(context, `${lane} calls`, step)).catch(() => {});
  }

  for (const key of await waiting.keys()) queue('sending', () => send(key));
  return (line: string, call: CallerId): void => {
    const at = Date.now();
    const key = `${at}-${randomBytes(8).toString('hex')}`;
    queue('saving', async () => {
      await waiting.set(key, { ...call, line, at });
      queue('sending', () => send(key));
    });
  };
}
