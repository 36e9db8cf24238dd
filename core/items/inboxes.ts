import { z } from 'zod';
import type { Db } from '../../db/connect.ts';
import { selectDevices } from '../../db/devices.ts';
import * as db from '../../db/inboxes.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { Name, parseInput, says } from '../input.ts';
import { invalid, notFound, Problem, type Sentence } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';

export type Inbox = db.InboxRow;
export type Stop = NonNullable<Inbox['stop']>;

export const STOP_REASONS: Record<Stop, Sentence> = {
  manual: { en: 'Paused by hand', ja: '手動で停止' },
  limit: { en: 'Stopped: a sender passed its item limit', ja: '件数の上限を超えたため自動停止' },
  limit_bytes: {
    en: 'Stopped: a sender passed its daily volume',
    ja: '量の上限を超えたため自動停止',
  },
  storage_full: { en: 'Stopped: the storage is full', ja: '保管の容量がいっぱいのため自動停止' },
};

/** Tesseract's codes have three letters. With a slip such as `jp`, documents would wait a day to fail. */
const LANGUAGE = /^(ja|en|[a-z]{3}(_[a-z]+)*)$/;

export const OcrSettings = z.object({
  mode: z.enum(['off', 'text', 'text+tables', 'text+tables+recognize']),
  lang: z
    .string()
    .refine(
      (lang) => lang.split('+').every((code) => LANGUAGE.test(code)),
      says({
        en: 'must be ja+en, ja, en, or Tesseract language codes such as kor or deu+eng',
        ja: 'ja+en・ja・en か、Tesseract の言語コード（kor・deu+eng など）にしてください',
      }),
    )
    .max(64),
  deliver: z.enum(['immediate', 'after_ocr']),
  capture: z.enum(['auto', 'scan', 'photo']),
});

const InboxName = Name.refine(
  (name) => !['*', '.', '..'].includes(name),
  says({ en: 'must not be *, . or ..', ja: '*・.・.. は名前に使えません' }),
);

const InboxChanges = z
  .object({
    deviceIds: z.array(z.string().max(64)).max(100),
    acceptApi: z.boolean(),
    ocrMode: OcrSettings.shape.mode,
    ocrLang: OcrSettings.shape.lang,
    ocrDeliver: OcrSettings.shape.deliver,
    ocrCapture: OcrSettings.shape.capture,
  })
  .partial();

export function listInboxes(hub: Hub, { tenant }: Caller) {
  return db.selectInboxes(hub.sql, tenant.id);
}

/** Creates the inbox if need be, and changes the settings that are given. */
export async function setInbox(hub: Hub, caller: Caller, name: string, input: unknown) {
  name = parseInput(InboxName, name, 'name');
  const given = Object.entries(parseInput(InboxChanges, input));
  const changes: db.InboxChanges = Object.fromEntries(given.filter(([, to]) => to !== undefined));
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    if (changes.deviceIds) await requireOwnDevices(tx, tenant.id, changes.deviceIds);
    const stop = await db.takeOutstandingStop(tx, tenant.id, name);
    const inbox = await db.upsertInbox(tx, tenant.id, name, { ...changes, ...stop });
    await audit(tx, caller, 'inbox.changed', {
      inbox: name,
      device_ids: changes.deviceIds,
      accept_api: changes.acceptApi,
      ocr_mode: changes.ocrMode,
      ocr_lang: changes.ocrLang,
      ocr_deliver: changes.ocrDeliver,
      ocr_capture: changes.ocrCapture,
    });
    return inbox;
  });
}

async function requireOwnDevices(tx: Db, tenantId: string, ids: string[]) {
  const own = new Set((await selectDevices(tx, tenantId)).map(({ id }) => id));
  const foreign = ids.find((id) => !own.has(id));
  if (foreign === undefined) return;
  throw invalid('device_ids', {
    en: `"${foreign}" is not one of this tenant's PCs`,
    ja: `「${foreign}」はこのテナントの PC ではありません`,
  });
}

/** Its items stay, and go on to their ends. */
export function deleteInbox(hub: Hub, caller: Caller, name: string) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    if (!(await db.deleteInbox(tx, tenant.id, name))) throw notFound('inbox');
    await audit(tx, caller, 'inbox.deleted', { inbox: name });
  });
}

export function pauseInbox(hub: Hub, caller: Caller, name: string) {
  return withInbox(hub, caller, name, async (tx, { stop }) => {
    // An automatic stop stays one, or pausing and resuming would lift it.
    if (!stop) await stopInbox(tx, caller, name, 'manual');
  });
}

/** Ends a manual pause. With `lift`, which the tenant API never passes, an automatic stop too. */
export function resumeInbox(hub: Hub, caller: Caller, name: string, { lift = false } = {}) {
  return withInbox(hub, caller, name, async (tx, { stop }) => {
    if (!stop) return;
    if (stop !== 'manual' && !lift) throw cannotLift();
    await db.upsertInbox(tx, caller.tenant.id, name, { stop: null });
    await audit(tx, caller, 'inbox.resumed', { inbox: name, reason: stop });
  });
}

export function cannotLift() {
  return new Problem(404, {
    en: 'There is no manual pause to end. Only the panel or the operator lifts an automatic stop.',
    ja: '手動の停止ではありません。自動停止は、パネルか運用者だけが解けます。',
  });
}

export async function stopInbox(tx: Db, caller: Caller, name: string, stop: Stop) {
  await db.upsertInbox(tx, caller.tenant.id, name, { stop });
  const kind = stop === 'manual' ? 'inbox.paused' : 'inbox.auto_paused';
  await audit(tx, caller, kind, { inbox: name, reason: stop });
}

function withInbox(
  hub: Hub,
  caller: Caller,
  name: string,
  work: (tx: Db, inbox: Inbox) => Promise<void>,
) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const inbox = await db.selectInbox(tx, tenant.id, name);
    if (!inbox) throw notFound('inbox');
    await work(tx, inbox);
  });
}
