import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const hasProcTree = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);

/** The resident memory of a process group's leader and what it has started, in MiB. */
export async function groupMemoryMb(leader: number): Promise<number> {
  const kilobytes = hasProcTree ? treeKilobytes(leader) : await groupKilobytes(leader);
  return kilobytes / 1024;
}

function treeKilobytes(pid: number): number {
  try {
    const own = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1').match(/\d+/g);
    return sum([Number(own ?? 0), ...(children ?? []).map(Number).map(treeKilobytes)]);
  } catch {
    // The process has just ended.
    return 0;
  }
}

async function groupKilobytes(leader: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pgid=', '-o', 'rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return sum(rows.filter(([group]) => group === leader).map(([, resident = 0]) => resident));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
