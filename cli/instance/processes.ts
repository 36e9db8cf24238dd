import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withLock } from '../../bin/setup/lock.js';
import type { DataFolder } from './data-folder.ts';

const FILE = 'processes.json';

/** A pid alone may belong to another process by now. Its start time tells. */
interface Identity {
  pid: number;
  started: string | undefined;
  /** The data directory that it runs on. A copy of the record must not claim it. */
  directory?: string;
}

function startOf(pid: number) {
  if (process.platform !== 'linux') {
    return (
      spawnSync('ps', ['-o', 'lstart=', '-p', `${pid}`], { encoding: 'utf8' }).stdout.trim() ||
      undefined
    );
  }
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return state === 'Z' ? undefined : `${boot} ${fields[18]}`;
  } catch {
    return undefined;
  }
}

const isAlive = ({ pid, started }: Identity) => started !== undefined && startOf(pid) === started;

export function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** The record, in the data folder, of the processes that use it. */
export class ProcessRecord {
  readonly #data: DataFolder;
  readonly #processes: Record<string, Identity> = {};

  private constructor(data: DataFolder) {
    this.#data = data;
  }

  static isInUse(data: DataFolder) {
    const { up } = readRecord(data);
    return up !== undefined && isAlive(up);
  }

  /** Whether `up` runs here and has written its settings, which it does before it starts the API. */
  static isServing(data: DataFolder) {
    return ProcessRecord.isInUse(data) && 'api' in readRecord(data);
  }

  /** Takes the data folder for this process, after ending what a killed instance left running. */
  static claim(data: DataFolder) {
    return withLock(data.file('starting.lock'), async () => {
      const { up, ...parts } = readRecord(data);
      // An instance whose launcher was killed is on its way out, so give it a moment.
      if (up && !(await endsWithin(up, 3000))) {
        throw new Error(`Cloud Paper is already running on ${data.path} (process ${up.pid}).`);
      }
      await Promise.all(Object.values(parts).map(endLeftover));
      const record = new ProcessRecord(data);
      record.add('up', process.pid);
      return record;
    });
  }

  add(name: string, pid: number) {
    this.#processes[name] = { pid, started: startOf(pid), directory: this.#data.getIdentity() };
    this.#data.write(FILE, this.#processes);
  }
}

function readRecord(data: DataFolder): Record<string, Identity> {
  const entries = Object.entries(data.read<Record<string, Identity>>(FILE) ?? {});
  return Object.fromEntries(
    entries.filter(([, { directory }]) => !directory || directory === data.getIdentity()),
  );
}

async function endLeftover(leftover: Identity) {
  for (const name of ['SIGINT', 'SIGKILL'] as const) {
    if (isAlive(leftover)) signal(leftover.pid, name);
    if (await endsWithin(leftover, 3000)) return;
  }
  throw new Error(`Process ${leftover.pid} of an earlier start does not stop.`);
}

async function endsWithin(identity: Identity, ms: number) {
  const deadline = Date.now() + ms;
  while (isAlive(identity)) {
    if (Date.now() > deadline) return false;
    await sleep(50);
  }
  return true;
}
