// One office's first day, in Chromium, with a real agent and a real webhook receiver.
import { readdir, readFile } from 'node:fs/promises';
import test from 'ava';
import sharp from 'sharp';
import { makePc, scratchFolder } from '../agent/pc.js';
import { makePdf } from '../support/files.js';
import { Receiver } from '../support/receiver.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { signInAs, useBrowser } from './browser.js';
import { Member, PASSWORD } from './member.js';

const stack = useStack(test);
const { inBrowser, newPage } = useBrowser(test);

const INBOX = '請求書';
const MARKUP = '<img src=x onerror=alert(1)>';

let tenant;
let page;
let receiver;

const dialog = () => page.getByRole('dialog');
const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
const link = (name, within = page) => within.getByRole('link', { name }).first().click();
const goTo = (name) => link(new RegExp(`^${name}`), page.getByRole('navigation'));
const see = (text, within = page) => within.getByText(text, { exact: true }).first().waitFor();
const input = (name) => page.getByRole('textbox', { name, exact: true });
const sample = (name) => readFile(new URL(`../../samples/${name}`, import.meta.url));

async function choose(row, choice) {
  await press(`Actions for ${row}`);
  await page.getByRole('menuitem', { name: choice }).click();
}

async function shownOnce(pattern) {
  const secret = await dialog().getByText(pattern).textContent();
  await press('I have copied it');
  return secret;
}

async function upload(name, buffer) {
  await goTo('Documents');
  await page.getByLabel('Into').selectOption(INBOX);
  await page.getByLabel('Files').setInputFiles({ name, buffer, mimeType: 'application/pdf' });
}

/** The middle of what is lit up on the page, in fractions of the page's image. */
async function litUp() {
  const mark = await page.locator('.sheet polygon').boundingBox();
  const image = await page.locator('.sheet img').boundingBox();
  return {
    x: (mark.x + mark.width / 2 - image.x) / image.width,
    y: (mark.y + mark.height / 2 - image.y) / image.height,
  };
}

test.afterEach((t) => t.deepEqual(page.faults, []));

inBrowser('the owner link leads to a dashboard with first steps', async (t) => {
  tenant = await stack.tenant({ limits: { retry_seconds: [] } });
  page = await newPage();
  const answer = await page.goto(tenant.ownerUrl);
  t.regex(answer.headers()['content-security-policy'], /default-src 'none'; script-src 'self';/);
  await page.getByLabel('Your name').fill('Owner');
  await page.getByLabel('Email address').fill('owner@example.com');
  await page.getByLabel('New password').fill(PASSWORD);
  await press('Save and sign in');
  await see('1 of 5 done');
});

inBrowser('the owner makes an inbox, a key and a connection', async (t) => {
  await goTo('Inboxes');
  await press('Add an inbox');
  await input('Name').fill(INBOX);
  await page.getByLabel('Accept from the API').check();
  await press('Save');
  await see(INBOX);

  await goTo('API keys');
  await press('New key');
  await input('Name').fill('Accounts');
  await press('Create');
  const key = await shownOnce(/^cpk_/);
  t.like((await tenant.get('/inboxes', { key })).inboxes[1], {
    name: INBOX,
    accept_api: true,
    ocr: { mode: 'text+tables+recognize' },
  });

  receiver = await new Receiver().listen(stack.hub.settings.webhookAllow);
  tenant.receivers.push(receiver);
  receiver.failWith(500);
  await goTo('Connections');
  await press('Add a connection');
  await input('Name').fill('Accounts');
  await input('URL').fill('not a URL');
  await press('Save');
  await dialog().getByRole('alert').waitFor();
  await input('URL').fill(receiver.url);
  await press('Save');
  receiver.secret = await shownOnce(/^whs_/);
});

let totalOnPage;

