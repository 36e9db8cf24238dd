import { z } from 'zod';
import { transaction, type Db } from '../../db/connect.ts';
import * as db from '../../db/keys.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { line, parseInput } from '../input.ts';
import { notFound, Problem } from '../problem.ts';
import { spendRate } from '../rates.ts';
import { hashToken, newToken } from '../secrets.ts';
import { DAY, HOUR, MINUTE } from '../time.ts';
import type { Caller, Tenant } from './caller.ts';

export type Scope = db.KeyRow['scope'];

const FAILURES_PER_MINUTE = 20;

const days = z.number().positive().max(730).default(365);

export const NewKey = z.object({
  scope: z.enum(['full', 'print', 'inbox', 'calls', 'upload']),
  name: line(64).default(''),
  days,
});

const Rotation = z.object({
  graceHours: z
    .number()
    .nonnegative()
    .max(30 * 24)
    .default(24),
  days,
});

/** Finds the live key for a bearer token. Every kind of failure gets the same 401. */
export async function authenticate(hub: Hub, tenant: Tenant, token: string, address: string) {
  const key = await db.selectLiveKey(hub.sql, tenant.id, hashToken(token));
  if (!key) {
    const meter = `auth failures ${address}`;
    await spendRate(hub, tenant.id, { meter, limit: FAILURES_PER_MINUTE, seconds: MINUTE });
    throw new Problem(401, { en: 'unauthorized', ja: 'unauthorized' });
  }
  if (!key.lastUsedAt || Date.now() - key.lastUsedAt.getTime() >= MINUTE * 1000) {
    await db.recordKeyUse(hub.sql, tenant.id, key.id, address);
  }
  return key;
}

export function requireScope({ scope }: Caller, needed: Scope | 'any') {
  if (!scope || needed === 'any' || scope === 'full' || scope === needed) return;
  throw new Problem(403, {
    en: `This needs a key with the scope ${needed}. This key has ${scope}.`,
    ja: `この操作には範囲（scope）が ${needed} のキーが必要です。このキーは ${scope} です。`,
  });
}

export async function issueKey(tx: Db, caller: Caller, input: unknown) {
  const { scope, name, days } = parseInput(NewKey, input);
  const key = newToken('cpk');
  const hash = hashToken(key);
  const row = await db.insertKey(tx, {
    id: newId('key'),
    tenantId: caller.tenant.id,
    hash,
    mark: hash.toString('hex', 0, 4),
    name,
    scope,
    expiresAt: new Date(Date.now() + days * DAY * 1000),
  });
  await audit(tx, caller, 'key.created', { mark: row.mark, scope });
  return { ...row, key };
}

export function createKey(hub: Hub, caller: Caller, input: unknown) {
  return transaction(hub.sql, (tx) => issueKey(tx, caller, input));
}

export function listKeys(hub: Hub, { tenant }: Caller) {
  return db.selectKeys(hub.sql, tenant.id);
}

/** Issues a key like the old one, which keeps working for the grace period. */
export async function rotateKey(hub: Hub, caller: Caller, mark: string, input: unknown) {
  const { graceHours, days } = parseInput(Rotation, input);
  return transaction(hub.sql, async (tx) => {
    const old = await db.expireKeyWithin(tx, caller.tenant.id, mark, graceHours * HOUR);
    if (!old) throw notFound('key');
    await audit(tx, caller, 'key.rotated', { mark, grace_hours: graceHours });
    return issueKey(tx, caller, { scope: old.scope, name: old.name, days });
  });
}

export function revokeKey(hub: Hub, caller: Caller, mark: string) {
  return transaction(hub.sql, async (tx) => {
    const key = await db.revokeKey(tx, caller.tenant.id, mark);
    if (!key) throw notFound('key');
    await audit(tx, caller, 'key.revoked', { mark });
    return key;
  });
}
