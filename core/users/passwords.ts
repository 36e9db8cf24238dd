import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { says } from '../input.ts';

// One of OWASP's settings for scrypt: 32 MiB for each hash. A stored hash names its own.
const COST = { N: 2 ** 15, r: 8, p: 3 };
const MAX_MEMORY = 2 ** 28;

/** In NFKC, since an input method may have typed full-width letters behind the dots. */
export const GivenPassword = z.string().max(1000).normalize('NFKC');

export const NewPassword = GivenPassword.refine(
  (text) => [...text].length >= 12 && new Set(text).size >= 5,
  says({
    en: 'must have at least 12 characters, of which 5 differ',
    ja: '12 文字以上で、5 種類以上の文字を使ってください',
  }),
);

function derive(password: string, salt: string, cost: typeof COST) {
  return new Promise<Buffer>((resolve, reject) => {
    const options = { ...cost, maxmem: MAX_MEMORY };
    scrypt(password, salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string) {
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$');
}

/** Takes as long with no hash as with one, so the time does not tell who has an account. */
export async function passwordMatches(password: string, hash?: string | null) {
  if (!hash) {
    await hashPassword(password);
    return false;
  }
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const given = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(given, Buffer.from(key, 'hex'));
}
