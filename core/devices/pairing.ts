import { randomBytes, randomInt } from 'node:crypto';
import type { Db } from '../../db/connect.ts';
import { countUnrevokedDevices, insertDevice, selectDeviceByKey } from '../../db/devices.ts';
import * as db from '../../db/pairings.ts';
import { pack } from '../../protocol/encoding.ts';
import { publicKeyOf } from '../../protocol/keys.ts';
import * as protocol from '../../protocol/pairing.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { invalid, notFound, Problem } from '../problem.ts';
import { spendRate } from '../rates.ts';
import { hashToken } from '../secrets.ts';
import { requireAccess } from '../tenants/access.ts';
import { inTenant, type Caller, type Tenant } from '../tenants/caller.ts';
import { tenantOrigin } from '../tenants/hosts.ts';
import { MINUTE, unixSeconds } from '../time.ts';
import { signingKeyOf } from './signing-key.ts';

/** People read codes aloud and retype them, so there is no 0, O, 1, I or L. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const REQUESTS_PER_MINUTE = 60;
const LOOKUPS_PER_MINUTE = 30;

const newCode = () =>
  Array.from({ length: 8 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

function foldCode(typed: string) {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}

/** A PC's request for a code, which anyone who can reach the tenant's host may make. */
export async function startPairing(
  hub: Hub,
  tenant: Tenant,
  applicant: protocol.Applicant,
  ip: string,
): Promise<protocol.PairingStarted> {
  requireAccess(tenant, 'write');
  const rate = { meter: `pairings ${ip}`, limit: REQUESTS_PER_MINUTE, seconds: MINUTE };
  await spendRate(hub, tenant.id, rate);
  const token = randomBytes(32).toString('base64url');
  for (;;) {
    const code = newCode();
    const row = { ...applicant, tenantId: tenant.id, code, tokenHash: hashToken(token), ip };
    const expiresAt = await db.insertPairing(hub.sql, row, tenant.limits.pairing_seconds);
    if (!expiresAt) continue;
    const shown = `${code.slice(0, 4)}-${code.slice(4)}`;
    return { code: shown, token, expires_at: unixSeconds(expiresAt) };
  }
}

export async function pairingResult(
  hub: Hub,
  tenant: Tenant,
  token: string,
): Promise<protocol.PairingResult> {
  const pairing = await db.selectPairingByToken(hub.sql, tenant.id, hashToken(token));
  if (pairing?.status !== 'approved') return { status: pairing?.status ?? 'expired' };
  return { status: 'approved', bundle: bundleFor(hub, tenant, pairing.deviceId!) };
}

export async function getPairing(hub: Hub, { tenant }: Caller, code: string) {
  const rate = { meter: 'pairing lookups', limit: LOOKUPS_PER_MINUTE, seconds: MINUTE };
  await spendRate(hub, tenant.id, rate);
  const pairing = await db.selectPairing(hub.sql, tenant.id, foldCode(code));
  if (!pairing) throw notFound('pairing');
  return pairing;
}

/** Returns the PC's id. The caller's `person` is recorded as the one who approved. */
export function approvePairing(hub: Hub, caller: Caller, code: string) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const pairing = await pendingPairing(tx, tenant, code);
    const deviceId = await enrol(tx, { ...caller, tenant }, pairing);
    if (!deviceId) throw new Problem(409, KEY_REVOKED);
    await db.decidePairing(tx, pairing, deviceId);
    return deviceId;
  });
}

export function denyPairing(hub: Hub, caller: Caller, code: string) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const pairing = await pendingPairing(tx, tenant, code);
    await db.decidePairing(tx, pairing, null);
    await audit(tx, caller, 'pairing.denied', { name: pairing.name, ip: pairing.ip });
  });
}

/** Takes the request that a PC showed, and returns the bundle to paste back into it. */
export async function pairByPaste(hub: Hub, caller: Caller, pasted: string) {
  const applicant = readPasted(pasted);
  const deviceId = await inTenant(hub, caller.tenant.id, (tx, tenant) =>
    enrol(tx, { ...caller, tenant }, applicant),
  );
  if (!deviceId) throw invalid('request', KEY_REVOKED);
  return { deviceId, bundle: pack(bundleFor(hub, caller.tenant, deviceId)) };
}

function readPasted(pasted: string) {
  const { data: request } = protocol.PastedRequest.safeParse(pasted);
  if (!request) {
    throw invalid('request', {
      en: 'is not the request that a PC shows. Copy all of it, and paste it again.',
      ja: '登録依頼として読めません。PC の画面から全体をコピーして、貼り直してください。',
    });
  }
  const life = request.exp - unixSeconds();
  if (life <= 0 || life > protocol.MAX_REQUEST_LIFE_SECONDS) {
    throw invalid('request', {
      en: "has expired, or lasts over an hour. Check the PC's clock, and make a new one.",
      ja: '期限が切れているか、1 時間より先です。PC の時計を確かめて、作り直してください。',
    });
  }
  return request;
}

async function pendingPairing(tx: Db, tenant: Tenant, code: string) {
  const pairing = await db.selectPairing(tx, tenant.id, foldCode(code));
  if (pairing?.status === 'pending') return pairing;
  throw new Problem(409, {
    en: 'This code is unknown, expired or already used. Start pairing again on the PC.',
    ja: 'コードが無いか、期限切れか、使用済みです。PC で接続をやり直してください。',
  });
}

const KEY_REVOKED = {
  en: 'This key belongs to a revoked PC. Start pairing again on the PC.',
  ja: '失効した PC の鍵です。PC で接続をやり直してください。',
};

/** The id of the PC that has this key, which is added if need be. Null if it is revoked. */
async function enrol(tx: Db, caller: Caller, { pub, name, os }: protocol.Applicant) {
  const { id: tenantId, limits } = caller.tenant;
  const known = await selectDeviceByKey(tx, tenantId, pub);
  if (known) return known.status === 'revoked' ? null : known.id;
  if ((await countUnrevokedDevices(tx, tenantId)) >= limits.max_devices) {
    throw new Problem(409, {
      en: `The plan allows ${limits.max_devices} PCs. Revoke one first.`,
      ja: `契約の PC は ${limits.max_devices} 台までです。先にどれかを失効させてください。`,
    });
  }
  const id = newId('dev');
  const approvedBy = caller.person || caller.via;
  await insertDevice(tx, { id, tenantId, pub, name, os, approvedBy }, limits.device_stale_seconds);
  await audit(tx, caller, 'device.approved', { device_id: id, name, os });
  return id;
}

function bundleFor(hub: Hub, tenant: Tenant, deviceId: string): protocol.Bundle {
  return {
    hub: tenantOrigin(hub.settings, tenant.ref),
    tenant: tenant.ref,
    device_id: deviceId,
    signing_keys: [publicKeyOf(signingKeyOf(hub, tenant))],
  };
}
