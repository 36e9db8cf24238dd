import { z } from 'zod';
import type { Db } from '../../db/connect.ts';
import * as db from '../../db/destinations.ts';
import { notify } from '../../db/notices.ts';
import { selectPrintersOf } from '../../db/printers.ts';
import { audit } from '../audit.ts';
import type { Hub } from '../hub.ts';
import { line, Name, parseInput } from '../input.ts';
import { cannotLift } from '../items/inboxes.ts';
import { invalid, notFound, type Sentence } from '../problem.ts';
import { inTenant, type Caller } from '../tenants/caller.ts';
import { tenantTopic } from '../tenants/tenants.ts';
import { cancelHeldJobs } from './endings.ts';

export type Destination = db.DestinationRow;
export type AutoStop = NonNullable<Destination['autoStop']>;

const USUAL_MAX_PAGES = 50;

const STOP_REASONS: Record<AutoStop | 'manual', Sentence> = {
  manual: { en: 'Paused by hand', ja: '手動で停止' },
  budget_destination: { en: 'Stopped: it passed its budget', ja: '予算を超えたため自動停止' },
  fax_hour_limit: {
    en: 'Stopped: it passed its faxes for an hour',
    ja: 'FAX の回数の上限を超えたため自動停止',
  },
};

export const DestinationSettings = z.object({
  device_id: line(64),
  printer_ref: Name,
  profile: line(64).default(''),
  allow_auto: z.boolean().default(false),
  max_pages_per_job: z.int().min(0).max(500).default(0),
});

/** Why the destination takes no jobs, if it takes none. */
export function stopReason({ autoStop, paused }: Destination) {
  return autoStop || paused ? STOP_REASONS[autoStop ?? 'manual'] : undefined;
}

export function listDestinations(hub: Hub, { tenant }: Caller) {
  return db.selectDestinations(hub.sql, tenant.id);
}

/** Creates the destination or replaces its settings. A pause or a stop stays as it is. */
export function setDestination(
  hub: Hub,
  caller: Caller,
  name: string,
  settings: z.output<typeof DestinationSettings>,
) {
  name = parseInput(Name, name, 'name');
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    await db.upsertDestination(tx, tenant.id, name, {
      ...(await findPrinter(tx, tenant.id, settings)),
      allowAuto: settings.allow_auto,
      maxPagesPerJob: settings.max_pages_per_job || USUAL_MAX_PAGES,
    });
    await audit(tx, caller, 'destination.changed', { destination: name, ...settings });
  });
}

/** The printer and profile as the PC spells them, which need not be in NFC. */
async function findPrinter(tx: Db, tenantId: string, wanted: z.output<typeof DestinationSettings>) {
  const printers = await selectPrintersOf(tx, tenantId, wanted.device_id);
  const printer = printers.find(({ ref }) => ref.normalize() === wanted.printer_ref);
  if (!printer) {
    throw invalid('printer_ref', {
      en: 'that PC has no such printer. GET /printers lists them.',
      ja: 'その PC にそのプリンターはありません。GET /printers で確かめてください。',
    });
  }
  const profiles = printer.profiles.map(({ name }) => name);
  const profile = wanted.profile && profiles.find((name) => name.normalize() === wanted.profile);
  if (profile === undefined) {
    throw invalid('profile', {
      en: `that printer has only ${profiles.join(', ')}`,
      ja: `そのプリンターにあるのは ${profiles.join('・')} だけです`,
    });
  }
  return { kind: printer.kind, deviceId: printer.deviceId, printerRef: printer.ref, profile };
}

/** Its jobs go on to their ends, except those that its pause holds: nothing could resume them. */
export function deleteDestination(hub: Hub, caller: Caller, name: string) {
  return withDestination(hub, caller, name, async (tx, { paused }) => {
    if (paused) await cancelHeldJobs(tx, caller, name);
    await db.updateDestination(tx, caller.tenant.id, name, { deleted: true });
    await audit(tx, caller, 'destination.deleted', { destination: name });
  });
}

/** Refuses new jobs, and holds back those that no spooler has yet. */
export function pauseDestination(hub: Hub, caller: Caller, name: string) {
  return withDestination(hub, caller, name, async (tx, { paused }) => {
    if (paused) return;
    await db.updateDestination(tx, caller.tenant.id, name, { paused: true });
    await audit(tx, caller, 'destination.paused', { destination: name, reason: 'manual' });
  });
}

/** Ends a manual pause. With `lift`, which the tenant API never passes, an automatic stop too. */
export function resumeDestination(hub: Hub, caller: Caller, name: string, { lift = false } = {}) {
  return withDestination(hub, caller, name, async (tx, { tenantId, paused, autoStop }) => {
    if (autoStop && !lift) throw cannotLift();
    if (!autoStop && !paused) return;
    await db.updateDestination(tx, tenantId, name, { paused: false, autoStop: null });
    const reason = autoStop ?? 'manual';
    await audit(tx, caller, 'destination.resumed', { destination: name, reason });
    await notify(tx, tenantTopic(tenantId));
  });
}

/** Refuses new jobs. Those that are queued were within the limits, and still print. */
export async function stopDestination(tx: Db, caller: Caller, name: string, autoStop: AutoStop) {
  await db.updateDestination(tx, caller.tenant.id, name, { autoStop });
  await audit(tx, caller, 'destination.auto_paused', { destination: name, reason: autoStop });
}

function withDestination(
  hub: Hub,
  caller: Caller,
  name: string,
  work: (tx: Db, destination: Destination) => Promise<void>,
) {
  return inTenant(hub, caller.tenant.id, async (tx, tenant) => {
    const destination = await db.selectDestination(tx, tenant.id, name);
    if (!destination) throw notFound('destination');
    await work(tx, destination);
  });
}
