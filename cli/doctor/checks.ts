// Each check returns what it found, or throws what is wrong and what to do about it.
import { randomUUID } from 'node:crypto';
import { stat, statfs, writeFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { Client, Connection } from '@temporalio/client';
import { loadCertificate } from '../../api/certificate.ts';
import type { Hub } from '../../core/hub.ts';
import { errorCode } from '../../core/log.ts';
import { Scratch } from '../../core/scratch.ts';
import type { Settings } from '../../core/settings.ts';
import { DAY, MINUTE } from '../../core/time.ts';
import { selectQueues, selectTotals } from '../../db/metrics.ts';
import { readConnectionOptions } from '../../worker/connection-options.ts';
import { assertSearchAttributes } from '../../worker/namespace.ts';
import { describeConfigurationError } from '../../worker/temporal-errors.ts';
import { QUEUES } from '../../workflows/names.ts';
import { exposureWarning } from '../exposure.ts';

const GIB = 2 ** 30;
const ANSWER_MS = 10_000;
const ACTIVITY_QUEUE = 2;

export async function checkFolder(path: string) {
  const [{ mode }, { bavail, bsize }] = await Promise.all([stat(path), statfs(path)]);
  const free = `${((bavail * bsize) / GIB).toFixed(1)} GiB free`;
  if (bavail * bsize < GIB) throw new Error(`Only ${free} for ${path}. Make room.`);
  if (mode & 0o002) throw new Error(`Any user can write in ${path}. Run chmod 700 on it.`);
  return `${path}, ${free}`;
}

export function checkExposure(settings: Settings) {
  const warning = exposureWarning(settings);
  if (warning) throw new Error(warning);
  return `${settings.publicUrl.origin}, listening on ${settings.host} port ${settings.port}`;
}

export async function checkCertificate({ tls, publicUrl }: Settings) {
  if (!tls) return 'none is set';
  const { expires } = await loadCertificate(tls, publicUrl);
  const until = `valid until ${expires.toISOString().slice(0, 10)}`;
  if (expires.getTime() - Date.now() > 14 * DAY * 1000) return until;
  throw new Error(`It is only ${until}. Renew it; no restart is needed.`);
}

export async function checkPublicUrl({ publicUrl }: Settings) {
  const url = new URL('/readyz', publicUrl);
  const answer = await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS) }).catch(
    (error: Error) => {
      const code = errorCode(error.cause ?? error);
      const cure = /CERT|SIGNATURE/.test(code)
        ? "For a private authority, set NODE_EXTRA_CA_CERTS to its certificate's file."
        : 'Check that the API runs, and that the name leads to it.';
      throw new Error(`${url.href} cannot be reached from here (${code}). ${cure}`);
    },
  );
  if (!answer.ok) throw new Error(`${url.href} answers ${answer.status}. See the API's log.`);
  return 'ready';
}

export async function checkStorage(hub: Hub) {
  const { s3, documentsFolder } = hub.settings;
  const place = s3 ? `the bucket ${s3.bucket}` : documentsFolder;
  const owner = { tenantId: 'doctor', id: randomUUID() };
  await using scratch = new Scratch(hub);
  try {
    const path = scratch.newPath();
    await writeFile(path, owner.id);
    await hub.storage.put(owner, 'probe', path);
    const bytes = await hub.storage.read(owner, 'probe');
    if (!bytes || (await text(bytes)) !== owner.id) throw new Error('other bytes came back');
    await hub.storage.remove(owner);
  } catch (cause) {
    throw new Error(`A test file could not be kept in ${place}: ${(cause as Error).message}`, {
      cause,
    });
  }
  return place;
}

export async function checkWorkers(settings: Settings) {
  const { temporalAddress: address, temporalNamespace: namespace } = settings;
  const connection = Connection.lazy(readConnectionOptions(settings));
  const countPollers = async (name: string) => {
    const request = { namespace, taskQueue: { name }, taskQueueType: ACTIVITY_QUEUE };
    return (await connection.workflowService.describeTaskQueue(request)).pollers.length;
  };
  const counts = await connection
    .withDeadline(Date.now() + ANSWER_MS, async () => {
      const pollerCounts = await Promise.all(Object.values(QUEUES).map(countPollers));
      await assertSearchAttributes(new Client({ connection, namespace }));
      return pollerCounts;
    })
    .catch((cause: Error) => {
      const sentence =
        describeConfigurationError(cause, settings) ??
        `Temporal does not answer at ${address}. Work is accepted, but waits for it. ${cause.message}`;
      throw new Error(sentence, { cause });
    })
    .finally(() => connection.close());
  const workers = Math.min(...counts);
  if (workers === 0)
    throw new Error('Temporal has seen no worker lately. Start one, or see its log.');
  return `${workers} seen lately by Temporal at ${address}`;
}

export async function checkBacklog(hub: Hub) {
  const queues = await selectQueues(hub.sql);
  const late = queues.find(({ ageSeconds }) => ageSeconds > 15 * MINUTE);
  if (late) {
    const minutes = Math.round(late.ageSeconds / MINUTE);
    throw new Error(
      `${late.length} wait for ${late.name}, the oldest for ${minutes} minutes. See the worker's log, or add workers.`,
    );
  }
  return queues.map(({ name, length }) => `${name} ${length}`).join(', ');
}

export async function checkStops(hub: Hub) {
  const { stoppedInboxes, stoppedDestinations } = await selectTotals(hub.sql);
  if (stoppedInboxes + stoppedDestinations === 0) return 'none';
  throw new Error(
    `Stopped automatically: inboxes ${stoppedInboxes}, destinations ${stoppedDestinations}. ` +
      'See `cloudpaper inbox list` and `destination list`, then `resume` them.',
  );
}