inBrowser('an uploaded invoice is read, and its fields and lines are corrected', async (t) => {
  await upload('invoice.pdf', await sample('invoice.pdf'));
  await link('invoice.pdf');
  t.is(await input('Total').inputValue(), '126,720');
  const id = page.url().split('/').at(-1);
  const first = await tenant.get(`/items/${id}/fields`);

  await input('Total').focus();
  totalOnPage = await litUp();
  const [x, y, width, height] = first.fields.total.box;
  const [read] = (await tenant.ocr(id)).pages;
  t.true(Math.abs(totalOnPage.x - (x + width / 2) / read.width) < 0.01);
  t.true(Math.abs(totalOnPage.y - (y + height / 2) / read.height) < 0.01);

  await input('Total').fill('１２６，７００円');
  // The question about unsaved corrections is dismissed, so the page stays.
  await goTo('Inboxes');
  t.regex(page.faults.pop(), /^confirm: Discard/);
  await press('Delete line 1');
  await press('Add a line');
  await page.keyboard.type('Delivery');
  await press('Save');
  await see('Corrected by a person');
  const corrected = await tenant.get(`/items/${id}/fields`);
  t.like(corrected, {
    revised_by: 'owner@example.com',
    needs_review: true,
    fields: { total: { value: 126_700 } },
  });
  t.deepEqual(corrected.line_items, [...first.line_items.slice(1), { description: 'Delivery' }]);
});

inBrowser('the review queue is worked through by keyboard', async (t) => {
  await goTo('Review');
  await page.locator('[data-doubt]:focus').waitFor();
  while ((await page.evaluate('document.activeElement.dataset.name')) !== 'total') {
    t.is(await page.locator('[data-confirm]:focus').count(), 0, 'the total is among the doubts');
    await page.keyboard.press('Enter');
  }
  await page.keyboard.type('126720');
  await page.keyboard.press('Control+Enter');
  await see('Nothing waits for review.');
  t.like((await tenant.get('/search')).items, [
    { recognition: { confirmed: true, amount: 126_720 } },
  ]);
});

inBrowser(
  'a page that was scanned on its side is shown upright, with its fields in place',
  async (t) => {
    await upload(
      'sideways.jpg',
      await sharp(await sample('invoice.jpg'))
        .rotate(90)
        .toBuffer(),
    );
    await link('sideways.jpg');
    await input('Total').focus();
    const { x, y } = await litUp();
    t.true(Math.hypot(x - totalOnPage.x, y - totalOnPage.y) < 0.03, `${x}, ${y}`);
  },
);

inBrowser("markup in a file's name and text shows as text, and a refusal says why", async (t) => {
  await upload('notes.pdf', Buffer.from('not a PDF'));
  await page.getByText(/^notes\.pdf: /).waitFor();

  await upload(`${MARKUP}.pdf`, makePdf({ text: `Hello ${MARKUP}` }));
  await page.getByRole('searchbox').fill('onerror');
  await page.getByRole('link', { name: 'invoice.pdf' }).waitFor({ state: 'hidden' });
  await link(`${MARKUP}.pdf`);
  await page.getByRole('tab', { name: 'Text' }).click();
  await see(`Hello ${MARKUP}`);
  t.is(await page.locator('h1').textContent(), `${MARKUP}.pdf`);
  t.is(await page.locator('img[src=x], iframe, embed, object').count(), 0);
});

