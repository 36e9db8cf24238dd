import test from 'ava';
import { createTenant, uploadInvoice } from '../review/documents.js';
import { useStack } from '../support/stack.js';
import { until } from '../support/wait.js';
import { seriousFindings, signInAs, useBrowser } from './browser.js';
import { Member } from './member.js';

const stack = useStack(test);
const { inBrowser, newPage } = useBrowser(test);

const LABELS = {
  en: { tab: 'Revisions', restore: 'Restore revision 2', restored: 'Restored from 2' },
  ja: { tab: '変更履歴', restore: '第 2 版を復元', restored: '第 2 版から復元' },
};

for (const [language, labels] of Object.entries(LABELS)) {
  inBrowser(`a person restores an earlier revision: ${language}`, async (t) => {
    const tenant = await createTenant(stack);
    const owner = await Member.owner(tenant);
    await owner.call('PUT', '/account', { name: 'Name', language, mail_alerts: false });
    const { id, correct } = await uploadInvoice(tenant);
    await correct({ fields: { total: 777 } });
    await correct({ document_type: 'business_card' });

    const page = await newPage({ locale: language });
    await signInAs(page, owner);
    await page.goto(`${tenant.url}/documents/${id}`);
    await page.getByRole('tab', { name: labels.tab }).click();
    await page.getByRole('button', { name: labels.restore }).click();
    // The tab switches before the restored revision has loaded.
    await until(async () => (await page.locator('input[data-name=total]').inputValue()) === '777');

    await page.getByRole('tab', { name: labels.tab }).click();
    await page.getByText(labels.restored).waitFor();
    t.deepEqual(await seriousFindings(page, '.findings'), []);
    t.deepEqual(page.faults, []);
    await page.close();
  });
}
