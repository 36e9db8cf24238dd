import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startRelay } from '../support/relay.js';
import { until } from '../support/wait.js';
import { openOffice } from './office.js';
import { scratchFolder } from './pc.js';

/**
 * A real agent with a folder printer, behind a proxy. `proxy.steps` lists the last path segment of
 * each request, and `proxy.intercept(step, forward)` replaces the forwarding.
 */
export async function createPrintFixture(t, stack) {
  const tenant = await stack.tenant({ plan: 'bulk' });
  const proxy = { steps: [], intercept: undefined };
  const relay = await startRelay(t, tenant.url, (request, forward) => {
    const step = request.path.split('/').at(-1);
    proxy.steps.push(step);
    return proxy.intercept ? proxy.intercept(step, () => forward(request)) : forward(request);
  });
  const office = await openOffice(t, tenant, { hub: `http://${relay.host}` });
  const outputDirectory = scratchFolder();
  await office.addPrinter('office', '--folder', outputDirectory);

  return {
    office,
    proxy,
    outputDirectory,
    listPrints: async () => (await readdir(outputDirectory)).filter((name) => /\.pdf$/.test(name)),
    waitForEmptyJournal: () =>
      until(async () => (await readdir(join(office.pc.home, 'journal'))).length === 0),

    /** Removes `outputDirectory`, and submits a job that waits for it to be created again. */
    async submitWaitingJob(fields) {
      await rm(outputDirectory, { recursive: true });
      const id = await office.print('office', fields);
      await office.job(id, ({ detail }) => detail.startsWith('Waiting for the printer'));
      return id;
    },
  };
}
