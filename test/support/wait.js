import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `look` gives something truthy, and returns that. */
export async function until(look, { seconds = 90, everyMs = 50 } = {}) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Still waiting for: ${look}`);
    await sleep(everyMs);
  }
}
