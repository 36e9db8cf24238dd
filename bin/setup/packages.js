import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from './cache.js';
import { writeCompletionMarker } from './completion-marker.js';
import { inProject, SETUP_STATE_DIRECTORY } from './folders.js';
import { withLock } from './lock.js';
import { runInstaller, step } from './step.js';

const STAMP = inProject('node_modules/.installed-lock');
const IN_PROGRESS_MARKER = join(SETUP_STATE_DIRECTORY, 'installing');

/** Installs a checkout's npm packages when they are missing or the lock file has changed. */
export async function providePackages() {
  const expectedStamp = sha256(await readFile(inProject('package-lock.json')));
  const isInstalled = async () => (await readFile(STAMP, 'utf8').catch(() => '')) === expectedStamp;
  if (await isInstalled()) return;

  await mkdir(SETUP_STATE_DIRECTORY, { recursive: true });
  await withLock(
    join(SETUP_STATE_DIRECTORY, 'packages.lock'),
    async () => {
      if (await isInstalled()) return;
      await rm(STAMP, { force: true });
      // npm does not repair a package that an interrupted install extracted in part.
      if (existsSync(IN_PROGRESS_MARKER)) {
        await rm(inProject('node_modules'), { recursive: true, force: true, maxRetries: 5 });
      }
      await writeFile(IN_PROGRESS_MARKER, '', { flush: true });
      await step('Installing npm packages', runNpmInstall);
      await writeCompletionMarker(STAMP, expectedStamp);
      await rm(IN_PROGRESS_MARKER);
    },
    'Waiting for another process to install the npm packages…',
  );
}

function runNpmInstall() {
  // When npm itself runs this, as in `npm pack --dry-run`, its options come along in the environment.
  const inherited = ['--no-global', '--no-dry-run'];
  const args = ['install', '--no-save', '--include=dev', '--ignore-scripts', ...inherited];
  return runInstaller('npm', args, {
    cwd: inProject(''),
    cure: 'Check that the npm registry can be reached and that this folder is writable, then run the command again.',
  });
}
