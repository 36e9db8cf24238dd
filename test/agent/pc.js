// An office PC: a home folder, and the agent's real command line run in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildAgent } from '../../agent/build.ts';

const root = mkdtempSync(join(tmpdir(), 'agent-'));
const children = new Set();
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
});

export function scratchFolder() {
  return mkdtempSync(join(root, 'folder-'));
}

let built;

/** The one-file build, alone in a folder. It also starts faster than the source does. */
export function agentFile() {
  built ??= buildAgent().then(async (text) => {
    const path = join(scratchFolder(), 'cloudpaper-agent.mjs');
    await writeFile(path, text);
    return path;
  });
  return built;
}

export async function makePc({ env, nodeArgs = [] } = {}) {
  const home = join(scratchFolder(), 'home');
  const cwd = scratchFolder();
  const file = await agentFile();

  function start(...args) {
    const child = spawn(process.execPath, [...nodeArgs, file, '--home', home, '--json', ...args], {
      cwd,
      env: { ...process.env, ...env },
    });
    children.add(child);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    const lines = () =>
      output.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    const ended = once(child, 'close').then(([status]) => {
      children.delete(child);
      return { status, lines: lines(), stderr: output.stderr };
    });
    function stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    }
    return { pid: child.pid, lines, log: () => output.stderr, ended, stop };
  }

  /** Runs a command that must succeed, and returns its JSON lines. */
  async function command(...args) {
    const { status, lines, stderr } = await start(...args).ended;
    if (status !== 0) throw new Error(stderr);
    return lines;
  }

  return { home, start, command };
}
