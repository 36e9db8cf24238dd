import { stat } from 'node:fs/promises';
import type { Refusal } from '../../documents/verdict.ts';
import type { Hub } from '../hub.ts';
import { Problem } from '../problem.ts';
import { Scratch } from '../scratch.ts';
import { hashFile, type SentFile } from '../stored-files.ts';
import type { Caller } from '../tenants/caller.ts';
import { replay } from './idempotency.ts';
import { requireOpen, takeIn, type Arrival, type Door } from './intake.ts';

export { MAX_UPLOAD_BYTES } from '../../documents/limits.ts';

interface Upload {
  inbox: string;
  idempotencyKey?: string;
  pace?: boolean;
  /** Called only once the inbox has agreed, so that a refusal costs no disk. */
  receiveFiles: (scratch: Scratch) => Promise<SentFile[]>;
}

/** `POST /inboxes/{name}/items`. */
export async function upload(hub: Hub, sender: Caller, request: Upload) {
  const door: Door = {
    sender,
    inbox: request.inbox,
    origin: { deviceId: '', source: 'api', uploadedBy: sender.via },
    admits: (inbox) => inbox.acceptApi,
    idempotencyKey: request.idempotencyKey,
    pace: request.pace,
  };
  await requireOpen(hub.sql, sender.tenant, door);

  await using scratch = new Scratch(hub);
  const files = await request.receiveFiles(scratch);
  if (files.length === 0) {
    const sentence = {
      en: 'Send 1 to 10 documents as multipart/form-data, each as a file in a part named "file".',
      ja: '書類がありません。multipart/form-data の file に、ファイルを 1〜10 個入れてください。',
    };
    throw new Problem(422, sentence, { code: 'file' });
  }
  const earlier = await replay(hub.sql, door, files);
  if (earlier) return earlier;

  // All checks end before any refusal, so that none writes to the scratch folder after it is emptied.
  const checks = files.map((file, index) => check(hub, sender, scratch, file, index));
  await Promise.allSettled(checks);
  const arrivals = [];
  for (const checked of checks) arrivals.push(await checked);
  return await takeIn(hub, door, arrivals);
}

async function check(
  hub: Hub,
  { tenant }: Caller,
  scratch: Scratch,
  file: SentFile,
  index: number,
): Promise<Arrival> {
  const rewritten = scratch.newPath();
  const verdict = await hub.inspector.checkUpload(file.path, rewritten, tenant.id);
  if (!verdict.accepted) throw refuse(verdict, file.filename || `#${index + 1}`);

  const sent = { ...file, mime: verdict.mime, pages: verdict.pages, caller: '' };
  if (verdict.mime === 'application/pdf') return { ...sent, kind: 'file', sha256: file.sentSha256 };
  const [{ size }, sha256] = await Promise.all([stat(rewritten), hashFile(rewritten)]);
  return { ...sent, kind: 'photo', path: rewritten, size, sha256 };
}

function refuse({ code, reason }: Refusal, name: string) {
  const status = code === 'heic' || code === 'unsupported' ? 415 : 422;
  return new Problem(
    status,
    { en: `${name}: ${reason.en}`, ja: `${name}: ${reason.ja}` },
    { code },
  );
}