inBrowser('a PC is paired by its code, and prints a test page and a PDF', async (t) => {
  const [pc, tray] = [await makePc(), scratchFolder()];
  const pairing = pc.start('pair', tenant.url, '--name', 'Front desk');
  await goTo('PCs');
  await press('Pair a PC');
  const download = page.waitForEvent('download');
  await link('Download the agent');
  t.regex(await readFile(await (await download).path(), 'utf8'), /^#!\/usr\/bin\/env node/);
  await page
    .getByLabel('The code that the PC shows')
    .fill((await until(() => pairing.lines()[0])).code);
  await press('Next');
  await see('Front desk', dialog());
  await press('Approve');
  t.is((await pairing.ended).status, 0);

  await pc.command('printer', 'add', 'laser', '--folder', tray);
  const agent = pc.start('run');
  t.teardown(() => agent.stop());
  await goTo('Destinations');
  await press('Add a destination');
  await input('Name').fill('office');
  await page.getByRole('combobox', { name: 'Printer' }).selectOption('laser (Front desk)');
  await page.getByLabel('Page limit per job').fill('２０');
  await press('Save');
  await see('20 pages');
  await choose('office', 'Test print');
  await press('Print');
  await see('Done', dialog());
  await press('Close', dialog());

  const buffer = makePdf();
  await goTo('Jobs');
  await press('Print a PDF');
  await dialog()
    .locator('[type=file]')
    .setInputFiles({ name: 'a.pdf', mimeType: 'application/pdf', buffer });
  await dialog().getByLabel('Destination').selectOption('office');
  await press('Print');
  await see('Done', dialog());
  await press('Close', dialog());
  const printed = await Promise.all(
    (await readdir(tray)).sort().map((name) => readFile(`${tray}/${name}`)),
  );
  t.deepEqual(
    printed.map((pdf) => pdf.equals(buffer)),
    [false, true],
  );
});

inBrowser('a failed delivery shows on the dashboard, and is resent', async (t) => {
  await goTo('Dashboard');
  await link('3 deliveries to “Accounts” failed.');
  await page.getByRole('button', { name: 'Document received' }).first().click();
  await see('HTTP 500', dialog());
  receiver.failWith(204);
  await press('Resend', dialog());
  await see('HTTP 204', dialog());
  await press('Close', dialog());
  const [failed, resent] = receiver.requests.slice(2);
  t.is(resent.body.delivery_id, failed.body.delivery_id);
  t.true(receiver.verifies(resent));
});

inBrowser('the kill switch asks first, then stops intake until it is resumed', async (t) => {
  await goTo('Dashboard');
  await press('Stop everything');
  t.false((await tenant.get('/tenant')).paused);
  await press('Stop');
  await see('All printing and intake is stopped.');
  t.is((await tenant.upload()).status, 423);
  await press('Resume');
  await page.getByRole('button', { name: 'Stop everything' }).waitFor();
  t.false((await tenant.get('/tenant')).paused);
});

inBrowser("the office's own document type picks out its field", async (t) => {
  await goTo('Document types');
  await press('Add a type');
  const field = dialog().getByRole('group', { name: 'Fields' });
  await input('Shown as').first().fill('Repair slip');
  await input('Name in the API').first().fill('repair');
  await input('Words that must all be there').fill('Ticket');
  await field.getByLabel('Shown as').fill('Ticket number');
  await field.getByLabel('Name in the API').fill('ticket');
  await field.getByLabel('Labels on the page').fill('Ticket、受付番号');
  await press('Save');
  await see('Repair slip');

  await upload('slip.pdf', makePdf({ text: 'Ticket: R-2041' }));
  await link('slip.pdf');
  t.is(await input('Ticket number').inputValue(), 'R-2041');
});

inBrowser('an invited viewer signs in, and is offered no changes', async (t) => {
  await goTo('Users');
  await press('Invite a user');
  await input('Email address').fill('viewer@example.com');
  await press('Make the invitation');
  await new Member(tenant, 'viewer@example.com').join(await shownOnce(/\/setup#/));

  await press('Owner');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await input('Email address').fill('viewer@example.com');
  await page.locator('[type=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await goTo('Connections');
  await see(new URL(receiver.url).host);
  t.is(await page.getByRole('main').getByRole('button').count(), 0);
  t.is(await page.getByRole('link', { name: 'API keys' }).count(), 0);
});

inBrowser('files past the limit per minute wait their turn, and stop no inbox', async (t) => {
  const office = await stack.tenant({ limits: { intake_items: [2, 200, 1000] } });
  page = await newPage();
  await signInAs(page, await Member.owner(office));
  await page.goto(`${office.url}/documents`);
  const file = (name) => ({ name, buffer: makePdf(), mimeType: 'application/pdf' });
  await page.getByLabel('Files').setInputFiles(['1.pdf', '2.pdf', '3.pdf'].map(file));
  await see('Waits for the limit per minute');
  t.like(await office.get('/inboxes'), { inboxes: [{ paused: false }] });
  await office.setLimits({ intake_items: [3, 200, 1000] });
  await page.getByRole('link', { name: '3.pdf' }).waitFor();
});
