import { relaxDurability, transaction, type Db } from '../db/connect.ts';
import { addToMeter, lockMeter, readMeter } from '../db/meters.ts';
import type { Hub } from './hub.ts';
import { tooOften } from './problem.ts';

interface Rate {
  meter: string;
  limit: number;
  seconds: number;
}

/** Counts one use across all processes, or throws a 429 if the last `seconds` already hold `limit`. */
export async function spendRate(hub: Hub, tenantId: string, { meter, limit, seconds }: Rate) {
  const spend = async (tx: Db) => {
    const [, , [used = 0]] = await Promise.all([
      relaxDurability(tx),
      lockMeter(tx, tenantId, meter),
      readMeter(tx, tenantId, meter, [seconds]),
    ]);
    if (used < limit) await addToMeter(tx, tenantId, meter, 1);
    return used < limit;
  };
  const allowed = await hub.turnstile.pass(`${tenantId} ${meter}`, () =>
    transaction(hub.sql, spend),
  );
  if (!allowed) throw tooOften(seconds);
}
