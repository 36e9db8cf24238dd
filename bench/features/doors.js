// What is timed through each door. Every step checks its answer, so that no refusal passes for speed.
/* global document, history */
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Office } from '../../test/agent/office.js';
import { scratchFolder } from '../../test/agent/pc.js';
import { launchChromium, signInAs } from '../../test/panel/browser.js';
import { makePdf } from '../../test/support/files.js';
import { cloudpaper } from '../../test/support/instance.js';
import { until } from '../../test/support/wait.js';
import { idle } from '../measure.js';
import { several } from './office.js';

const KEEN = { everyMs: 5 };

const LISTS = {
  'items, history and the feed': ['/inboxes/inbox/items', '/history', '/feed'],
  'jobs, deliveries, calls and events': ['/jobs', '/deliveries', '/calls', '/events'],
  'the settings': [
    ...['/tenant', '/budgets', '/inboxes', '/devices'],
    ...['/printers', '/destinations', '/document-types'],
  ],
};

async function ok(request) {
  const answer = await request;
  if (answer.status >= 300) throw new Error(`${answer.status}: ${answer.bytes}`);
  return answer.body;
}

async function saved(contents, folder = scratchFolder()) {
  const paths = contents.map((_, index) => join(folder, `${performance.now()}-${index}.pdf`));
  await Promise.all(paths.map((path, index) => writeFile(path, contents[index])));
  return paths;
}

export async function api({ stack, scale, tenant, receiver, pc, files, invoice }, time) {
  const call = (method, path, json) => ok(tenant.api(method, path, { json }));
  const get = (path) => () => call('GET', path);
  const whenIdle = (make) => () => idle(stack).then(make);
  const upload = (bytes) => tenant.newItem(bytes);
  async function read(bytes) {
    const { ocr } = await ok(tenant.upload(bytes, { inbox: 'reading', query: '?wait=120' }));
    if (ocr.status !== 'done') throw new Error(`The reading ended as ${ocr.status}`);
  }

  await time('API: upload an invoice', upload, whenIdle(files.invoice));
  await time('API: upload a photo', upload, whenIdle(files.photo));
  await time(
    'API: upload files, until the last webhook',
    async (pdfs) => {
      const { item_id } = (await ok(tenant.upload(pdfs))).items.at(-1);
      await receiver.event('item.received', { item_id });
    },
    whenIdle(() => several(scale, () => makePdf())),
  );
  await time('API: upload and read an invoice', read, whenIdle(files.invoice));
  await time('API: upload and read a scan', read, whenIdle(files.scan));
  await time('API: submit a print job', (file) => pc.newJob({ file }), whenIdle(files.invoice));
  await idle(stack);

  const item = `/items/${invoice}`;
  await time('API: download', get(`${item}/file`));
  await time('API: text', get(`${item}/ocr`));
  await time('API: tables as CSV', get(`${item}/ocr/tables.csv`));
  await time('API: searchable PDF', get(`${item}/ocr/searchable.pdf`));
  await time('API: get and correct fields', async () => {
    const { revision } = await call('GET', `${item}/fields`);
    await call('PATCH', `${item}/fields`, { revision, fields: { total: `${1000 + revision}` } });
  });
  await time('API: search', get('/search?q=請求'));
  await time('API: search as CSV', get('/search.csv'));
  for (const [name, paths] of Object.entries(LISTS)) {
    await time(`API: list ${name}`, async () => {
      for (const path of paths) await call('GET', path);
    });
  }
  await time(
    'API: ack',
    (id) => ok(tenant.ack(id)),
    () => tenant.newItem(),
  );
  await time(
    'API: delete from history',
    (id) => call('DELETE', `/history/${id}`),
    () => tenant.newArchivedItem(),
  );
  await time(
    'API: cancel a job',
    (id) => call('POST', `/jobs/${id}/cancel`, {}),
    () => pc.newJob(),
  );
  await time('API: pause and resume the tenant', async () => {
    for (const action of ['pause', 'resume']) await call('POST', `/${action}`, {});
  });
}

