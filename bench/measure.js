// What the server benchmarks share. Process figures come from /proc, so they need Linux.
import { readFileSync } from 'node:fs';
import { Stack } from '../test/support/stack.js';
import { until } from '../test/support/wait.js';

export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function spread(values) {
  const at = (share) => percentile(values, share).toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, p99 ${at(0.99)} ms`;
}

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The times of `count` runs, one after another. */
export async function timesOf(count, work) {
  const times = [];
  for (let i = 0; i < count; i++) times.push(await timed(() => work(i)));
  return times;
}

/** Runs `work` for 0 to `count` - 1, `callers` at a time. */
export async function inParallel(count, callers, work) {
  let next = 0;
  const caller = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: callers }, caller));
}

function family(pid) {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
      .split(' ')
      .filter(Boolean);
    return [pid, ...children.flatMap(family)];
  } catch {
    return [];
  }
}

export const childrenOf = (pid) => family(pid).slice(1).map(Number);

function sumOver(pids, file, valueOf) {
  return pids.reduce((sum, pid) => {
    try {
      return sum + valueOf(readFileSync(`/proc/${pid}/${file}`, 'utf8'));
    } catch {
      return sum;
    }
  }, 0);
}

/** User and system time so far, of a process with all its children, living or ended. */
export function cpuMs(pid) {
  const ticks = (stat) =>
    stat
      .split(') ')[1]
      .split(' ')
      .slice(11, 15)
      .reduce((a, b) => a + Number(b), 0);
  return 10 * sumOver(family(pid), 'stat', ticks);
}

/** Resident memory of the process alone. */
export function memoryMb(pid) {
  return Math.round(
    sumOver([pid], 'status', (text) => Number(/VmRSS:\s+(\d+)/.exec(text)[1])) / 1024,
  );
}

/** Runs `work`, and describes the CPU time that each part of the instance spent on each of `count` things. */
export async function cpuPer(stack, count, work) {
  const parts = Object.entries(stack.instance.pids()).filter(([name]) => name !== 'up');
  const before = parts.map(([, pid]) => cpuMs(pid));
  await work();
  return parts
    .map(([name, pid], i) => `${name} ${((cpuMs(pid) - before[i]) / count).toFixed(1)}`)
    .join(', ');
}

/** Waits until every document is prepared and every webhook delivered. */
export function idle({ hub }) {
  const open = () => hub.sql`
    select from outbox union all select from items where not prepared
    union all select from deliveries where state <> 'delivered' limit 1`;
  return until(async () => (await open()).length === 0, { seconds: 1800, everyMs: 100 });
}

/** Runs the benchmarks that the command line names, or all, each on a new instance. */
export async function runBenchmarks(benchmarks) {
  const chosen = process.argv.slice(2).filter((arg) => arg in benchmarks);
  for (const name of chosen.length > 0 ? chosen : Object.keys(benchmarks)) {
    console.log(`\n## ${name}`);
    const stack = await new Stack().start({ CLOUDPAPER_LOG_LEVEL: 'warn' });
    try {
      await benchmarks[name](stack);
    } finally {
      await stack.stop();
    }
  }
}
