import { isDeepStrictEqual } from 'node:util';
import { isUnavailable, type Db } from '../../db/connect.ts';
import { insertJob, selectJobByRequest, type JobRow, type NewJob } from '../../db/jobs.ts';
import { notify } from '../../db/notices.ts';
import { insertOutbox } from '../../db/outbox.ts';
import { audit } from '../audit.ts';
import { deviceTopic } from '../devices/devices.ts';
import type { Hub } from '../hub.ts';
import { newId } from '../ids.ts';
import { Problem, storageFailed } from '../problem.ts';
import { Scratch } from '../scratch.ts';
import { ORIGINAL, removeFiles } from '../stored-files.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';
import { spendBudgets } from './budgets.ts';
import * as check from './checks.ts';
import { stopDestination, type Destination } from './destinations.ts';
import { maskFaxNumber } from './fax-number.ts';
import { destinationOf, readOrder, type JobForm, type Order } from './order.ts';
import { Overrun, refuseJob } from './refusals.ts';

export interface Receipt {
  job: JobRow;
  /** The job is that of an earlier request with the same `request_id`. */
  replayed: boolean;
}

/**
 * `POST /jobs`. `receiveForm` is not called for a paused tenant, so that refusal costs no disk.
 * With `pace` the sender waits out a 429, which is then no alarm: it stops and records nothing.
 */
export async function submitJob(
  hub: Hub,
  caller: Caller,
  receiveForm: (scratch: Scratch) => Promise<JobForm>,
  { pace = false } = {},
) {
  await using scratch = new Scratch(hub);
  let form: JobForm | undefined;
  try {
    return await checkAndQueue(hub, caller, async () => (form = await receiveForm(scratch)), pace);
  } catch (error) {
    if (error instanceof Problem && error.status < 500 && !(pace && error.status === 429)) {
      const detail = { destination: form && destinationOf(form), code: error.code };
      await audit(hub.sql, caller, 'job.rejected', { ...detail, status: error.status });
    }
    throw error;
  }
}

/** The reference's order of checks. */
async function checkAndQueue(
  hub: Hub,
  sender: Caller,
  receiveForm: () => Promise<JobForm>,
  pace: boolean,
) {
  check.tenantRuns(sender.tenant);
  const order = readOrder(await receiveForm());
  const destination = await check.destinationAndPc(hub.sql, sender.tenant, order.destination);
  const faxTo = check.faxNumber(destination, order);
  const job = draftJob(
    order,
    destination,
    faxTo,
    await check.pdf(hub, destination.tenantId, order),
  );
  check.autoAllowed(destination, job);
  check.pagesPerJob(destination, job);

  return withDocumentStored(hub, job, order, () =>
    underLock(hub, sender, destination, pace, async (tx, caller) => {
      const first = job.requestId && (await selectJobByRequest(tx, job));
      if (first) return { job: first, replayed: true };
      await check.faxCounts(hub, tx, job);
      await check.notDuplicate(tx, caller.tenant, job, order);
      await check.roomInQueue(tx, job);
      await spendBudgets(tx, caller, job, pace);
      return { job: await queue(hub, tx, caller, job), replayed: false };
    }),
  );
}

function draftJob(order: Order, destination: Destination, faxTo: string, pages: number): NewJob {
  const { userName, origin, requestId, batchId, label, file } = order;
  const { tenantId, deviceId, printerRef, profile, firstProfile } = destination;
  return {
    id: newId('job'),
    tenantId,
    destination: destination.name,
    deviceId,
    printerRef,
    profile: profile || (firstProfile ?? 'default'),
    userName,
    origin,
    requestId,
    batchId,
    label,
    faxTo,
    pages,
    copies: faxTo ? 1 : order.copies,
    size: file.size,
    sha256: file.sentSha256,
  };
}

/** The bytes are durable before any row tells of them, and go again if no job came of them. */
async function withDocumentStored(
  hub: Hub,
  job: NewJob,
  { file }: Order,
  register: () => Promise<Receipt | Problem>,
) {
  await hub.storage.put(job, ORIGINAL, file.path).catch((error: unknown) => {
    throw storageFailed(error);
  });
  const result = await register().catch((error: unknown) => {
    if (error instanceof Problem) return error;
    // After a fault the commit may have succeeded unseen, so the clean-up decides about the file.
    throw isUnavailable(error) ? error : refuseJob('db', error);
  });
  if (result instanceof Problem || result.replayed) await removeFiles(hub, job.tenantId, [job.id]);
  if (result instanceof Problem) throw result;
  return result;
}

/**
 * Runs the checks that count, one request at a time, if what was checked before still holds.
 * A refusal is returned, not thrown, so that an automatic stop is committed.
 */
function underLock(
  hub: Hub,
  sender: Caller,
  checked: Destination,
  pace: boolean,
  work: (tx: Db, caller: Caller) => Promise<Receipt>,
) {
  return inTenant(hub, sender.tenant.id, async (tx, tenant) => {
    try {
      check.tenantRuns(tenant);
      const destination = await check.destinationAndPc(tx, tenant, checked.name);
      if (!isDeepStrictEqual(destination, checked)) throw refuseJob('conflict');
      return await work(tx, { ...sender, tenant });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!(error instanceof Overrun)) return error;
      if (pace) return error.withoutStop;
      await stopDestination(tx, sender, checked.name, error.autoStop);
      return error;
    }
  });
}

async function queue(hub: Hub, tx: Db, caller: Caller, draft: NewJob) {
  const { id, destination, userName, origin, pages, copies, faxTo } = draft;
  const detail = { job_id: id, destination, user: userName, origin, pages, copies };
  const [job] = await Promise.all([
    insertJob(tx, draft, caller.tenant.limits.job_pickup_seconds),
    check.countFax(hub, tx, draft),
    audit(tx, caller, 'job.created', { ...detail, fax_to: maskFaxNumber(faxTo) }),
    notify(tx, deviceTopic(draft.deviceId)),
    insertOutbox(tx, draft.tenantId, 'start', [id]),
  ]);
  return job;
}
