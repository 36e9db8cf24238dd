// Each fault breaks something that this run started, and resolves once it has been put back.
// It returns how many processes or requests it hit, so that one which missed does not pass unseen.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../test/support/wait.js';
import { childrenOf } from '../measure.js';

export function signal(pid, name = 'SIGKILL') {
  try {
    process.kill(pid, name);
  } catch (error) {
    // An earlier fault has ended it already.
    if (error.code !== 'ESRCH') throw error;
  }
}

async function restartParts({ instance }, names, how) {
  const before = instance.pids();
  for (const name of names) signal(before[name], how);
  await until(() => names.every((name) => instance.pids()[name] !== before[name]));
  return names.length;
}

const kill =
  (...names) =>
  ({ site }) =>
    restartParts(site, names);

/** Keeps Temporal down during `outage`, by holding the supervisor that would restart it. */
async function withoutTemporal({ instance }, outage) {
  const { up, temporal } = instance.pids();
  signal(up, 'SIGSTOP');
  try {
    signal(temporal);
    await sleep(500);
    await outage();
    return 1;
  } finally {
    signal(up, 'SIGCONT');
  }
}

const misbehave =
  (answer) =>
  async ({ load, outageMs }) => {
    let hits = 0;
    load.misbehaviour = (response) => {
      hits++;
      answer(response);
    };
    // Deliveries may still be standing still after the fault before.
    await until(() => hits > 0, { seconds: 60 }).catch(() => {});
    await sleep(outageMs);
    load.misbehaviour = undefined;
    return hits;
  };

function answerWithoutEnd(response) {
  const chunk = Buffer.alloc(16 * 1024);
  const pouring = setInterval(() => response.write(chunk), 5);
  response.writeHead(500).on('close', () => clearInterval(pouring));
}

/** Sends half of an upload on a few sockets, and then leaves each to `end`. */
const halfUploads =
  (end) =>
  async ({ site, load }) => {
    const head = [
      'POST /api/v1/inboxes/inbox/items HTTP/1.1',
      `Host: ${new URL(load.tenant.url).host}`,
      `Authorization: Bearer ${load.tenant.key}`,
      'Content-Type: multipart/form-data; boundary=b',
      'Content-Length: 2000000',
      '',
      '--b',
      'Content-Disposition: form-data; name="file"; filename="half.pdf"',
      '',
      '%PDF-1.7'.padEnd(1_000_000),
    ];
    const sendHalf = (port) =>
      new Promise((resolve) => {
        const socket = connect(port, '127.0.0.1')
          .on('error', () => resolve(false))
          .unref();
        socket.write(head.join('\r\n'), (error) => {
          resolve(!error);
          end(socket);
        });
      });
    const ports = [...site.ports, ...site.ports];
    // An API that the fault before has killed may not be listening yet.
    for (const port of ports) await until(() => sendHalf(port), { everyMs: 250 });
    return ports.length;
  };

export const EVERYWHERE = {
  'kill the API': kill('api'),
  'kill the worker': kill('worker'),
  'kill Temporal': kill('temporal'),
  'kill PostgreSQL': kill('postgres'),
  'kill all four parts': kill('api', 'worker', 'temporal', 'postgres'),

  async 'kill the OCR and checking children'({ site, load }) {
    const id = await load.uploadScan();
    const isBeingRead = async () => {
      const item = await load.tenant.get(`/items/${id}`).catch(() => undefined);
      return item?.ocr && item.ocr.status !== 'queued';
    };
    await until(isBeingRead, { seconds: 600 });
    await sleep(300);
    const { api, worker } = site.instance.pids();
    const children = [api, worker, ...site.extras.map(({ child }) => child.pid)].flatMap(
      childrenOf,
    );
    for (const pid of children) signal(pid);
    return children.length;
  },

  async 'kill everything'({ site }) {
    const pids = Object.values(site.instance.pids());
    for (const pid of pids) signal(pid);
    await site.instance.exited;
    await site.stack.restart();
    // PostgreSQL and Temporal have new ports now.
    for (const extra of site.extras) extra.child.kill('SIGKILL');
    return pids.length;
  },

  async 'kill the agent'({ load }) {
    await load.office.agent.stop('SIGKILL');
    load.office.start();
    return 1;
  },

  "delete Temporal's database": ({ site }) =>
    withoutTemporal(site, () => {
      const { data } = site.instance;
      const files = readdirSync(data).filter((name) => name.startsWith('temporal.db'));
      if (files.length === 0) throw new Error('Temporal has no database to delete');
      for (const name of files) rmSync(join(data, name));
    }),

  'receiver hangs': misbehave(() => {}),
  'receiver resets': misbehave((response) => response.socket.resetAndDestroy()),
  'receiver answers without end': misbehave(answerWithoutEnd),
  'clients stall': halfUploads(() => {}),
  'clients vanish': halfUploads((socket) => socket.resetAndDestroy()),
};

export const ON_A_CLUSTER = {
  async 'S3 away'({ site, outageMs }) {
    // Held, not killed: what S3 has confirmed is S3's to keep, and is not under test.
    signal(site.s3.child.pid, 'SIGSTOP');
    await sleep(4 * outageMs);
    signal(site.s3.child.pid, 'SIGCONT');
    return 1;
  },

  async 'restart each process in turn'({ site }) {
    for (const name of ['api', 'worker']) await restartParts(site, [name], 'SIGTERM');
    for (const { child } of site.extras) {
      if (child.kill('SIGTERM')) await once(child, 'exit');
    }
    return 2 + site.extras.length;
  },

  'kill the other API and workers'({ site }) {
    return site.extras.filter(({ child }) => child.kill('SIGKILL')).length;
  },
};

export const ON_ITS_OWN_DISK = {
  async 'disk full'({ site: { instance }, load, outageMs }) {
    const resize = (size) => execFileSync('mount', ['-o', `remount,size=${size}`, instance.data]);
    const { blocks, bfree, bsize } = statfsSync(instance.data);
    const room = 64 * 2 ** 20;
    const filler = join(instance.data, 'filler');
    const before = load.serverErrors;
    resize((blocks - bfree) * bsize + room);
    const since = Date.now();
    // Until a client has felt it, since clients may be holding back after the fault before.
    const lastsMs = () => (load.serverErrors > before ? 2 * outageMs : 60_000);
    for (; Date.now() - since < lastsMs(); await sleep(100)) {
      load.allowOneMore();
      try {
        writeFileSync(filler, Buffer.alloc(statfsSync(instance.data).bfree * bsize), { flag: 'a' });
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    }
    rmSync(filler);
    resize('8g');
    return load.serverErrors - before;
  },
};

/** Returns how many documents the API accepted meanwhile. */
export async function longTemporalOutage({ site, load }, ms) {
  let accepted;
  await withoutTemporal(site, async () => {
    const before = load.documents.size;
    // A steady trickle, where the load otherwise waits for deliveries.
    for (const ends = Date.now() + ms; Date.now() < ends; await sleep(500)) load.allowOneMore();
    accepted = load.documents.size - before;
  });
  return accepted;
}
