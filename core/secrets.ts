import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hash,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export const newToken = (prefix: string) => `${prefix}_${randomBytes(32).toString('hex')}`;

/** Tokens have 256 random bits, so a fast hash is enough. */
export const hashToken = (token: string) => hash('sha256', token, 'buffer');

export function hmac(key: string | Buffer, message: string) {
  return createHmac('sha256', key).update(message).digest();
}

export function sameSecret(given: string, expected: string) {
  return timingSafeEqual(hashToken(given), hashToken(expected));
}

/** Everything that comes from the instance's sealing key. */
export class Keyring {
  readonly #sealingKey: Buffer;

  constructor(sealingKey: Buffer) {
    this.#sealingKey = sealingKey;
  }

  /** A key that serves one purpose and tells nothing of the others. */
  derive(purpose: string) {
    return Buffer.from(hkdfSync('sha256', this.#sealingKey, '', purpose, 32));
  }

  /** What the database stores to recognize its key. */
  getFingerprint() {
    return this.derive('fingerprint').toString('hex');
  }

  /** Encrypts a secret for the row `ownerId`. It opens for no other row. */
  seal(ownerId: string, secret: string) {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.derive(`seal ${ownerId}`), nonce);
    return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
  }

  unseal(ownerId: string, sealed: Buffer) {
    const nonce = sealed.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv('aes-256-gcm', this.derive(`seal ${ownerId}`), nonce);
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const text = sealed.subarray(NONCE_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(text), decipher.final()]).toString();
  }
}
