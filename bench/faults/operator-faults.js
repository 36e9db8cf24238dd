// Faults that an operator causes: going back to an earlier state, and a wrong clock.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR } from '../../core/time.ts';
import { cloudpaper } from '../../test/support/instance.js';
import { childrenOf } from '../measure.js';
import { signal } from './faults.js';

const QUEUED_JOB_COUNT = 2;

async function runCommand(...args) {
  const { code, stderr } = await cloudpaper(args);
  if (code !== 0) throw new Error(stderr);
}

/**
 * Takes a snapshot while jobs are queued, lets them print, and then returns to the snapshot.
 * Clients wait meanwhile, since what is accepted after a snapshot is not in it.
 */
function createRollbackFault(takeSnapshot, applySnapshot) {
  return ({ site: { instance, stack }, load }) =>
    load.withClientsPaused(async () => {
      using directory = mkdtempDisposableSync(join(tmpdir(), 'cloudpaper-snapshot-'));
      const snapshot = join(directory.path, 'snapshot');
      const jobIds = [];
      signal(load.office.agent.pid, 'SIGSTOP');
      try {
        while (jobIds.length < QUEUED_JOB_COUNT) jobIds.push(await load.print());
        await takeSnapshot(instance, snapshot);
      } finally {
        signal(load.office.agent.pid, 'SIGCONT');
      }
      const jobs = await Promise.all(jobIds.map((id) => load.office.job(id)));

      await instance.stop();
      const earlierDeliveryIds = load.listDeliveryIds();
      for (const name of readdirSync(instance.data)) {
        rmSync(join(instance.data, name), { recursive: true });
      }
      await applySnapshot(instance, snapshot);
      await stack.restart();
      await load.reconcileAfterRollback(earlierDeliveryIds);
      return jobs.filter(({ state }) => state === 'done').length;
    });
}

/** As a file system's snapshot does: every file as of one moment. */
function copyDataDirectory(instance, target) {
  const pids = Object.values(instance.pids());
  for (const pid of pids) signal(pid, 'SIGSTOP');
  const backendPids = childrenOf(instance.pids().postgres);
  for (const pid of backendPids) signal(pid, 'SIGSTOP');
  try {
    execFileSync('cp', ['-a', instance.data, target]);
  } finally {
    for (const pid of [...backendPids, ...pids]) signal(pid, 'SIGCONT');
  }
}

export const ROLLBACK_FAULTS = {
  'restore a backup': createRollbackFault(
    ({ data }, file) => runCommand('backup', file, '--data', data),
    ({ data }, file) => runCommand('restore', file, '--data', data),
  ),
  'roll back the data directory': createRollbackFault(copyDataDirectory, ({ data }, copy) =>
    execFileSync('cp', ['-a', `${copy}/.`, data]),
  ),
};

export const CLOCK_FAULTS = {
  async "the database's clock runs 9 hours fast"({ site, load, outageMs }) {
    const acceptedBefore = load.accepted;
    site.clock.setOffset(9 * HOUR);
    try {
      await load.print();
      await load.uploadScan();
      await sleep(outageMs);
    } finally {
      site.clock.setOffset(0);
    }
    return load.accepted - acceptedBefore;
  },
};
