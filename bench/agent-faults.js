// Prints 200 jobs through a real cupsd while the agent and the server are killed at random moments.
// Usage: node bin/run.js bench/agent-faults.js [seed]
import { printThroughFaults } from '../test/agent/faults.js';
import { Stack } from '../test/support/stack.js';

const JOBS = 200;
const ODDS = { nobody: 20, agent: 20, api: 5, worker: 2, postgres: 1, temporal: 1, everything: 1 };
const victims = Object.entries(ODDS).flatMap(([name, odds]) => Array(odds).fill(name));
const seed = Number(process.argv[2] ?? 1);

const stack = await new Stack().start({});
try {
  const result = await printThroughFaults(stack, { jobs: JOBS, victims, seed });
  console.log({ seed, jobs: JOBS, ...result });
  const wrong = result.printedTwice + result.doneButNotPrintedOnce + result.unasked;
  if (wrong > 0 || result.done < 0.95 * JOBS) process.exitCode = 1;
} finally {
  await stack.stop();
}
