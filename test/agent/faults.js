import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { startCups } from '../support/cups.js';
import { makePdf } from '../support/files.js';
import { until } from '../support/wait.js';
import { Office } from './office.js';

/**
 * Prints jobs through cupsd, and after each one may `kill -9` something within the moment that the
 * job takes. `victims` is drawn from evenly: nobody, agent, everything, or a part of the server.
 */
export async function printThroughFaults(stack, { jobs, victims, seed }) {
  const cups = await startCups({ office: {} });
  const office = await Office.open(await stack.tenant({ plan: 'bulk' }));
  const kills = {};

  async function kill(victim) {
    kills[victim] = (kills[victim] ?? 0) + 1;
    if (victim === 'agent') {
      await office.agent.stop('SIGKILL');
      await office.start().connected();
    } else if (victim === 'everything') {
      await stack.instance.kill();
      await stack.restart();
    } else {
      const before = stack.instance.pids()[victim];
      stack.instance.killPart(victim);
      await until(() => ![before, undefined].includes(stack.instance.pids()[victim]));
    }
  }

  try {
    await office.addPrinter('office', '--ipp', cups.uri('office'));
    const step = fc.record({
      victim: fc.constantFrom(...victims),
      afterMs: fc.nat(100),
      padToBytes: fc.constantFrom(2000, 2000, 600_000),
    });
    const sent = new Map();
    const steps = await fc.sample(fc.noBias(step), { seed, numRuns: jobs });
    for (const { victim, afterMs, padToBytes } of steps) {
      const job = { bytes: makePdf({ padToBytes }), request_id: `request ${sent.size}` };
      const ask = () => until(() => office.print('office', job).catch(() => {}), { everyMs: 250 });
      // The clock starts with the request, so a kill may also cut the request short.
      const asking = ask();
      await sleep(afterMs);
      if (victim !== 'nobody') await kill(victim);
      const id = await asking;
      sent.set(id, job.bytes);
      // Waiting for the agent to be back keeps the next kill among jobs that are under way.
      await until(() => office.job(id, ({ state }) => state !== 'queued').catch(() => {}));
    }

    const ended = [];
    for (const id of sent.keys()) ended.push(await until(() => office.job(id).catch(() => {})));
    const prints = await cups.printed('office');
    const printsOf = (id) => prints.filter(({ name }) => name === id);
    const printedOnce = ({ id }) =>
      printsOf(id).length === 1 && printsOf(id)[0].bytes.equals(sent.get(id));
    const done = ended.filter(({ state }) => state === 'done');
    return {
      kills,
      done: done.length,
      notDone: ended
        .filter((job) => !done.includes(job))
        .map((job) => `${job.state}: ${job.detail}`),
      printedTwice: ended.filter(({ id }) => printsOf(id).length > 1).length,
      doneButNotPrintedOnce: done.filter((job) => !printedOnce(job)).length,
      unasked: prints.filter(({ name }) => !sent.has(name)).length,
    };
  } finally {
    await office.agent.stop();
    await cups.stop();
  }
}
