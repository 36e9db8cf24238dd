import { execFile } from 'node:child_process';

export interface Finished {
  /** The exit status, or null if the program ran past its time and was ended. */
  status: number | null;
  stdout: string;
  stderr: string;
}

interface Options {
  timeoutMs?: number;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

/** Runs one of the system's programs, with no shell. Throws only if it cannot be started. */
export function runProgram(program: string, args: string[], options: Options = {}) {
  const { timeoutMs: timeout = 30_000, env, cwd } = options;
  const settings = { timeout, env, cwd, killSignal: 'SIGKILL' as const, windowsHide: true };
  return new Promise<Finished>((resolve, reject) => {
    const child = execFile(program, args, settings, (cause, stdout, stderr) => {
      if (child.pid) resolve({ status: child.exitCode, stdout, stderr });
      else reject(new Error(`Cannot run ${program}. Is it installed?`, { cause }));
    });
    child.stdin?.end();
  });
}

/** What a program printed, provided that it succeeded. */
export async function outputOf(program: string, args: string[], options?: Options) {
  const { status, stdout, stderr } = await runProgram(program, args, options);
  if (status === 0) return stdout;
  const cause = status === null ? 'it took too long' : stderr.trim() || `exit status ${status}`;
  throw new Error(`${program} failed: ${cause}`);
}
