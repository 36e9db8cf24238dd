import test from 'ava';
import { loadCases, loadExpectedResults, runCase } from './pinned-output.js';

const MAX_REPORTED_DIFFERENCES = 20;

const cases = loadCases();
const expectedResults = loadExpectedResults();

function listDifferences(testCase) {
  const expected = expectedResults.get(testCase.id) ?? new Map();
  const actual = runCase(testCase);
  return [...new Set([...expected.keys(), ...actual.keys()])]
    .filter((path) => expected.get(path) !== actual.get(path))
    .map((path) =>
      [
        `${testCase.id}: ${path}`,
        `  expected ${expected.get(path) ?? '(absent)'}`,
        `  actual   ${actual.get(path) ?? '(absent)'}`,
      ].join('\n'),
    );
}

test('cases and expected results have the same IDs', (t) => {
  t.deepEqual(cases.map(({ id }) => id).sort(), [...expectedResults.keys()].sort());
});

for (const [group, groupCases] of Map.groupBy(cases, ({ group }) => group)) {
  test(`extraction returns the expected results for ${group}`, (t) => {
    const differences = groupCases.flatMap(listDifferences);
    if (differences.length === 0) return t.pass();
    t.fail(
      [
        `Values that differ from expected/${group}.txt: ${differences.length}`,
        ...differences.slice(0, MAX_REPORTED_DIFFERENCES),
        'If the change is intended, run: node bin/run.js bench/pinned-output.js expected',
      ].join('\n'),
    );
  });
}
