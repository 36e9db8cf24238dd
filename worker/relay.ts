import type { Client } from '@temporalio/client';
import type { Hub } from '../core/hub.ts';
import { onOutboxChange, relayOutbox } from '../core/outbox.ts';
import { summon } from './starter.ts';

const SWEEP_MS = 2000;

/** Several, so that a new row need not wait for a batch that is under way. */
const MAX_DRAINS = 3;

/** Turns outbox rows into running workflows: at once when told of them, and by sweeping after a fault. */
export async function startRelay(hub: Hub, client: Client) {
  const drains = new Set<Promise<void>>();
  let wanted = false;
  let stopped = false;

  async function drain() {
    while (wanted && !stopped) {
      wanted = false;
      const more = await relayOutbox(hub, (batch) =>
        Promise.all(batch.map((row) => summon(client, row))),
      );
      wanted ||= more;
    }
  }

  function kick() {
    wanted = true;
    if (stopped || drains.size === MAX_DRAINS) return;
    const running = drain()
      .catch((err: unknown) => hub.log.warn({ err }, 'the outbox waits for Temporal or PostgreSQL'))
      .finally(() => drains.delete(running));
    drains.add(running);
  }

  const unsubscribe = await onOutboxChange(hub, kick);
  const sweeper = setInterval(kick, SWEEP_MS);
  kick();

  return async function stop() {
    stopped = true;
    unsubscribe();
    clearInterval(sweeper);
    await Promise.all(drains);
  };
}
