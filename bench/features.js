// Every feature through the API, the command line, the agent and the panel, at a usual size and at
// ten times that. It needs Chromium for the panel.
// Usage: node bin/run.js bench/features.js [api|commands|agent|panel]...
import { Stack } from '../test/support/stack.js';
import { agent, api, commands, panel } from './features/doors.js';
import { furnish } from './features/office.js';
import { percentile, timed } from './measure.js';

const RUNS = 5;
const ENOUGH_MS = 3000;

const doors = Object.entries({ api, commands, agent, panel }).filter(
  ([name]) => process.argv.length === 2 || process.argv.includes(name),
);
const rows = new Map();

/** The median of five runs, or of as many as begin within three seconds. `prepare` is not timed. */
async function time(label, work, prepare) {
  const times = [];
  for (let spent = 0; times.length < RUNS && spent < ENOUGH_MS; spent += times.at(-1)) {
    const prepared = await prepare?.();
    times.push(await timed(() => work(prepared)));
  }
  const median = Math.round(percentile(times, 0.5));
  rows.set(label, [...(rows.get(label) ?? []), median]);
  console.error(`${label}: ${median} ms`);
}

for (const scale of [1, 10]) {
  const stack = await new Stack().start({ CLOUDPAPER_LOG_LEVEL: 'warn' });
  try {
    const office = await furnish(stack, scale);
    for (const [, door] of doors) await door(office, time);
  } finally {
    await stack.stop();
  }
}
console.log('| Feature | Usual, ms | Ten times, ms |\n| --- | ---: | ---: |');
for (const [label, times] of rows) console.log(`| ${[label, ...times].join(' | ')} |`);
