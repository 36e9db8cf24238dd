import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getCacheEntryPath } from './cache.js';
import { provideEnvironment } from './conda.js';
import { inProject } from './folders.js';

const CACHE_ENTRY_NAME = 'programs';
const ENVIRONMENT_FILE = inProject('environment.yml');

/** The `bin` directory of the conda environment that holds PostgreSQL, Temporal and qpdf. */
export function getProgramsDirectory() {
  return join(getCacheEntryPath(CACHE_ENTRY_NAME, readFileSync(ENVIRONMENT_FILE, 'utf8')), 'bin');
}

export async function ensureProgramsInstalled() {
  if (process.platform === 'win32') {
    throw new Error('On Windows, run the server under WSL 2. The PC agent runs on Windows itself.');
  }
  await provideEnvironment(CACHE_ENTRY_NAME, ENVIRONMENT_FILE, 'PostgreSQL, Temporal and qpdf');
}
