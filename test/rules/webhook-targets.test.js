// Nothing here opens a socket: the rules are pure, and names are resolved by a stand-in.
import { promisify } from 'node:util';
import test from 'ava';
import * as fc from 'fast-check';
import {
  isPublicAddress,
  PrivateAddressError,
  publicLookup,
} from '../../core/webhooks/address-rule.ts';
import { urlFault } from '../../core/webhooks/url-rule.ts';

const SEEDED = { seed: 72, numRuns: 500 };
const policy = {
  publicUrl: new URL('https://paper.example.jp'),
  webhookAllow: ['http://127.0.0.1:9000'],
};
const allowed = (url) => urlFault(url, policy) === undefined;

test('ordinary https URLs and the exact exempt origin are allowed', (t) => {
  for (const url of [
    'https://example.com',
    'https://a-b.example.co.jp:443/hook?x=1&mail=a@b',
    'https://xn--r8jz45g.jp/',
    'https://notpaper.example.jp/',
    `https://example.com/${'a'.repeat(480)}`,
    'http://127.0.0.1:9000/hook',
  ]) {
    t.true(allowed(url), url);
  }
});

test('everything that the reference forbids is refused', (t) => {
  const reserved =
    'localhost local internal lan home.arpa localdomain test example invalid onion intranet corp';
  const hosts = [
    ...'127.0.0.1 2130706433 0x7f.1 127.1 0177.0.0.1 [::1] 8.8.8.8 １２７.０.０.１'.split(' '),
    ...'intranet a.b1 Example.com example.com. a..com -a.com a_b.com 例え.jp ex%61mple.com'.split(
      ' ',
    ),
    ...'example.com:8443 example.com: user@example.com u:p@example.com @example.com'.split(' '),
    ...[
      'paper.example.jp',
      'acme.paper.example.jp',
      ...reserved.split(' ').map((name) => `a.${name}`),
    ],
  ];
  for (const url of [
    ...hosts.map((host) => `https://${host}/`),
    ...['#', '#a', '\\a', 'a b', '\n', '\u0000', 'a'.repeat(481)].map(
      (path) => `https://example.com/${path}`,
    ),
    ...[
      '',
      'example.com',
      'http://example.com/',
      'https:example.com',
      'https:///example.com',
      'ftp://example.com/',
    ],
    ...['http://127.0.0.1:9001/', 'https://127.0.0.1:9000/', 'http://u@127.0.0.1:9000/'],
  ]) {
    t.false(allowed(url), url);
  }
});

test('whatever is allowed, a URL parser reads as https, port 443 and a name', async (t) => {
  const piece = fc.constantFrom(
    'a',
    'com',
    '.',
    '.',
    '1',
    '0x7f',
    ':',
    '443',
    '@',
    '/',
    '?',
    '%2e',
    '。',
    '-',
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
      const text = `https://${pieces.join('')}`;
      return !allowed(text) || /^https:\/\/([a-z0-9-]+\.)+[a-z]+\//.test(new URL(text).href);
    }),
    { ...SEEDED, numRuns: 20_000 },
  );
  t.pass();
});

test('only public addresses are public', (t) => {
  const closed = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.169.254 172.31.0.1 192.0.0.8 192.0.2.1
    192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 fe80::1 fec0::1 fd00::1
    ff02::1 2001:db8::1 2001::1 nonsense`;
  for (const address of closed.split(/\s+/)) t.false(isPublicAddress(address), address);
  for (const address of ['8.8.8.8', '172.32.0.1', '2606:4700::1111'])
    t.true(isPublicAddress(address), address);
});

test('no IPv4 address becomes public by being wrapped in IPv6', async (t) => {
  const group = fc.integer({ min: 0, max: 0xffff }).map((n) => n.toString(16));
  await fc.assert(
    fc.property(group, group, (a, b) =>
      [`::ffff:${a}:${b}`, `64:ff9b::${a}:${b}`, `2002:${a}:${b}::1`, `::${a}:${b}`].every(
        (text) => !isPublicAddress(text),
      ),
    ),
    SEEDED,
  );
  t.pass();
});

test('a name is dialled only at its checked addresses, and not at all if one is private', async (t) => {
  const lookup = (...addresses) =>
    promisify(publicLookup(async () => addresses.map((address) => ({ address, family: 4 }))));
  t.deepEqual(await lookup('8.8.8.8')('a.example.com', { all: true }), [
    { address: '8.8.8.8', family: 4 },
  ]);
  t.is(await lookup('8.8.8.8')('a.example.com', {}), '8.8.8.8');
  for (const addresses of [[], ['127.0.0.1'], ['8.8.8.8', '10.0.0.1']]) {
    await t.throwsAsync(lookup(...addresses)('a.example.com', { all: true }), {
      instanceOf: PrivateAddressError,
    });
  }
});
