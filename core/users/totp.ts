import { Secret, TOTP } from 'otpauth';
import { Problem } from '../problem.ts';

/** A secret in Base32, with the URI that an authenticator app reads from a QR code. */
export function newTotp(label: string) {
  const totp = new TOTP({ issuer: 'Cloud Paper', label, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The time step that a code belongs to: this one or a neighbour. Undefined for a wrong code. */
export function stepOfCode(secret: string, code: string) {
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const token = code.normalize('NFKC').replace(/\s/g, '');
  const drift = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

export function wrongCode() {
  const sentence = {
    en: 'The code is wrong, or has been used. Enter the next one that the app shows.',
    ja: '確認コードが違うか、使用済みです。アプリに次に表示されるコードを入力してください。',
  };
  return new Problem(403, sentence, { code: 'totp_wrong' });
}
