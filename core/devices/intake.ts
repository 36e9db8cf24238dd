import { selectInboxes } from '../../db/inboxes.ts';
import { identify } from '../../documents/format.ts';
import { REFUSALS } from '../../documents/refusals.ts';
import type { Allowance, ItemQuery } from '../../protocol/intake.ts';
import type { Hub } from '../hub.ts';
import { intakeAllowance } from '../items/allowance.ts';
import { requireOpen, takeIn, type Door } from '../items/intake.ts';
import { Problem } from '../problem.ts';
import { Scratch } from '../scratch.ts';
import { cleanFilename, type SentFile } from '../stored-files.ts';
import { loadTenant } from '../tenants/caller.ts';
import { MINUTE } from '../time.ts';
import { isPaused, refusePc, reloadPc, type Pc } from './pc.ts';

type Received = Omit<SentFile, 'filename'>;

/** Windows slide, so room comes back bit by bit, and asking again soon drains a backlog evenly. */
const ASK_AGAIN_SECONDS = MINUTE / 6;

export async function intakeStatus(hub: Hub, pc: Pc) {
  const [inboxes, allowance] = await Promise.all([
    selectInboxes(hub.sql, pc.tenant.id),
    allowanceOf(hub, pc),
  ]);
  const allowed = inboxes.filter(({ deviceIds }) => deviceIds.includes(pc.device.id));
  return {
    paused: isPaused(pc),
    inboxes: allowed.map(({ name, stop }) => ({ name, paused: stop !== null })),
    allowance,
  };
}

/** The most that the PC can send now without stopping an inbox. */
async function allowanceOf(hub: Hub, pc: Pc): Promise<Allowance> {
  const tenant = await loadTenant(hub, pc.tenant.id);
  const { windows, bytes } = await intakeAllowance(hub.sql, { ...pc, tenant });
  const room = tenant.limits.capacity_bytes - tenant.waitingBytes;
  return {
    files: Math.max(0, Math.min(...windows.map(({ items }) => items))),
    bytes: Math.max(0, Math.min(bytes, room)),
    retry_after: ASK_AGAIN_SECONDS,
  };
}

/** Takes in a PC's file. `receive` is called only once the inbox has agreed. */
export async function takeFromPc(
  hub: Hub,
  pc: Pc,
  { key, inbox, filename, source, kind, caller }: ItemQuery,
  receive: (path: string) => Promise<Received>,
) {
  const door: Door = {
    sender: pc,
    inbox: inbox.normalize('NFC'),
    origin: { deviceId: pc.device.id, source: source.normalize('NFC'), uploadedBy: '' },
    admits: ({ deviceIds }) => deviceIds.includes(pc.device.id),
    idempotencyKey: key,
  };
  await requireOpen(hub.sql, pc.tenant, door);
  if (isPaused(pc)) throw refusePc('paused');

  await using scratch = new Scratch(hub);
  const file = await receive(scratch.newPath());
  const mime = await mimeOf(file);
  // A large file takes minutes to come.
  if (isPaused(await reloadPc(hub.sql, pc))) throw refusePc('paused');

  const described = { filename: cleanFilename(filename), kind, caller, sha256: file.sentSha256 };
  const { outcomes, replayed } = await takeIn(hub, door, [
    { ...file, ...described, mime, pages: null },
  ]);
  const { item, duplicate } = outcomes[0]!;
  return { item, duplicate: duplicate || replayed, allowance: await allowanceOf(hub, pc) };
}

/** Nothing else is checked here: a file that cannot be opened may be the only copy of a fax. */
async function mimeOf({ path, size }: Received) {
  if (size === 0) throw new Problem(422, REFUSALS.empty.reason, { code: 'file' });
  const mime = await identify(path);
  if (mime === 'heic') throw new Problem(415, REFUSALS.heic.reason, { code: 'heic' });
  if (!mime) {
    const sentence = {
      en: 'The content is not PDF, JPEG, PNG or TIFF. Have the scanner save one of those.',
      ja: 'ファイルの中身が PDF・JPEG・PNG・TIFF のどれでもありません。スキャナーの保存形式を変えてください。',
    };
    throw new Problem(415, sentence, { code: 'unsupported' });
  }
  return mime;
}
