// The single checks of `POST /jobs`. submit.ts has their order.
import type { Db } from '../../db/connect.ts';
import { selectDestination } from '../../db/destinations.ts';
import { selectDevice } from '../../db/devices.ts';
import { countWaitingJobs, hasRecentTwin, type NewJob } from '../../db/jobs.ts';
import { addToMeter, readMeter } from '../../db/meters.ts';
import type { Hub } from '../hub.ts';
import { invalid, Problem } from '../problem.ts';
import { hmac } from '../secrets.ts';
import { requireAccess } from '../tenants/access.ts';
import type { Tenant } from '../tenants/caller.ts';
import { DAY, HOUR } from '../time.ts';
import { stopReason, type Destination } from './destinations.ts';
import { foldFaxNumber } from './fax-number.ts';
import type { Order } from './order.ts';
import { refuseJob, tooManyFaxesInHour, tooManyFaxesToNumber, tooManyPages } from './refusals.ts';

const FAXES_PER_NUMBER_AND_DAY = 5;
const FAXES_PER_DESTINATION_AND_HOUR = 30;
const QUEUE_LENGTH = 50;

export function tenantRuns(tenant: Tenant) {
  requireAccess(tenant, 'write');
  if (tenant.paused) throw refuseJob('tenant_paused');
}

export async function destinationAndPc(sql: Db, tenant: Tenant, name: string) {
  const destination = await selectDestination(sql, tenant.id, name);
  const device = destination && (await selectDevice(sql, tenant.id, destination.deviceId));
  if (!device) throw refuseJob('destination');
  if (device.status !== 'active') throw refuseJob(`device_${device.status}`);
  if (device.paused || stopReason(destination)) throw refuseJob('paused');
  return destination;
}

/** Returns the digits to dial, which are none unless the destination is a fax. */
export function faxNumber({ kind }: Destination, { faxTo }: Order) {
  const refuse = (en: string, ja: string) => invalid('fax_to', { en, ja }, 'fax_to');
  if (kind !== 'fax') {
    if (!faxTo) return '';
    throw refuse('this destination is not a fax', 'この印刷先は FAX ではありません');
  }
  if (!faxTo) throw refuse('a fax needs a number', 'FAX には番号が必要です');
  const digits = foldFaxNumber(faxTo);
  if (digits) return digits;
  throw refuse(
    'must be a whole number in Japan, with its area code and no prefix. International and premium numbers are refused.',
    '市外局番から始まる国内の番号だけを書いてください。国際・有料の番号や、184 などの前置きは使えません。',
  );
}

/** Returns the number of pages. */
export async function pdf(hub: Hub, tenantId: string, { file }: Order) {
  const verdict = await hub.inspector.checkPdf(file.path, tenantId);
  if (!verdict.accepted) throw new Problem(422, verdict.reason, { code: 'pdf' });
  return verdict.pages;
}

export function autoAllowed({ allowAuto }: Destination, { origin }: NewJob) {
  if (origin === 'auto' && !allowAuto) throw refuseJob('auto_not_allowed');
}

export function pagesPerJob({ maxPagesPerJob }: Destination, { pages, copies }: NewJob) {
  if (pages * copies > maxPagesPerJob) throw tooManyPages(pages * copies, maxPagesPerJob);
}

// What follows needs the tenant's lock.

/** A meter outlives its job, so its name holds a keyed hash in place of the number. */
function faxMeters(hub: Hub, { destination, faxTo }: NewJob) {
  const number = hmac(hub.keyring.derive('fax numbers'), faxTo).toString('hex');
  return { toNumber: `faxes to ${number}`, fromDestination: `faxes from ${destination}` };
}

export async function faxCounts(hub: Hub, tx: Db, job: NewJob) {
  if (!job.faxTo) return;
  const { toNumber, fromDestination } = faxMeters(hub, job);
  const [[today = 0], [thisHour = 0]] = await Promise.all([
    readMeter(tx, job.tenantId, toNumber, [DAY]),
    readMeter(tx, job.tenantId, fromDestination, [HOUR]),
  ]);
  if (today >= FAXES_PER_NUMBER_AND_DAY) throw tooManyFaxesToNumber(FAXES_PER_NUMBER_AND_DAY);
  if (thisHour >= FAXES_PER_DESTINATION_AND_HOUR) {
    throw tooManyFaxesInHour(FAXES_PER_DESTINATION_AND_HOUR);
  }
}

export async function countFax(hub: Hub, tx: Db, job: NewJob) {
  if (!job.faxTo) return;
  const meters = Object.values(faxMeters(hub, job));
  await Promise.all(meters.map((meter) => addToMeter(tx, job.tenantId, meter, 1)));
}

export async function notDuplicate(tx: Db, { limits }: Tenant, job: NewJob, order: Order) {
  if (order.allowRepeat) return;
  if (await hasRecentTwin(tx, job, limits.job_duplicate_seconds)) throw refuseJob('duplicate');
}

export async function roomInQueue(tx: Db, job: NewJob) {
  if ((await countWaitingJobs(tx, job)) >= QUEUE_LENGTH) throw refuseJob('queue_full');
}
