import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { hostname, release, type } from 'node:os';
import * as z from 'zod';
import { pack } from '../protocol/encoding.ts';
import { publicKeyOf } from '../protocol/keys.ts';
import {
  Applicant,
  MAX_REQUEST_LIFE_SECONDS,
  PairingResult,
  PairingStarted,
  PastedBundle,
} from '../protocol/pairing.ts';
import { BASE_PATH } from '../protocol/requests.ts';
import type { Home, Identity } from './home.ts';
import { postUnsigned } from './hub.ts';
import { pause } from './waiting.ts';

const HubUrl = z.url({
  protocol: /^https?$/,
  error: "The hub's address must be like https://acme.paper.example.com",
});
const MAX_FAILED_QUERIES = 60;

const pendingKeys = (home: Home) => home.records('.', z.string());

function newKey(): string {
  const { privateKey } = generateKeyPairSync('ed25519');
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
}

function applicant(privateKey: string, name = hostname()): Applicant {
  const pub = publicKeyOf(createPrivateKey(privateKey));
  return Applicant.parse({ pub, name, os: `${type()} ${release()}` });
}

/** Asks the hub for a code. `approval` then waits for an administrator, and saves the pairing. */
export async function pairByCode(home: Home, address: string, name?: string) {
  const hub = new URL(HubUrl.parse(address.normalize('NFKC'))).origin;
  const url = (path: string) => new URL(BASE_PATH + path, hub);
  const key = newKey();
  const { code, token } = await postUnsigned(
    url('/pairings'),
    applicant(key, name),
    PairingStarted,
  );

  async function approval(signal?: AbortSignal): Promise<Identity> {
    for (let failures = 0; ; await pause(1000, signal)) {
      let result;
      try {
        result = await postUnsigned(url('/pairings/result'), { token }, PairingResult, signal);
      } catch (error) {
        if (++failures > MAX_FAILED_QUERIES) throw error;
        continue;
      }
      if (result.status === 'denied') throw new Error('The pairing was denied.');
      if (result.status === 'expired') throw new Error('The code expired. Ask for a new one.');
      if (result.status === 'approved') {
        // The address that was typed is known to work from this PC.
        const identity = { ...result.bundle, hub, private_key: key };
        await home.saveIdentity(identity);
        return identity;
      }
    }
  }
  return { code, approval };
}

/** The text that an administrator pastes into the panel. */
export async function pasteRequest(home: Home, name?: string): Promise<string> {
  // Until a bundle comes back, any request shown so far may be the one that gets approved.
  const key = (await pendingKeys(home).get('pending-key')) ?? newKey();
  await pendingKeys(home).set('pending-key', key);
  // Half the longest life leaves room for a clock that is wrong either way.
  const exp = Math.floor(Date.now() / 1000) + MAX_REQUEST_LIFE_SECONDS / 2;
  return pack({ ...applicant(key, name), exp });
}

export async function acceptBundle(home: Home, text: string): Promise<Identity> {
  const bundle = PastedBundle.parse(text);
  const key = await pendingKeys(home).get('pending-key');
  if (!key) throw new Error('This PC has no open pairing request. Make one first.');
  const identity = { ...bundle, private_key: key };
  await home.saveIdentity(identity);
  await pendingKeys(home).delete('pending-key');
  return identity;
}
