// Mixed load under seeded faults, checked against its own ledger. Linux only, and it needs cupsd and
// libfaketime.
// Usage: node bin/run.js bench/faults.js [--cluster] [--units 5000] [--faults 50] [--seed 1]
//   [--outage SECONDS] [--log FILE]
// Run as root without --cluster, it also mounts a file system for the data folder and fills it.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runFaults } from './faults/run.js';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    cluster: { type: 'boolean' },
    units: text('5000'),
    faults: text('50'),
    seed: text('1'),
    outage: text('120'),
    log: text(),
  },
});

const started = Date.now();
const seconds = () => Math.round((Date.now() - started) / 1000);
const { wrong, log, ...figures } = await runFaults({
  cluster: values.cluster,
  ownDisk: !values.cluster && process.getuid() === 0,
  units: Number(values.units),
  faults: Number(values.faults),
  seed: Number(values.seed),
  temporalOutageMs: 1000 * values.outage,
  say: (line) => console.error(`${seconds()} s, ${line}`),
});
if (values.log) writeFileSync(values.log, log);
console.log({ ...figures, seconds: seconds() });
for (const [what, list] of Object.entries(wrong)) {
  console.log(`${what}: ${list.length} ${list.slice(0, 5).join(', ')}`);
  if (list.length > 0) process.exitCode = 1;
}
