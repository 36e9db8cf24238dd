import * as fc from 'fast-check';
import { until } from '../../test/support/wait.js';
import { EVERYWHERE, longTemporalOutage, ON_A_CLUSTER, ON_ITS_OWN_DISK } from './faults.js';
import { Load } from './load.js';
import { CLOCK_FAULTS, ROLLBACK_FAULTS } from './operator-faults.js';
import { Site } from './site.js';
import { settle, verdict } from './verdict.js';

/** Every kind once in a seeded order, and then again, until there are `count`. */
async function drawFaults(names, count, seed) {
  const shuffled = fc.shuffledSubarray(names, { minLength: names.length });
  const rounds = await fc.sample(shuffled, { seed, numRuns: Math.ceil(count / names.length) });
  return rounds.flat().slice(0, count);
}

/** Sends `units` documents and jobs with `faults` faults spread evenly among them, and checks the ledger. */
export async function runFaults(options) {
  const {
    units,
    faults,
    seed,
    cluster,
    ownDisk,
    only,
    temporalOutageMs,
    outageMs = 3000,
    say,
    afterwards,
  } = options;
  const kinds = {
    ...EVERYWHERE,
    ...CLOCK_FAULTS,
    ...(cluster ? ON_A_CLUSTER : ROLLBACK_FAULTS),
    ...(ownDisk && ON_ITS_OWN_DISK),
  };
  const plan = await drawFaults(only ?? Object.keys(kinds), faults, seed);
  const [site, load] = [new Site(), new Load()];
  try {
    await load.open(await site.start({ cluster, ownDisk }));
    const scene = { site, load, outageMs };
    const hits = {};
    const missed = [];
    let acceptedWithoutTemporal;

    async function breakThings() {
      for (const [index, name] of plan.entries()) {
        const due = ((index + 1) * units) / (faults + 2);
        load.ceiling = Math.max(index > 0 ? load.ceiling : 0, due + units / (faults + 2));
        await until(() => load.accepted + load.surprises.length >= due, { seconds: 600 });
        say?.(`${load.accepted} accepted, ${load.downloaded.size} fetched: ${name}`);
        const hit = await kinds[name](scene);
        (hits[name] ??= []).push(hit);
        if (!hit) missed.push(name);
        if (temporalOutageMs && index === Math.floor(faults / 2)) {
          acceptedWithoutTemporal = await longTemporalOutage(scene, temporalOutageMs);
        }
      }
      load.ceiling = Infinity;
    }
    await Promise.all([load.run(units), breakThings()]);

    const stuck = await settle(site.stack, load.tenant);
    const { wrong, jobStates } = await verdict(site.stack, load);
    await afterwards?.(site.stack, load);
    const counts = {
      documents: load.documents.size,
      jobs: load.jobs.size,
      events: load.events.size,
    };
    return {
      ...counts,
      faults: plan.length - missed.length,
      hits,
      missed,
      jobStates,
      acceptedWithoutTemporal,
      wrong: { ...wrong, stuck },
      log: site.instance.log,
    };
  } finally {
    await load.close();
    await site.stop();
  }
}
