import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import test from 'ava';
import { Agent, fetch, Response } from 'undici';
import { loadCertificate } from '../../api/certificate.ts';
import { freePort } from '../../cli/instance/ports.ts';
import { makePc } from '../agent/pc.js';
import { makePdf } from '../support/files.js';
import { form, http } from '../support/http.js';
import { cloudpaper, Instance } from '../support/instance.js';
import { until } from '../support/wait.js';
import { makeAuthority } from './authority.js';

const instance = new Instance();
const authority = makeAuthority(instance.data);
const ca = readFileSync(authority.ca);
const dispatcher = new Agent({ connect: { ca } });
let metricsOrigin, key;

test.before(async () => {
  instance.port = await freePort();
  metricsOrigin = new URL(`http://127.0.0.1:${await freePort()}`);
  authority.issue('IP:127.0.0.1', 90);
  const settings = [
    `CLOUDPAPER_PUBLIC_URL=https://127.0.0.1:${instance.port}`,
    `CLOUDPAPER_TLS_CERT=${authority.cert}`,
    `CLOUDPAPER_TLS_KEY="${authority.key}"`,
    `CLOUDPAPER_METRICS_PORT=${metricsOrigin.port}`,
  ];
  // As Notepad saves it.
  writeFileSync(join(instance.data, 'cloudpaper.env'), `\ufeff${settings.join('\r\n')}\r\n`);
  await instance.start();
  [key] = await until(() => /cpk_\w+/.exec(instance.log));
});
test.after.always(() => instance.remove());

function call(path, { headers, ...init } = {}) {
  headers = { Authorization: `Bearer ${key}`, ...headers };
  return fetch(instance.url + path, { dispatcher, headers, ...init });
}

async function upload() {
  const sent = { method: 'POST', body: form(makePdf({ pages: 2 })) };
  return (await (await call('/api/v1/inboxes/inbox/items', sent)).json()).item_id;
}

const readOcr = async (id) => (await call(`/api/v1/items/${id}/ocr?wait=120`)).json();

async function metrics() {
  const lines = (await http('GET', new URL('/metrics', metricsOrigin))).bytes
    .toString()
    .split('\n');
  const samples = lines.filter((line) => /^cloudpaper/.test(line)).map((line) => line.split(' '));
  return Object.fromEntries(samples.map(([name, value]) => [name, Number(value)]));
}

async function doctorsFaults() {
  const env = { NODE_EXTRA_CA_CERTS: authority.ca };
  const { code, lines } = await cloudpaper(['doctor', '--json', '--data', instance.data], { env });
  return { code, faults: lines.filter(({ ok }) => !ok).map(({ check }) => check) };
}

test.serial('a PC pairs over HTTPS at an IP address, once it has the authority', async (t) => {
  const pc = await makePc();
  t.regex((await pc.start('pair', instance.url).ended).stderr, /certificate/);

  mkdirSync(pc.home, { recursive: true });
  writeFileSync(join(pc.home, 'ca.pem'), new X509Certificate(ca).raw);
  const [{ request }] = await pc.command('pair-request');
  const approval = await call('/api/v1/devices', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ request, approved_by: '山田' }),
  });
  await pc.command('pair-accept', (await approval.json()).bundle);
  t.like((await pc.command('status'))[0], { hub: instance.url });
});

test.serial('a certificate that does not fit is refused with the cause', async (t) => {
  const load = (files, url = instance.url) =>
    loadCertificate({ ...authority, ...files }, new URL(url));
  await t.throwsAsync(load({}, 'https://192.0.2.1'), { message: /is for IP Address:127.0.0.1/ });
  await t.throwsAsync(load({ cert: authority.ca }), { message: /its own key/ });
  await t.throwsAsync(load({ key: 'absent.key' }), { message: /TLS_KEY cannot be read/ });
});

test.serial('health needs no tenant, and metrics are only on their own port', async (t) => {
  for (const path of ['/healthz', '/readyz']) {
    t.is((await call(path, { headers: { 'X-Forwarded-Host': 'unknown.example' } })).status, 200);
    t.is((await http('GET', new URL(path, metricsOrigin))).status, 200);
  }
  t.is((await call('/metrics')).status, 404);
  t.deepEqual(await doctorsFaults(), { code: 0, faults: [] });
});

test.serial('a renewed certificate is served without a restart', async (t) => {
  authority.issue('IP:127.0.0.1', 3);
  const { serialNumber } = new X509Certificate(readFileSync(authority.cert));
  t.deepEqual(await doctorsFaults(), { code: 1, faults: ['certificate'] });
  const isServed = async () => {
    const socket = connect({ host: '127.0.0.1', port: instance.port, ca });
    await once(socket, 'secureConnect');
    const served = socket.getPeerX509Certificate().serialNumber;
    socket.destroy();
    return served === serialNumber;
  };
  await until(isServed, { everyMs: 250 });
});

test.serial('a backlog shows in the metrics, and outlasts an upgrade of Temporal', async (t) => {
  const { worker } = instance.pids();
  process.kill(worker, 'SIGSTOP');
  const id = await upload();
  const backlog = await metrics();
  t.is(backlog['cloudpaper_queue_length{queue="ocr"}'], 1);
  t.true(backlog['cloudpaper_queue_age_seconds{queue="ocr"}'] > 0);
  process.kill(worker, 'SIGKILL');
  t.is(await instance.stop(), 0);

  writeFileSync(join(instance.data, 'temporal.json'), '{"version": "0.1.0"}');
  await instance.start();
  t.true(existsSync(join(instance.data, 'temporal.db.old')));
  t.like(await readOcr(id), { status: 'done', pages_done: 2 });
  t.like(await metrics(), {
    cloudpaper_ocr_pages_total: 2,
    'cloudpaper_queue_length{queue="ocr"}': 0,
  });
});

test.serial('an upload that is under way when the server stops is accepted', async (t) => {
  const encoded = new Response(form(makePdf()));
  const bytes = Buffer.from(await encoded.arrayBuffer());
  const isStopping = () =>
    http('GET', new URL('/readyz', metricsOrigin)).then(({ status }) => status === 503);
  async function* slowly() {
    yield bytes.subarray(0, 300);
    await until(() => readdirSync(join(instance.data, 'scratch')).length > 0);
    void instance.stop();
    await until(isStopping);
    yield bytes.subarray(300);
  }
  const headers = { 'Content-Type': encoded.headers.get('Content-Type') };
  const init = { method: 'POST', headers, body: slowly(), duplex: 'half' };
  t.is((await call('/api/v1/inboxes/inbox/items', init)).status, 201);
  t.deepEqual(await instance.exited, [0, null]);
});

test.serial("another PostgreSQL version's database is left alone, with the way out", async (t) => {
  writeFileSync(join(instance.data, 'postgres/PG_VERSION'), '17\n');
  await t.throwsAsync(instance.start(), { message: /made by PostgreSQL 17.*cloudpaper backup/ });
});
