import type { Sentence } from '../problem.ts';

const MAX_LENGTH = 500;

// prettier-ignore
const RESERVED = [
  'localhost', 'local', 'internal', 'lan', 'home.arpa', 'localdomain',
  'test', 'example', 'invalid', 'onion', 'intranet', 'corp',
];

const DOMAIN_NAME = /^(?=.{1,253}$)([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{1,63}$/;

const FAULTS = {
  length: { en: `must be at most ${MAX_LENGTH} characters`, ja: `${MAX_LENGTH} 文字までです` },
  characters: {
    en: 'must not hold a user name, password, #, \\, space or control character',
    ja: '利用者名・パスワード・#・\\・空白・制御文字は使えません',
  },
  scheme: {
    en: 'must be an https URL on port 443, unless the operator lists its origin in CLOUDPAPER_WEBHOOK_ALLOW',
    ja: 'https・ポート 443 の URL だけです（運用者が CLOUDPAPER_WEBHOOK_ALLOW に挙げたものを除く）',
  },
  host: {
    en: 'the host must be an ordinary domain name in lower-case ASCII, not an IP address',
    ja: 'ホストは小文字 ASCII の普通のドメイン名にしてください。IP アドレスは使えません',
  },
  reserved: {
    en: 'the host must not be an internal or reserved name, or this server',
    ja: '内部・予約の名前と、このサーバー自身は使えません',
  },
} satisfies Record<string, Sentence>;

export interface UrlPolicy {
  publicUrl: URL;
  /** Exact origins that the operator exempts from the rules on scheme, host and address. */
  webhookAllow: string[];
}

/** Why `text` may not be a connection's URL, or undefined if it may. */
export function urlFault(text: string, policy: UrlPolicy): Sentence | undefined {
  if (text.length > MAX_LENGTH) return FAULTS.length;
  // Judged as written: a URL parser would quietly lower the case, and decode or drop characters.
  const authority = /^https?:\/\/([^/?]*)/.exec(text)?.[1];
  if (/[#\\\s\p{Cc}]/u.test(text) || authority?.includes('@')) return FAULTS.characters;
  const url = URL.parse(text);
  if (!url || !authority) return FAULTS.scheme;
  if (policy.webhookAllow.includes(url.origin)) return undefined;

  if (url.protocol !== 'https:' || url.port !== '') return FAULTS.scheme;
  const host = authority.replace(/:443$/, '');
  if (!DOMAIN_NAME.test(host)) return FAULTS.host;
  const isUnder = (name: string) => host === name || host.endsWith(`.${name}`);
  if ([...RESERVED, policy.publicUrl.hostname].some(isUnder)) return FAULTS.reserved;
  return undefined;
}
