import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';

const FOLDER = join(import.meta.dirname, '../workflows');

/** Everything that decides the bundle's content, as a key to cache it under. */
export async function workflowSources() {
  const sdk = createRequire(import.meta.url)('@temporalio/worker/package.json') as {
    version: string;
  };
  const names = (await readdir(FOLDER)).sort();
  const sources = await Promise.all(names.map((name) => readFile(join(FOLDER, name), 'utf8')));
  return [sdk.version, bundleWorkflows.toString(), ...sources].join('\0');
}

export async function bundleWorkflows() {
  const workflowsPath = join(FOLDER, `index${extname(import.meta.filename)}`);
  const { code } = await bundleWorkflowCode({
    workflowsPath,
    // Loaded once, not for each workflow, so these modules must keep no state at their top level.
    preloadModules: [workflowsPath],
    logger: new DefaultLogger('ERROR'),
  });
  return code;
}
