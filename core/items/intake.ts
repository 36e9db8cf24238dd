import type { Db } from '../../db/connect.ts';
import { selectInbox } from '../../db/inboxes.ts';
import { insertItem, selectDuplicate, type ItemRow, type NewItem } from '../../db/items.ts';
import { insertOutbox } from '../../db/outbox.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { Problem, storageFailed } from '../problem.ts';
import { catalogue } from '../review/catalogue.ts';
import { requireAccess } from '../tenants/access.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { emptyTrash, ORIGINAL, removeFiles } from '../stored-files.ts';
import { limitPassedBy, neverFits, spendAllowance } from './allowance.ts';
import { announceArrival } from './announce.ts';
import { evictHistory } from './eviction.ts';
import { remember, replay } from './idempotency.ts';
import { STOP_REASONS, stopInbox, type Inbox } from './inboxes.ts';

/** A document that has passed the checks of its door, in a scratch file at `path`. */
export type Arrival = { path: string } & Pick<
  NewItem,
  'filename' | 'mime' | 'kind' | 'caller' | 'size' | 'sha256' | 'sentSha256' | 'pages'
>;

/** Where documents come from: an API key, or a PC. */
export interface Door {
  sender: Caller;
  inbox: string;
  origin: Pick<NewItem, 'deviceId' | 'source' | 'uploadedBy'>;
  admits(inbox: Inbox): boolean;
  idempotencyKey?: string;
  /** The sender waits out a 429, which then does not stop the inbox. */
  pace?: boolean;
}

export interface Receipt {
  outcomes: { item: ItemRow; duplicate: boolean }[];
  replayed: boolean;
}

/** Throws unless the inbox takes documents through this door now. */
export async function requireOpen(sql: Db, tenant: Tenant, door: Door) {
  requireAccess(tenant, 'write');
  const inbox = await selectInbox(sql, tenant.id, door.inbox);
  if (!inbox || !door.admits(inbox)) {
    const sentence = {
      en: 'There is no such inbox, or it does not accept documents from this sender.',
      ja: '受け口が無いか、この送り手からの書類を受け取らない設定です。',
    };
    throw new Problem(403, sentence, { code: 'not_accepted' });
  }
  if (tenant.paused) {
    const sentence = { en: 'The tenant is paused.', ja: 'テナントが停止中です。' };
    throw new Problem(423, sentence, { code: 'paused' });
  }
  if (inbox.stop) {
    const { en, ja } = STOP_REASONS[inbox.stop];
    const sentence = { en: `The inbox is paused. ${en}.`, ja: `受け口が停止中です（${ja}）。` };
    throw new Problem(423, sentence, { code: 'paused' });
  }
  return inbox;
}

/** Takes in all of the documents or none. Bytes are durable before any row tells of them. */
export async function takeIn(hub: Hub, door: Door, documents: Arrival[]): Promise<Receipt> {
  const tenantId = door.sender.tenant.id;
  const arrivals = documents.map((document) => ({ ...document, id: newId('itm') }));
  const allIds = arrivals.map(({ id }) => id);
  let kept: string[] = [];
  try {
    await store(hub, tenantId, arrivals);
    const { result, evicted } = await inTenant(hub, tenantId, async (tx, tenant) => {
      const result = await register(
        hub,
        tx,
        { ...door, sender: { ...door.sender, tenant } },
        arrivals,
      );
      // From here the commit may succeed unseen, so the clean-up decides about these files.
      kept = allIds;
      return { result, evicted: hasNewItems(result) ? await evictHistory(tx, tenant.id) : 0 };
    });
    kept = result instanceof Problem ? [] : result.outcomes.map(({ item }) => item.id);
    if (evicted > 0) await emptyTrash(hub, tenantId);
    if (result instanceof Problem) throw result;
    return result;
  } finally {
    const unused = allIds.filter((id) => !kept.includes(id));
    await removeFiles(hub, tenantId, unused);
  }
}

