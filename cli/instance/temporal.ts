import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { getProgramsDirectory } from '../../bin/setup/programs.js';
import type { DataFolder } from './data-folder.ts';
import { findBrowserBlockedAddress, freePort } from './ports.ts';
import type { Recipe } from './service.ts';
import { dropUnusedIndexes } from './temporal-indexes.ts';

// docs/architecture.md gives the effect of this tuning.
const PRAGMAS = ['journal_mode=WAL', 'synchronous=NORMAL', 'busy_timeout=2000'];
export const DYNAMIC_CONFIG = [
  'history.transferProcessorMaxPollRPS=500',
  'system.enableActivityEagerExecution=true',
  'matching.numTaskqueueReadPartitions=1',
  'matching.numTaskqueueWritePartitions=1',
  'matching.enableFairness=true',
];
// Only the development server reads its search attributes afresh for every call.
const CACHE_ATTRIBUTES = 'system.forceSearchAttributesCacheRefreshOnRead=false';

// The HTTP API cannot be turned off, and we do not use it. No Host header can match this.
const DENY_HTTP_API = 'frontend.httpAllowedHosts=["/"]';

const USUAL_UI_PORT = 8233;

/** `ui` is the proxy's port. The UI itself and the metrics check no Host, so browsers must not reach them. */
export async function allocateTemporalPorts() {
  // An address of its own, where the system has more than one, since the blocked ports are few.
  const uiUpstream = await findBrowserBlockedAddress([`127.0.0.${randomInt(2, 255)}`, '127.0.0.1']);
  if (!uiUpstream) {
    throw new Error(
      "Temporal's UI needs a port that browsers block, such as 10080 or 6665 to 6669, and all are in use. Stop another instance.",
    );
  }
  const metrics = await findBrowserBlockedAddress(['127.0.0.1']);
  // They are read-only counters, so this does not limit how many instances a machine can run.
  if (!metrics)
    console.error("No browser-blocked port is free: Temporal's metrics use a random port.");
  return {
    grpc: await freePort(),
    ui: await freePort(USUAL_UI_PORT),
    uiUpstream,
    metrics: metrics?.port ?? 0,
  };
}

/** The Temporal server and its UI, on loopback and a SQLite file in the data folder. */
export async function temporalRecipe(
  data: DataFolder,
  ports: Awaited<ReturnType<typeof allocateTemporalPorts>>,
): Promise<Recipe> {
  await setAsideOtherVersion(data);
  const logFile = data.file('temporal.log');
  const args = [
    ...['server', 'start-dev', '--ip', '127.0.0.1', '--log-level', 'error'],
    ...['--port', `${ports.grpc}`, '--metrics-port', `${ports.metrics}`],
    ...['--ui-ip', ports.uiUpstream.host, '--ui-port', `${ports.uiUpstream.port}`],
    ...['--db-filename', data.file('temporal.db')],
    ...PRAGMAS.flatMap((pragma) => ['--sqlite-pragma', pragma]),
    ...[...DYNAMIC_CONFIG, CACHE_ATTRIBUTES, DENY_HTTP_API].flatMap((value) => [
      '--dynamic-config-value',
      value,
    ]),
  ];
  const env = {
    PATH: process.env.PATH,
    HOME: data.path,
    GOGC: '400',
    // Its work goes through one SQLite connection, so further threads mostly wake each other.
    GOMAXPROCS: `${Math.ceil(availableParallelism() / 2)}`,
    GOMEMLIMIT: '768MiB',
  };
  return {
    name: 'temporal',
    logFile,
    tries: 3,
    startMs: 5 * 60_000,
    stopMs: 3000,
    async spawn() {
      await using log = await open(logFile, 'a', 0o600);
      const program = join(getProgramsDirectory(), 'temporal');
      return spawn(program, args, { env, detached: true, stdio: ['ignore', log.fd, log.fd] });
    },
    async isReady() {
      const url = `http://127.0.0.1:${ports.ui}/api/v1/namespaces/default`;
      const answer = await fetch(url, { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
      await answer?.body?.cancel();
      if (!answer?.ok) return false;
      dropUnusedIndexes(data.file('temporal.db'));
      return true;
    },
  };
}

/** Temporal does not migrate its file. With a new one, the reconciler restarts the open work. */
async function setAsideOtherVersion(data: DataFolder) {
  const version = await installedVersion();
  if (data.read<{ version: string }>('temporal.json')?.version === version) return;
  if (existsSync(data.file('temporal.db'))) {
    console.error("Temporal's version has changed. Its history is set aside as temporal.db.old.");
    // The file itself goes last, so that an interrupted move is finished by the next start.
    for (const suffix of ['-shm', '-wal', '']) {
      const [from, to] = [data.file(`temporal.db${suffix}`), data.file(`temporal.db.old${suffix}`)];
      await (existsSync(from) ? rename(from, to) : rm(to, { force: true }));
    }
  }
  data.write('temporal.json', { version });
}

/** From conda's record, which is quicker than running the program to ask. */
async function installedVersion() {
  const records = await readdir(join(getProgramsDirectory(), '../conda-meta'));
  return /^temporalio-cli-([^-]+)/m.exec(records.join('\n'))?.[1];
}
