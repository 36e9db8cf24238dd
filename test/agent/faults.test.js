import test from 'ava';
import { hasCups } from '../support/cups.js';
import { useStack } from '../support/stack.js';
import { printThroughFaults } from './faults.js';
import { testWith } from './tools.js';

const stack = useStack(test, {});

// bench/agent-faults.js is the long form.
testWith('cups', hasCups)('nothing prints twice when agent and server are killed', async (t) => {
  const victims = ['nobody', 'nobody', 'agent', 'agent', 'agent', 'agent', 'agent', 'api'];
  const result = await printThroughFaults(stack, { jobs: 24, victims, seed: 1 });
  t.like(result, { printedTwice: 0, doneButNotPrintedOnce: 0, unasked: 0 });
  t.true(result.done >= 23, result.notDone.join('\n'));
  t.true(result.kills.agent > 0 && result.kills.api > 0);
});
