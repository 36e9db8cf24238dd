import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export const launchChromium = () => chromium.launch({ executablePath });

/**
 * Chromium for the tests of one file, and the `test` to declare them with. Where there is no
 * Chromium they are skipped, except in CI.
 */
export function useBrowser(test) {
  if (!executablePath) {
    const cure = 'Install the packages chromium and fonts-noto-cjk to test the panel in a browser.';
    if (process.env.CI === 'true') throw new Error(cure);
    return { inBrowser: (title, run) => test.skip(`${title} (${cure})`, run) };
  }
  let browser;
  test.before(async () => (browser = await launchChromium()));
  test.after.always(() => browser?.close());

  /** `page.faults` gathers what no page should do: throw, break its content policy or run `alert`. */
  async function newPage(options) {
    const context = await browser.newContext({
      locale: 'en-US',
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const page = Object.assign(await context.newPage(), { faults: [] });
    page.on('pageerror', (error) => page.faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) page.faults.push(message.text());
    });
    page.on('dialog', (dialog) => {
      page.faults.push(`${dialog.type()}: ${dialog.message()}`);
      void dialog.dismiss();
    });
    return page;
  }
  return { inBrowser: test.serial, newPage };
}

/** Gives the page the session of a `Member`. */
export function signInAs(page, { cookie, tenant }) {
  const [name, value] = cookie.split('=');
  return page.context().addCookies([{ name, value, url: tenant.url }]);
}

/** What axe finds serious or critical in what `selector` matches. */
export async function seriousFindings(page, selector) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (within) => globalThis.axe.run(within, { resultTypes: ['violations'] }),
    selector,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
