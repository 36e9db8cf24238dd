// The short forms of bench/faults.js and bench/mutation.js.
import test from 'ava';
import { runMutations } from '../../bench/faults/mutation.js';
import { runFaults } from '../../bench/faults/run.js';
import { testWith } from '../agent/tools.js';
import { hasCups } from '../support/cups.js';
import { hasLibfaketime } from '../support/database-clock.js';
import { Stack } from '../support/stack.js';
import { verdictAfterSabotage } from './sabotage.js';

testWith('cups and libfaketime', hasCups && hasLibfaketime)(
  'nothing is lost, stored twice or printed twice under faults',
  async (t) => {
    const only = [
      'kill the worker',
      'kill PostgreSQL',
      'kill the API',
      'receiver resets',
      'clients vanish',
      'restore a backup',
      'roll back the data directory',
      "the database's clock runs 9 hours fast",
    ];
    let spoilt;
    const { wrong, missed, documents, jobs } = await runFaults({
      units: 120,
      faults: only.length,
      seed: 1,
      only,
      outageMs: 1000,
      afterwards: async (stack, load) => (spoilt = await verdictAfterSabotage(stack, load)),
    });
    t.deepEqual(
      Object.entries(wrong).filter(([, list]) => list.length > 0),
      [],
    );
    // Each of the last three faults sends two more.
    t.deepEqual([documents + jobs, jobs > 0], [126, true]);
    t.deepEqual(missed, []);
    t.deepEqual(
      Object.entries(spoilt.wrong).filter(([, list]) => list.length === 0),
      [],
      'each check of the verdict can fail',
    );
  },
);

test.serial('mutated inputs cause no 500, crash or hang', async (t) => {
  const stack = await new Stack().start({});
  t.teardown(() => stack.stop());
  const { wrong, answers } = await runMutations(stack, { count: 210, seed: 1 });
  t.deepEqual(wrong, []);
  t.true(answers[201] > 0 && answers[422] > 0);
});
