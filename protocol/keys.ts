import { createHash, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import * as z from 'zod';

/** The 32 bytes of an Ed25519 public key in base64url. Plain base64 is taken too. */
export const PublicKey = z
  .string()
  .regex(/^[\w+/-]{43}=?$/, 'must be 32 bytes in base64url')
  .max(44)
  .transform((key) => Buffer.from(key, 'base64url').toString('base64url'));

export const Sha256 = z
  .string()
  .regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 in lower-case hex')
  .max(64);

export function sha256(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function publicKeyOf(privateKey: KeyObject): string {
  return PublicKey.parse(createPublicKey(privateKey).export({ format: 'jwk' }).x);
}

export function signText(text: string, privateKey: KeyObject): string {
  return sign(null, Buffer.from(text), privateKey).toString('base64url');
}

export function verifyText(text: string, signature: string, publicKey: string): boolean {
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: publicKey } });
  return verify(null, Buffer.from(text), key, Buffer.from(signature, 'base64url'));
}
