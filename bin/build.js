// Builds dist/ as a mirror of the checkout, with each .ts compiled and other files copied, so that
// a path which works in one works in the other. Run it with `npm run build`.
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inProject, SETUP_STATE_DIRECTORY } from './setup/folders.js';
import { withLock } from './setup/lock.js';
import { runInstaller } from './setup/step.js';

const config = inProject('tsconfig.build.json');
/** @type {{include: string[]}} */
const { include: sources } = JSON.parse(readFileSync(config, 'utf8'));

/** @param {string} tool @param {string[]} args */
function runTool(tool, args) {
  return runInstaller(process.execPath, [inProject(`node_modules/${tool}`), ...args], {
    env: { ...process.env, NODE_ENV: 'production' },
    cure: 'dist/ is unchanged.',
  });
}

/** @param {string} outputDirectory */
async function buildInto(outputDirectory) {
  await runTool('typescript/bin/tsc', ['--project', config, '--outDir', outputDirectory]);
  for (const path of [...sources, 'samples', 'package.json', 'environment.yml']) {
    cpSync(inProject(path), join(outputDirectory, path), {
      recursive: true,
      filter: (source) => !source.endsWith('.ts'),
    });
  }
  const panelDirectory = join(outputDirectory, 'panel');
  await runTool('vite/bin/vite.js', ['build', inProject('panel'), '--outDir', panelDirectory]);
}

/** Builds in a staging directory, so that an interruption never leaves a partial dist/. */
async function replaceDist() {
  const staging = join(SETUP_STATE_DIRECTORY, 'build');
  const removeStaging = () => rmSync(staging, { recursive: true, force: true });
  removeStaging();
  try {
    await buildInto(join(staging, 'new'));
    if (existsSync(inProject('dist'))) renameSync(inProject('dist'), join(staging, 'old'));
    renameSync(join(staging, 'new'), inProject('dist'));
  } finally {
    removeStaging();
  }
}

mkdirSync(SETUP_STATE_DIRECTORY, { recursive: true });
await withLock(
  join(SETUP_STATE_DIRECTORY, 'build.lock'),
  replaceDist,
  'Waiting for another build…',
);
