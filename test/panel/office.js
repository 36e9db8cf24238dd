import { readFile } from 'node:fs/promises';
import { changeTenant } from '../../core/tenants/tenants.ts';
import { makePdf } from '../support/files.js';
import { printer, TestPc } from '../support/pc.js';
import { until } from '../support/wait.js';
import { Member } from './member.js';

const sample = (name) => readFile(new URL(`../../samples/${name}`, import.meta.url));

/** A tenant with something on every screen, as after a week of use. */
export async function busyOffice(stack) {
  const tenant = await stack.tenant({ language: 'ja', limits: { retry_seconds: [0.05] } });
  await changeTenant(stack.hub, tenant.caller, { name: 'みほん工業株式会社' });
  const owner = await Member.owner(tenant);
  await owner.call('POST', '/users', { email: 'keiri@example.com', role: 'reviewer' });
  await owner.call('POST', '/keys', { name: '会計システム', scope: 'inbox' });

  const [accounts, sales] = await Promise.all([
    tenant.connect({ name: '会計システム', events: ['item.received', 'item.recognized'] }),
    tenant.connect({ name: '販売管理', events: ['job.finished'] }),
  ]);
  accounts.failWith(503);
  const pc = await TestPc.ready(tenant);
  await pc.call('PUT', '/printers', {
    printers: [printer('laser', 'document', { reasons: ['toner-low'] }), printer('modem', 'fax')],
  });
  await Promise.all([
    pc.ring({ name: 'サンプル商事' }),
    pc.ring({ number: '', reason: 'withheld' }),
  ]);

  const items = await receiveDocuments(tenant, pc);
  await printForAWeek(tenant, pc);
  await sales.event('job.finished');
  await until(async () => (await tenant.get('/deliveries?state=failed')).deliveries.length > 0);
  return { tenant, owner, pc, ...items };
}

async function receiveDocuments(tenant, pc) {
  for (const [index, daysAgo] of [6, 5, 5, 4, 2, 2, 2, 1].entries()) {
    await pc.sendFile(makePdf(), { filename: `scan_00${index + 1}.pdf` });
    await tenant.hub.sql`
      update items set created_at = created_at - make_interval(days => ${daysAgo})
      where tenant_id = ${tenant.id} and filename = ${`scan_00${index + 1}.pdf`}`;
  }
  const inbox = '請求書';
  await tenant.setInbox(inbox, { ocrMode: 'text+tables+recognize', deviceIds: [pc.id] });
  const invoice = await tenant.newItem(
    { name: 'サンプル商事_請求書.pdf', bytes: await sample('invoice.pdf') },
    { inbox },
  );
  const unknown = await tenant.newItem({ name: 'FAX_0312345678.pdf', bytes: makePdf() }, { inbox });
  await Promise.all([tenant.ocr(invoice), tenant.ocr(unknown)]);
  // As an order it lacks its key fields, so the review queue has some to flag.
  const json = { revision: 1, document_type: 'purchase_order' };
  await tenant.api('PATCH', `/items/${unknown}/fields`, { json });
  return { invoice };
}

async function printForAWeek(tenant, pc) {
  const { sql } = tenant.hub;
  await tenant.setLimits({ budget_tenant: [60, 60, 60] });
  for (const [day, copies] of [31, 22, 44, 35, 17, 41, 28].entries()) {
    // A day passes.
    await sql`update jobs set created_at = created_at - interval '1 day' where tenant_id = ${tenant.id}`;
    await sql`delete from meter_entries where tenant_id = ${tenant.id} and meter like 'pages %'`;
    const id = await pc.newJob({ label: `納品書 No.${1036 + day}`, copies: `${copies}` });
    await pc.claim(id);
    await pc.report(id, 'done');
  }
}
