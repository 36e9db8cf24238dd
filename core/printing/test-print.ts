import { hash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { selectDestination } from '../../db/destinations.ts';
import { selectPrintersOf } from '../../db/printers.ts';
import type { Hub } from '../hub.ts';
import { notFound } from '../problem.ts';
import type { Member } from '../users/roles.ts';
import { submitJob } from './submit.ts';

const LABEL = { en: 'Test page', ja: 'テストページ' };

interface TestPrint {
  destination: string;
  faxTo: string;
  requestId: string;
  /** Makes the PDF for a printer of this kind, and for the paper that its profile names. */
  draw: (kind: string, paper?: string) => Promise<Buffer>;
}

/** An ordinary job, with every check and budget that one has. */
export async function printTestPage(hub: Hub, member: Member, test: TestPrint) {
  const { tenant, user } = member;
  const destination = await selectDestination(hub.sql, tenant.id, test.destination);
  if (!destination) throw notFound('destination');
  const printers = await selectPrintersOf(hub.sql, tenant.id, destination.deviceId);
  const profiles = printers.find(({ ref }) => ref === destination.printerRef)?.profiles ?? [];
  const profile = profiles.find(({ name }) => name === destination.profile) ?? profiles[0];
  const pdf = await test.draw(destination.kind, profile?.paper);

  return submitJob(hub, member, async (scratch) => {
    const path = scratch.newPath();
    await writeFile(path, pdf, { mode: 0o600 });
    return {
      files: [{ path, filename: '', size: pdf.length, sentSha256: hash('sha256', pdf) }],
      fields: {
        destination: destination.name,
        user: user.email,
        label: LABEL[user.language],
        fax_to: test.faxTo,
        request_id: test.requestId,
        allow_repeat: '1',
      },
    };
  });
}
