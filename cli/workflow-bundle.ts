import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cached } from '../bin/setup/cache.js';
import { bundleWorkflows, workflowSources } from '../worker/bundle.ts';

export async function provideWorkflowBundle() {
  const folder = await cached('workflows', await workflowSources(), async (folder) => {
    await mkdir(folder);
    await writeFile(join(folder, 'bundle.js'), await bundleWorkflows());
  });
  return readFile(join(folder, 'bundle.js'), 'utf8');
}
