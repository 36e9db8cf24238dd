// A tenant that has been in use, and the files to try on it. `scale` multiplies both.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { inProject } from '../../bin/setup/folders.js';
import { Member } from '../../test/panel/member.js';
import { makePdf, makeScannedPdf } from '../../test/support/files.js';
import { TestPc } from '../../test/support/pc.js';
import { idle, inParallel } from '../measure.js';

const SCAN = readFileSync(inProject('samples/invoice.jpg'));

export const several = (count, make) => Array.from({ length: count }, make);

export async function furnish(stack, scale) {
  const tenant = await stack.tenant({ plan: 'bulk', limits: { acked_seconds: 0.05 } });
  await tenant.setInbox('reading', { ocrMode: 'text+tables+recognize' });
  const receiver = await tenant.connect();
  const pc = await TestPc.ready(tenant);

  await inParallel(5 * scale, 2, async (n) => {
    const { body } = await tenant.upload(several(10, () => makePdf()));
    if (n % 2 === 1) for (const { item_id } of body.items) await tenant.ack(item_id);
  });
  await inParallel(10 * scale, 4, async (n) => {
    const id = await pc.newJob();
    await pc.claim(id);
    await pc.report(id, 'done');
    await pc.ring({ number: `03123${10_000 + n}` });
  });

  const copies = several(scale, () => [inProject('samples/invoice.pdf'), '1']).flat();
  const pages = execFileSync('qpdf', ['--empty', '--pages', ...copies, '--', '-']);
  const width = Math.round(1654 * Math.sqrt(scale));
  const photo = await sharp(SCAN).resize(width).jpeg().toBuffer();
  // A comment at the end keeps each from being a duplicate.
  const unique = (bytes) => Buffer.concat([bytes, Buffer.from(`%${randomUUID()}\n`)]);
  const files = {
    invoice: () => unique(pages),
    photo: () => unique(photo),
    scan: () => makeScannedPdf(SCAN, scale),
  };

  const invoice = await tenant.newItem(files.invoice(), { inbox: 'reading' });
  await tenant.ocr(invoice);
  await idle(stack);
  return { stack, scale, tenant, receiver, pc, files, invoice, owner: await Member.owner(tenant) };
}
