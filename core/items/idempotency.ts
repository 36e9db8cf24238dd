import { hash } from 'node:crypto';
import type { Db } from '../../db/connect.ts';
import { selectItem } from '../../db/items.ts';
import { selectUpload, upsertUpload } from '../../db/uploads.ts';
import { Problem } from '../problem.ts';
import type { Door, Receipt } from './intake.ts';

type Files = { sentSha256: string }[];

// File names stay out of it: a client that retries may well write a new temporary file.
function fingerprintOf({ inbox }: Door, files: Files) {
  return hash('sha256', JSON.stringify([inbox, files.map((file) => file.sentSha256)]));
}

function keyOf({ sender, idempotencyKey: key }: Door) {
  return key === undefined ? undefined : { tenantId: sender.tenant.id, sender: sender.via, key };
}

/** The receipt of this sender's earlier request with the same key, with its items as they are now. */
export async function replay(sql: Db, door: Door, files: Files): Promise<Receipt | undefined> {
  const key = keyOf(door);
  const earlier = key && (await selectUpload(sql, key));
  if (!earlier) return undefined;
  if (earlier.fingerprint !== fingerprintOf(door, files)) {
    const sentence = {
      en: 'This Idempotency-Key was used for another inbox or other files. Use a new key.',
      ja: 'この Idempotency-Key は別の内容の依頼に使われています。新しいキーを使ってください。',
    };
    throw new Problem(409, sentence, { code: 'idempotency_key_reused' });
  }
  const outcomes = [];
  for (const { id, duplicate } of earlier.outcomes) {
    // A deleted item's marker outlives the key, so the row is there.
    const item = await selectItem(sql, key.tenantId, id);
    if (item) outcomes.push({ item, duplicate });
  }
  return { outcomes, replayed: true };
}

export async function remember(tx: Db, door: Door, files: Files, outcomes: Receipt['outcomes']) {
  const key = keyOf(door);
  if (!key) return;
  await upsertUpload(tx, key, {
    fingerprint: fingerprintOf(door, files),
    outcomes: outcomes.map(({ item, duplicate }) => ({ id: item.id, duplicate })),
  });
}