function hasNewItems(result: Receipt | Problem) {
  if (result instanceof Problem || result.replayed) return false;
  return result.outcomes.some(({ duplicate }) => !duplicate);
}

async function store(hub: Hub, tenantId: string, arrivals: (Arrival & { id: string })[]) {
  const puts = arrivals.map(({ id, path }) => hub.storage.put({ tenantId, id }, ORIGINAL, path));
  const failure = (await Promise.allSettled(puts)).find((put) => put.status === 'rejected');
  if (failure) throw storageFailed(failure.reason);
}

/** A refusal that stops the inbox is returned, not thrown, so that the stop is committed. */
async function register(
  hub: Hub,
  tx: Db,
  door: Door,
  arrivals: (Arrival & { id: string })[],
): Promise<Receipt | Problem> {
  const { sender } = door;
  const inbox = await requireOpen(tx, sender.tenant, door);
  const earlier = await replay(tx, door, arrivals);
  if (earlier) return earlier;

  const known = new Map<string, ItemRow | undefined>();
  const load = { items: 0, bytes: 0 };
  for (const { sentSha256, size } of arrivals) {
    if (known.has(sentSha256)) continue;
    known.set(sentSha256, await selectDuplicate(tx, sender.tenant.id, inbox.name, sentSha256));
    if (known.get(sentSha256)) continue;
    load.items += 1;
    load.bytes += size;
  }
  if (load.items > 0) {
    const passed = await limitPassedBy(tx, sender, load);
    if (door.pace && passed?.problem.status === 429) {
      const retryAfter = neverFits(sender, load) ? undefined : passed.problem.retryAfter;
      return new Problem(429, passed.reason, { code: passed.stop, retryAfter });
    }
    if (passed) {
      await stopInbox(tx, sender, inbox.name, passed.stop);
      return passed.problem;
    }
    await spendAllowance(tx, sender, load);
  }

  const outcomes = [];
  for (const arrival of arrivals) {
    const duplicate = known.get(arrival.sentSha256);
    const item = duplicate ?? (await createItem(hub, tx, door, inbox, arrival));
    known.set(arrival.sentSha256, item);
    outcomes.push({ item, duplicate: duplicate !== undefined });
  }
  await remember(tx, door, arrivals, outcomes);
  return { outcomes, replayed: false };
}

async function createItem(
  hub: Hub,
  tx: Db,
  { sender, origin }: Door,
  { name, ocrMode, ocrLang, ocrDeliver, ocrCapture }: Inbox,
  { id, filename, mime, kind, caller, size, sha256, sentSha256, pages }: Arrival & { id: string },
) {
  const { tenant } = sender;
  const file = { filename, mime, kind, caller, size, sha256, sentSha256, pages };
  const ocr = { ocrMode, ocrLang, ocrDeliver, ocrCapture, ...firstOcrState(tenant, ocrMode) };
  const row = { id, tenantId: tenant.id, inbox: name, ...origin, ...file, ...ocr };
  const item = await insertItem(tx, row, tenant.limits.unacked_seconds);
  // The event is queued first so that its workflow starts first: a receiver is waiting for it.
  await announceArrival(hub, tx, tenant, item);
  await Promise.all([
    insertOutbox(tx, tenant.id, 'start', [id]),
    catalogue(tx, item),
    audit(tx, sender, 'item.received', { item_id: id, inbox: name, kind, size }),
  ]);
  return item;
}

function firstOcrState({ limits }: Tenant, mode: Inbox['ocrMode']) {
  if (mode === 'off') return { ocrId: null, ocrStatus: 'none', ocrCode: null } as const;
  const ocrId = newId('ocr');
  return limits.ocr
    ? ({ ocrId, ocrStatus: 'queued', ocrCode: null } as const)
    : ({ ocrId, ocrStatus: 'skipped', ocrCode: 'plan_disabled' } as const);
}
