import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Builds } from '../api/builds.ts';
import { cached } from '../bin/setup/cache.js';
import { inProject } from '../bin/setup/folders.js';
import { runInstaller } from '../bin/setup/step.js';

const SOURCES = join(import.meta.dirname, '../panel');

/** Each loads what it needs when it is first called, so none slows a start. */
export const builds: Builds = {
  panel: providePanel,

  async agent() {
    const { buildAgent } = await import('../agent/build.ts');
    return buildAgent();
  },

  async testPage(kind, paper) {
    const { Paper } = await import('../agent/printers/paper.ts');
    const { testPage } = await import('../agent/printers/test-page.ts');
    return testPage(kind, Paper.safeParse(paper).data);
  },
};

/** A checkout builds the panel whenever its sources are new to the cache. */
async function providePanel() {
  // Compiled code comes with the panel already built, in the place of its sources.
  if (extname(import.meta.filename) === '.js') return SOURCES;

  return cached('panel', await panelSources(), async (folder) => {
    // In a child, so that the API neither stalls nor keeps the bundler's memory.
    const vite = inProject('node_modules/vite/bin/vite.js');
    await runInstaller(process.execPath, [vite, 'build', SOURCES, '--outDir', folder], {
      env: { ...process.env, NODE_ENV: 'production' },
      cure: 'The panel was not built.',
    });
  });
}

async function panelSources() {
  const entries = await readdir(SOURCES, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  paths.push(inProject('package-lock.json'));
  return (await Promise.all(paths.map((path) => readFile(path, 'utf8')))).join('\0');
}
