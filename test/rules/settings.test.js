import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'ava';
import * as fc from 'fast-check';
import { clientAddress } from '../../api/http/client-address.ts';
import { time } from '../../cli/options.ts';
import { readSettingsFile } from '../../cli/settings-file.ts';
import { readSettings } from '../../core/settings.ts';
import { cleanFilename } from '../../core/stored-files.ts';
import { refOfHost, tenantOrigin } from '../../core/tenants/hosts.ts';
import { Limits } from '../../core/tenants/plans.ts';

const settings = (env) =>
  readSettings(
    { DATABASE_URL: 'postgres://db/a', CLOUDPAPER_SEALING_KEY: 'ab'.repeat(32), ...env },
    '/data',
  );

test('by default it listens on loopback, trusts no proxy and exempts no receiver', (t) => {
  t.like(settings({ CLOUDPAPER_HOST: '' }), { host: '127.0.0.1', port: 8080, s3: undefined });
  t.deepEqual([settings().trustedProxies, settings().webhookAllow], [[], []]);
});

test('every bad setting is named at once, without its value', (t) => {
  const bad = {
    DATABASE_URL: 'mysql://root:hunter2@db',
    CLOUDPAPER_SEALING_KEY: '',
    CLOUDPAPER_PORT: '80a',
    CLOUDPAPER_PUBLIC_URL: 'https://example.com/paper',
    CLOUDPAPER_WEBHOOK_ALLOW: '127.0.0.1:9000',
    CLOUDPAPER_TRUSTED_PROXIES: 'nginx',
  };
  const { message } = t.throws(() => settings(bad));
  for (const name of Object.keys(bad)) t.true(message.includes(name), name);
  t.false(message.includes('hunter2'));
});

test('an API key or a TLS setting turns on TLS to Temporal, unless TEMPORAL_TLS is false', (t) => {
  t.like(settings(), { temporalNamespace: 'default', temporalTls: undefined });
  t.truthy(settings({ TEMPORAL_TLS: 'true' }).temporalTls);
  t.truthy(settings({ TEMPORAL_API_KEY: 'key' }).temporalTls);
  t.truthy(settings({ TEMPORAL_TLS_SERVER_CA_CERT_PATH: 'ca.pem' }).temporalTls);
  t.falsy(settings({ TEMPORAL_API_KEY: 'key', TEMPORAL_TLS: 'false' }).temporalTls);
  t.throws(() => settings({ TEMPORAL_TLS_CLIENT_CERT_PATH: 'client.pem' }), {
    message: /TEMPORAL_TLS_CLIENT_KEY_PATH/,
  });
});

test('settings from a file with CRLF and loose spacing are the same', (t) => {
  const loose = { CLOUDPAPER_PORT: '81\r', CLOUDPAPER_WEBHOOK_ALLOW: ' http://a:1/, http://b:2\r' };
  t.like(settings(loose), { port: 81, webhookAllow: ['http://a:1', 'http://b:2'] });
});

test('no line of a settings file is passed over in silence', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'cloudpaper-settings-'));
  t.teardown(() => rmSync(folder, { recursive: true }));
  function read(content) {
    writeFileSync(join(folder, 'file'), content);
    return { ...readSettingsFile(join(folder, 'file')) };
  }
  for (const end of ['\n', '\r\n', '\r']) {
    const lines = ['\ufeff# 事務所', 'CLOUDPAPER_PORT = 81', '', 'export AWS_PROFILE="a b"'];
    t.deepEqual(read(lines.join(end)), { CLOUDPAPER_PORT: '81', AWS_PROFILE: 'a b' });
  }
  for (const [content, message] of [
    ['\nCLOUDPAPER_S3_BUKET=a', /Line 2 .* CLOUDPAPER_S3_BUKET/],
    ['cloudpaper_port=81', /cloudpaper_port/],
    ['CLOUDPAPER_PORT＝81', /half-width/],
    ['CLOUDPAPER_PORT: 81', /NAME=value/],
    [Buffer.from('\ufeffCLOUDPAPER_PORT=81', 'utf16le'), /UTF-8/],
  ]) {
    t.throws(() => read(content), { message });
  }
});

test("the standard plan has the reference's durations and limits", (t) => {
  t.like(Limits.parse({}), {
    retry_seconds: [30, 120, 600, 1800, 7200],
    attempt_seconds: 10,
    acked_seconds: 3600,
    unacked_seconds: 604_800,
    ocr_unavailable_seconds: 86_400,
    intake_items: [20, 200, 1000],
    intake_bytes_per_day: 2 ** 31,
    link_fetches_per_minute: 120,
    device_stale_seconds: 604_800,
    job_pickup_seconds: 120,
    job_report_seconds: 300,
    job_duplicate_seconds: 300,
  });
});

test('a host name picks the tenant', (t) => {
  const named = settings({ CLOUDPAPER_PUBLIC_URL: 'https://paper.example.jp' });
  const hosts = ['paper.example.jp', 'ACME.paper.example.jp.', 'xpaper.example.jp', '127.0.0.1'];
  t.deepEqual(
    hosts.map((host) => refOfHost(named, host)),
    ['main', 'acme', undefined, undefined],
  );
  t.is(refOfHost(settings(), '127.0.0.1'), 'main');
  t.is(tenantOrigin(named, 'acme'), 'https://acme.paper.example.jp');
});

test('X-Forwarded-For counts only as far as named proxies vouch for it', (t) => {
  const { trustedProxies } = settings({ CLOUDPAPER_TRUSTED_PROXIES: '10.0.0.0/8, ::1' });
  t.is(clientAddress('203.0.113.9', '198.51.100.1', trustedProxies), '203.0.113.9');
  t.is(
    clientAddress('::ffff:10.0.0.1', '192.0.2.1, 198.51.100.1, 10.0.0.2', trustedProxies),
    '198.51.100.1',
  );
  t.is(clientAddress('::1', 'nonsense', trustedProxies), '::1');
  t.is(clientAddress('10.0.0.1', '198.51.100.1', []), '10.0.0.1');
});

test('a cleaned file name has no folder or control character, and fits', async (t) => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (name) => {
      const clean = cleanFilename(`a/${name}`);
      t.notRegex(clean, /[/\\\p{Cc}]|^\.+$/u);
      t.true([...clean].length <= 255 && clean.isWellFormed());
    }),
    { seed: 58, numRuns: 200 },
  );
});

test('a time on the command line is local, however it is typed, or is refused', (t) => {
  for (const text of [
    '2026-03-31',
    '2026/3/31',
    '２０２６／０３／３１',
    '2026.3.31',
    '2026-03-31T00:00',
  ]) {
    t.deepEqual(time(text), new Date(2026, 2, 31), text);
  }
  t.deepEqual(time('1760000000'), new Date(1_760_000_000_000));
  for (const text of ['01/02/2026', 'yesterday', '20260331']) t.throws(() => time(text));
});
