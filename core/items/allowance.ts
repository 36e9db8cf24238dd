import type { Db } from '../../db/connect.ts';
import { addToMeter, readMeter } from '../../db/meters.ts';
import { Problem } from '../problem.ts';
import type { Caller } from '../tenants/caller.ts';
import { WINDOWS } from '../tenants/plans.ts';
import { DAY } from '../time.ts';

const itemMeter = ({ via }: Caller) => `intake items ${via}`;
const byteMeter = ({ via }: Caller) => `intake bytes ${via}`;

export interface Load {
  items: number;
  bytes: number;
}

/** What a sender, which is one API key or one PC, may still send. */
export async function intakeAllowance(sql: Db, sender: Caller) {
  const { id, limits } = sender.tenant;
  const [items, [bytes = 0]] = await Promise.all([
    readMeter(sql, id, itemMeter(sender), WINDOWS),
    readMeter(sql, id, byteMeter(sender), [DAY]),
  ]);
  return {
    windows: WINDOWS.map((seconds, i) => ({
      seconds,
      items: (limits.intake_items[i] ?? 0) - (items[i] ?? 0),
    })),
    bytes: limits.intake_bytes_per_day - bytes,
  };
}

export async function spendAllowance(tx: Db, sender: Caller, { items, bytes }: Load) {
  await Promise.all([
    addToMeter(tx, sender.tenant.id, itemMeter(sender), items),
    addToMeter(tx, sender.tenant.id, byteMeter(sender), bytes),
  ]);
}

/** The limit that `load` would pass, if any. Passing one stops the inbox. */
export async function limitPassedBy(tx: Db, sender: Caller, load: Load) {
  const left = await intakeAllowance(tx, sender);
  const window = left.windows.findLast(({ items }) => load.items > items);
  if (window) {
    const en = 'This sender has sent more documents than the plan allows.';
    return refusal(429, 'limit', en, '送り手ごとの件数の上限を超えました。', window.seconds);
  }
  if (load.bytes > left.bytes) {
    const en = 'This sender has sent more bytes in a day than the plan allows.';
    return refusal(429, 'limit_bytes', en, '送り手ごとの 1 日の量の上限を超えました。', DAY);
  }
  // History gives way to new documents, so only those that wait for an ack can fill the storage.
  if (sender.tenant.waitingBytes + load.bytes > sender.tenant.limits.capacity_bytes) {
    const en = 'The storage is full of documents that wait for an ack.';
    return refusal(507, 'storage_full', en, '未確認の書類で保管の容量がいっぱいです。');
  }
  return undefined;
}

/** Whether `load` passes a limit by itself, so that no wait would let it in. */
export function neverFits({ tenant: { limits } }: Caller, { items, bytes }: Load) {
  return items > Math.min(...limits.intake_items) || bytes > limits.intake_bytes_per_day;
}

function refusal(
  status: number,
  code: 'limit' | 'limit_bytes' | 'storage_full',
  en: string,
  ja: string,
  retryAfter?: number,
) {
  const sentence = {
    en: `${en} The inbox is stopped until the panel or the operator resumes it.`,
    ja: `${ja}受け口を自動停止しました。パネルか運用者が再開できます。`,
  };
  return {
    stop: code,
    reason: { en, ja },
    problem: new Problem(status, sentence, { code, retryAfter }),
  };
}
