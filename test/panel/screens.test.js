// Every screen, checked by axe. With PANEL_SCREENSHOTS=folder it also saves a picture of each, in
// both languages at both widths.
/* global document, history */
import { join } from 'node:path';
import test from 'ava';
import { useStack } from '../support/stack.js';
import { seriousFindings, signInAs, useBrowser } from './browser.js';
import { busyOffice } from './office.js';

const stack = useStack(test);
const { inBrowser, newPage } = useBrowser(test);

const FOLDER = process.env.PANEL_SCREENSHOTS;

const DEVICES = {
  desktop: { viewport: { width: 1366, height: 860 } },
  phone: { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true },
};

const VIEWS = ['ja desktop', 'en phone', ...(FOLDER ? ['en desktop', 'ja phone'] : [])];

const hasSettled = () =>
  !document.querySelector('[aria-busy=true]') && document.getAnimations().length === 0;

let office;

for (const view of VIEWS) {
  const [language, device] = view.split(' ');

  inBrowser(`every screen fits, and axe finds nothing serious: ${view}`, async (t) => {
    const { tenant, owner, invoice } = await (office ??= busyOffice(stack));
    await owner.call('PUT', '/account', { name: '総務', language, mail_alerts: true });
    const page = await newPage({ locale: language, timezoneId: 'Asia/Tokyo', ...DEVICES[device] });

    async function check(name, selector) {
      await page.locator('h1').waitFor();
      await page.waitForFunction(hasSettled);
      if (FOLDER)
        await page.screenshot({ path: join(FOLDER, `${language}-${device}-${name}.png`) });
      t.is(await page.locator('[role=alert]').count(), 0, `${name} shows an error`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      t.true(width <= DEVICES[device].viewport.width, `${name} is ${width} px wide`);
      t.deepEqual(await seriousFindings(page, selector), [], name);
    }
    const open = (path) => page.evaluate((to) => history.pushState(null, '', to), path);

    await page.goto(tenant.url);
    await check('sign-in', 'html');
    await signInAs(page, owner);
    await page.reload();
    await check('dashboard', 'html');

    const paths = await page.locator('nav a').evaluateAll((links) => links.map((a) => a.pathname));
    for (const path of [...paths.slice(1), '/account']) {
      await open(path);
      await check(path.slice(1), 'main');
      const add = page.locator('main button:has(.lucide-plus)').first();
      if (path === '/review' || !(FOLDER || device === 'phone') || !(await add.isVisible()))
        continue;
      await add.click();
      await page.getByRole('dialog').waitFor();
      await check(`${path.slice(1)}-dialog`, '[role=dialog]');
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    }

    await open(`/documents/${invoice}`);
    await page.locator('[data-name=total]').focus();
    await check('document', 'main');
    t.deepEqual(page.faults, []);
    await page.close();
  });
}
