import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { cacheFolder, inProject, isCheckout } from './folders.js';
import { providePackages } from './packages.js';
import { ensureProgramsInstalled, getProgramsDirectory } from './programs.js';
import { configureProxy } from './proxy.js';

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** @param {NodeJS.Signals} signal */
const exitCodeOf = (signal) => 128 + constants.signals[signal];

/**
 * Provides the programs and packages, then runs `command` with them on PATH and exits as it does.
 * @param {string} command
 * @param {string[]} args
 * @param {{needsOnlyNode?: boolean}} options
 */
export async function launch(command, args, { needsOnlyNode = false } = {}) {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let child = undefined;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => (child ? child.kill(signal) : process.exit(exitCodeOf(signal))));
  }
  try {
    configureProxy(args);
    await provide(needsOnlyNode);
  } catch (error) {
    console.error(`Set-up failed. ${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
  // The channel closes when this process is killed, which tells the command to stop too.
  child = spawn(command, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  child.on('exit', (code, signal) => process.exit(signal ? exitCodeOf(signal) : code));
}

/** @param {boolean} needsOnlyNode */
async function provide(needsOnlyNode) {
  if (!needsOnlyNode) await ensureProgramsInstalled();
  const { env } = process;
  env.PATH = [
    ...(needsOnlyNode ? [] : [getProgramsDirectory()]),
    inProject('node_modules/.bin'),
    // So that npm and every `#!/usr/bin/env node` script run on this Node.
    dirname(process.execPath),
    env.PATH,
  ].join(delimiter);
  env.NODE_COMPILE_CACHE ??= join(cacheFolder(), 'compiled');
  if (isCheckout) await providePackages();
}
