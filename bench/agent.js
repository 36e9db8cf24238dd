// The time from POST /jobs to the printer, and what 1,000 idle agents cost the API. Linux only.
// Usage: node bin/run.js bench/agent.js [latency|idle]
import { generateKeyPairSync } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Hub } from '../agent/hub.ts';
import { pack } from '../protocol/encoding.ts';
import { MAX_POLL_SECONDS } from '../protocol/jobs.ts';
import { publicKeyOf } from '../protocol/keys.ts';
import { PastedBundle } from '../protocol/pairing.ts';
import { Office } from '../test/agent/office.js';
import { scratchFolder } from '../test/agent/pc.js';
import { startCups } from '../test/support/cups.js';
import { makePdf } from '../test/support/files.js';
import { cpuMs, runBenchmarks, spread } from './measure.js';

const WARM_UP = 20;
const JOBS = 100;
const AGENTS = 1000;

/** Times jobs one by one, until a file with that ending appears in the folder. */
async function timeJobs(office, destination, folder, ending) {
  let arrived;
  const watcher = watch(
    folder,
    (_event, name) => name.endsWith(ending) && arrived(performance.now()),
  );
  const times = { answer: [], printer: [] };
  const { api, worker, temporal } = office.tenant.stack.instance.pids();
  const processes = Object.entries({ agent: office.agent.pid, api, worker, temporal });
  let cpuBefore;
  for (let count = 0; count < WARM_UP + JOBS; count++) {
    if (count === WARM_UP) cpuBefore = processes.map(([, pid]) => cpuMs(pid));
    const bytes = makePdf();
    const arrival = new Promise((resolve) => (arrived = resolve));
    const start = performance.now();
    const id = await office.print(destination, { bytes });
    times.answer.push(performance.now() - start);
    times.printer.push((await arrival) - start);
    await office.job(id);
    await sleep(200);
  }
  watcher.close();
  const cpu = processes.map(([name, pid], i) => `${name} ${(cpuMs(pid) - cpuBefore[i]) / JOBS} ms`);
  console.log(`${destination}, CPU for each job: ${cpu.join(', ')}`);
  for (const [name, values] of Object.entries(times)) {
    console.log(`${destination}, POST /jobs to the ${name}: ${spread(values.slice(WARM_UP))}`);
  }
}

async function latency(stack) {
  const cups = await startCups({ office: {} });
  const office = await Office.open(await stack.tenant({ plan: 'bulk' }));
  const folder = scratchFolder();
  await office.addPrinter('folder', '--folder', folder);
  await office.addPrinter('cupsd', '--ipp', cups.uri('office'));
  await timeJobs(office, 'folder', folder, '.pdf');
  await timeJobs(office, 'cupsd', join(cups.root, 'printed/office'), '.job');
  await office.agent.stop();
  await cups.stop();
}

async function pairByPaste(tenant, signal) {
  const { privateKey } = generateKeyPairSync('ed25519');
  const exp = Math.floor(Date.now() / 1000) + 600;
  const request = pack({ pub: publicKeyOf(privateKey), name: 'PC', os: 'bench', exp });
  const { body } = await tenant.post('/devices', { request, approved_by: 'bench' });
  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  return new Hub({ ...PastedBundle.parse(body.bundle), private_key }, signal);
}

async function idle(stack) {
  const tenant = await stack.tenant({ plan: 'bulk', limits: { max_devices: AGENTS } });
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const hubs = [];
  while (hubs.length < AGENTS) hubs.push(await pairByPaste(tenant, stop.signal));
  // A PC's first request announces that it is online, which is not what idling costs.
  for (const hub of hubs) await hub.request('POST', '/poll', { wait: 0 });
  let polls = 0;

  async function transactions() {
    const [{ count }] = await stack.hub.sql`
      select xact_commit + xact_rollback as count
      from pg_stat_database where datname = current_database()`;
    return Number(count);
  }

  async function observe(label, seconds) {
    const before = { transactions: await transactions(), polls };
    await sleep(seconds * 1000);
    const status = readFileSync(`/proc/${stack.instance.pids().api}/status`, 'utf8');
    const megabytes = (name) => Math.round(new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1] / 1024);
    console.log(
      `${label}, ${seconds} s: API ${megabytes('VmRSS')} MB (peak ${megabytes('VmHWM')}),`,
      `${polls - before.polls} polls, ${(await transactions()) - before.transactions} transactions`,
    );
  }

  async function pollForever(hub) {
    for (;;) {
      polls++;
      await hub.request('POST', '/poll', { wait: MAX_POLL_SECONDS });
    }
  }

  // PostgreSQL's counters run up to 10 seconds behind.
  await sleep(12_000);
  await observe('No agents', 20);
  for (const hub of hubs) {
    pollForever(hub).catch((error) => stop.signal.aborted || console.error(error.message));
    await sleep(5);
  }
  await sleep(12_000);
  await observe(`${AGENTS} agents, two rounds of polls`, 2 * MAX_POLL_SECONDS);
  stop.abort();
}

await runBenchmarks({ latency, idle });
