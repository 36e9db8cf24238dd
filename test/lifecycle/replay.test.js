import { readdirSync, readFileSync } from 'node:fs';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import test from 'ava';
import { bundleWorkflows } from '../../worker/bundle.ts';

const FOLDER = new URL('../histories/', import.meta.url);
const historyIn = (name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));

Runtime.install({
  shutdownSignals: [],
  logger: new DefaultLogger('ERROR'),
  telemetryOptions: { logging: { forward: {}, filter: 'off' } },
});
const workflowBundle = { code: await bundleWorkflows() };

async function failuresOf(histories) {
  const failures = [];
  for await (const { workflowId, error } of Worker.runReplayHistories(
    { workflowBundle },
    histories,
  )) {
    if (error) failures.push(`${workflowId}: ${error.name}`);
  }
  return failures;
}

test.serial("every recorded history replays on today's workflows", async (t) => {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
  t.true(names.length > 10);
  t.deepEqual(
    await failuresOf(names.map((name) => ({ workflowId: name, history: historyIn(name) }))),
    [],
  );
});

test.serial('a history with another step does not', async (t) => {
  const history = JSON.parse(
    JSON.stringify(historyIn('item-acked.json')).replaceAll('storePreview', 'other'),
  );
  t.deepEqual(await failuresOf([{ workflowId: 'changed', history }]), [
    'changed: DeterminismViolationError',
  ]);
});
