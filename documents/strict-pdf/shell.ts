import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { fstatSync, ftruncateSync, openSync, readSync, unlinkSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { HostError, throwIfHostFailed } from '../internal-errors.ts';

const MAX_OUTPUT_BYTES = 400 * 1024 * 1024;
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;
/** The shell adds this to the number of the signal that ended a program. */
const SIGNAL_STATUS_BASE = 128;

export interface Run {
  status: number;
  stdout: Buffer;
  stderr: string;
}

/**
 * Runs programs, one at a time, from a shell that stays. Forking a Node process of this size costs
 * more than qpdf needs for a small file. The shell ends with our process group.
 */
export class Shell {
  // qpdf flushes each line to a pipe, which takes three times as long as writing a named file.
  readonly #output = anonymousFile();
  readonly #shell = spawn('/bin/sh', [], { stdio: ['pipe', 'pipe', 'ignore', this.#output] });
  /** Ends each run's messages. They may quote the file, which cannot know this. */
  readonly #mark = randomUUID();
  #stderr = '';
  #onExit?: (status: number) => void;

  constructor() {
    // Uncaught, so that the task in hand fails and the pool replaces this process.
    this.#shell.on('exit', () => {
      throw new HostError('EKILLED', 'The shell that runs qpdf has exited');
    });
    this.#shell.stdin!.write(`ulimit -c 0; ulimit -f ${MAX_OUTPUT_BYTES / 512}\n`);
    const ending = new RegExp(`${this.#mark} (\\d+)\n$`);
    let tail = '';
    this.#shell.stdout!.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr += text;
      tail = (tail + text).slice(-50);
      const status = ending.exec(tail)?.[1];
      if (status) this.#onExit?.(Number(status));
    });
  }

  /** A program whose output passes the limit is ended by a signal, which its status shows. */
  async run(program: string, args: string[]): Promise<Run> {
    const command = [program, ...args].map(quoted).join(' ');
    this.#shell.stdin!.write(`${command} </dev/null 2>&1 >&3; echo ${this.#mark} $?\n`);
    const status = await new Promise<number>((resolve) => (this.#onExit = resolve));

    const stderr = this.#stderr.slice(0, this.#stderr.lastIndexOf(this.#mark));
    this.#stderr = '';
    const stdout = Buffer.allocUnsafe(fstatSync(this.#output).size);
    const length = readSync(this.#output, stdout, { position: 0 });
    ftruncateSync(this.#output);
    if (status === NOT_FOUND) throw new HostError('ENOENT', `${program} ENOENT`);
    if (status === NOT_EXECUTABLE) throw new HostError('EACCES', `${program} EACCES`);
    if (status !== 0) throwIfHostFailed(program, { signal: getSignalName(status), stderr });
    return { status, stdout: stdout.subarray(0, length), stderr };
  }
}

function getSignalName(status: number) {
  const signals = Object.entries(constants.signals);
  return signals.find(([, number]) => number === status - SIGNAL_STATUS_BASE)?.[0];
}

function quoted(word: string) {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

/** It has no name, so nothing of the document stays behind even if this process is killed. */
function anonymousFile() {
  const path = join(tmpdir(), `cloudpaper-${randomUUID()}`);
  const file = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return file;
}
