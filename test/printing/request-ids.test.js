// The panel and the CLI print once when a response is lost or a button is clicked twice.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import { scratchFolder } from '../agent/pc.js';
import { signInAs, useBrowser } from '../panel/browser.js';
import { Member } from '../panel/member.js';
import { makePdf } from '../support/files.js';
import { cloudpaper } from '../support/instance.js';
import { tenantWithPc } from '../support/pc.js';
import { startRelay } from '../support/relay.js';
import { useStack } from '../support/stack.js';

const stack = useStack(test);
const { inBrowser, newPage } = useBrowser(test);

inBrowser('each print dialog makes one job, however often it is submitted', async (t) => {
  const { tenant } = await tenantWithPc(stack);
  const page = await newPage();
  await signInAs(page, await Member.owner(tenant));
  let dropResponse = false;
  const relay = await startRelay(t, tenant.url, async (request, forward) => {
    const headers = { ...request.headers, ...(request.headers.origin && { origin: tenant.url }) };
    const response = await forward({ ...request, headers });
    const isDropped = dropResponse && request.method === 'POST';
    return isDropped ? { status: 502, headers: {}, body: Buffer.alloc(0) } : response;
  });
  // Cookies ignore the port, so the session also holds at the relay.
  const origin = Object.assign(new URL(tenant.url), { port: relay.host.split(':')[1] }).origin;
  const dialog = page.getByRole('dialog');

  async function submitWithRetry(expectedJobCount) {
    const button = dialog.getByRole('button', { name: 'Print', exact: true });
    dropResponse = true;
    await button.click();
    await dialog.getByRole('alert').waitFor();
    dropResponse = false;
    await button.dblclick();
    await button.waitFor({ state: 'detached' });
    t.is((await tenant.get('/jobs')).jobs.length, expectedJobCount);
  }

  for (const expectedJobCount of [1, 2]) {
    await page.goto(`${origin}/destinations`);
    await page
      .getByRole('row', { name: /office/ })
      .getByRole('button')
      .click();
    await page.getByRole('menuitem', { name: 'Test print' }).click();
    await submitWithRetry(expectedJobCount);
  }

  await page.goto(`${origin}/jobs`);
  await page.getByRole('button', { name: 'Print a PDF' }).click();
  const file = { name: 'a.pdf', mimeType: 'application/pdf', buffer: makePdf() };
  await dialog.locator('[type=file]').setInputFiles(file);
  await dialog.getByLabel('Destination').selectOption('office');
  await submitWithRetry(3);
});

test('`print` makes one job across a retry, and across a second run with its batch id', async (t) => {
  const { tenant, pc } = await tenantWithPc(stack);
  let postCount = 0;
  const relay = await startRelay(t, tenant.url, async (request, forward) => {
    const response = await forward(request);
    if (request.method !== 'POST' || postCount++ > 0) return response;
    const { id } = JSON.parse(response.body);
    await pc.claim(id);
    await pc.report(id, 'done');
  });
  const path = join(scratchFolder(), 'invoice.pdf');
  await writeFile(path, makePdf());
  const env = { CLOUDPAPER_URL: `http://${relay.host}`, CLOUDPAPER_KEY: tenant.key };
  const args = ['print', path, '--destination', 'office', '--allow-repeat'];
  const { stderr } = await cloudpaper(args, { env });
  t.regex(stderr, /--batch \S+/);
  const [, batchId] = /--batch (\S+)/.exec(stderr);
  t.like(await cloudpaper([...args, '--batch', batchId], { env }), { code: 0 });
  t.is(postCount, 3);
  t.is((await tenant.get('/jobs')).jobs.length, 1);
});