export async function commands({ stack, scale, tenant, files }, time) {
  const env = { CLOUDPAPER_URL: tenant.url, CLOUDPAPER_KEY: tenant.key };
  async function run(...args) {
    const { code, stdout, stderr } = await cloudpaper([...args, '--data', stack.data], { env });
    if (code !== 0) throw new Error(stdout + stderr);
  }
  const batch = () => idle(stack).then(() => saved(several(10 * scale, () => makePdf())));
  const one = (make) => async () => saved([await make()]);

  await time('Command: `check` files', (paths) => run('check', ...paths), batch);
  await time('Command: `upload` files', (paths) => run('upload', ...paths), batch);
  await idle(stack);
  await time('Command: `read` an invoice', (paths) => run('read', ...paths), one(files.invoice));
  await time('Command: `read` a scan', (paths) => run('read', ...paths), one(files.scan));
  await time('Command: `tenant list`', () => run('tenant', 'list'));
  await time('Command: `backup`', () => run('backup', join(scratchFolder(), 'backup.tar')));
}

export async function agent({ stack, scale, tenant, receiver, files }, time) {
  const office = await Office.open(tenant);
  const printed = scratchFolder();
  await office.addPrinter('folder', '--folder', printed);
  const count = async () => (await readdir(printed)).filter((name) => name.endsWith('.pdf')).length;
  const watched = await office.addFolder('--settle', '0');
  const env = { CLOUDPAPER_URL: tenant.url, CLOUDPAPER_KEY: tenant.key };
  const batch = () => idle(stack).then(() => several(10 * scale, () => makePdf()));

  await time(
    'Agent: print an invoice',
    async (before) => {
      await office.print('folder', { bytes: files.invoice() });
      await until(async () => (await count()) > before, KEEN);
    },
    count,
  );
  await time(
    'Agent: `print` files, until all are done',
    async (paths) => {
      const args = ['print', '--destination', 'folder', ...paths];
      const { code, stdout, stderr } = await cloudpaper(args, { env });
      if (code !== 0) throw new Error(stdout + stderr);
    },
    () => batch().then(saved),
  );
  await time(
    'Agent: files in a folder, until the last webhook',
    async (pdfs) => {
      const wanted = receiver.requests.length + pdfs.length;
      await saved(pdfs, watched);
      await until(() => receiver.requests.length >= wanted, KEEN);
    },
    batch,
  );
  await office.agent.stop();
}

export async function panel({ stack, tenant, owner, invoice, files }, time) {
  await idle(stack);
  await using browser = await launchChromium();
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const settled = () =>
    page.waitForFunction(
      () =>
        document.querySelector('h1') &&
        !document.querySelector('[aria-busy=true]') &&
        [...document.images].every((image) => image.complete || image.loading === 'lazy'),
    );
  async function open(path) {
    await page.goto(tenant.url + path);
    await settled();
    if (await page.locator('[role=alert]').count()) throw new Error(`${path} shows an error`);
  }

  await time('Panel: sign in', () => ok(owner.signIn()));
  await signInAs(page, owner);
  await time('Panel: load the dashboard', () => open('/'));
  const paths = await page.locator('nav a').evaluateAll((links) => links.map((a) => a.pathname));
  await time(
    'Panel: go through every screen',
    async () => {
      for (const path of paths.toReversed()) {
        await page.evaluate((to) => history.pushState(null, '', to), path);
        await settled();
      }
    },
    () => open('/account'),
  );
  await time('Panel: load a document', () => open(`/documents/${invoice}`));
  await time(
    'Panel: a first thumbnail',
    (id) => ok(owner.call('GET', `/items/${id}/thumbnail`)),
    () => tenant.newItem(files.invoice()),
  );
}
