// Checks that stored data is present, and that what deletes it on schedule is running.
import { existsSync } from 'node:fs';
import { Client, Connection } from '@temporalio/client';
import type { Hub } from '../../core/hub.ts';
import type { Settings } from '../../core/settings.ts';
import { findMissingDocuments } from '../../core/stored-files.ts';
import { listTenants } from '../../core/tenants/tenants.ts';
import { MINUTE } from '../../core/time.ts';
import { selectItemSample } from '../../db/backup.ts';
import { selectTotals } from '../../db/metrics.ts';
import { readConnectionOptions } from '../../worker/connection-options.ts';
import { findStoppedSchedules } from '../../worker/schedules.ts';
import { formatIds } from '../output.ts';

const SAMPLE_SIZE = 2000;

export async function checkDocuments(hub: Hub) {
  const { s3, documentsFolder } = hub.settings;
  const items = await selectItemSample(hub.sql, SAMPLE_SIZE);
  const missingIds = await findMissingDocuments(hub, items);
  if (missingIds.length === 0) return `${items.length} checked, none missing`;
  const location = s3 ? `the bucket ${s3.bucket}` : documentsFolder;
  const cause = s3 || existsSync(documentsFolder) ? '' : ', which does not exist';
  throw new Error(
    `${missingIds.length} of ${items.length} checked are missing from ${location}${cause}. ` +
      `Mount it again, or copy them from a backup: ${formatIds(missingIds)}`,
  );
}

export async function checkSchedules(settings: Settings) {
  const connection = Connection.lazy(readConnectionOptions(settings));
  const client = new Client({ connection, namespace: settings.temporalNamespace });
  const { paused, missing } = await findStoppedSchedules(client).finally(() => connection.close());
  if (paused.length > 0) {
    throw new Error(
      `Paused: ${paused.join(', ')}. Resume each under Schedules in the Temporal UI.`,
    );
  }
  if (missing.length > 0) {
    throw new Error(`Missing: ${missing.join(', ')}. Start a worker, which creates them.`);
  }
  return 'none is paused';
}

export async function checkCleanup(hub: Hub) {
  const heldRefs = (await listTenants(hub))
    .filter((tenant) => tenant.expiryHeld)
    .map(({ ref }) => ref);
  if (heldRefs.length > 0) {
    throw new Error(
      `A mass expiry is held for: ${heldRefs.join(', ')}. If the database's clock is wrong, correct it. Otherwise run \`cloudpaper tenant expire REF\`.`,
    );
  }
  const { cleanupAgeSeconds, isCleanupOverdue } = await selectTotals(hub.sql);
  const lastRun = `${Math.round(cleanupAgeSeconds / MINUTE)} minutes ago`;
  if (!isCleanupOverdue) return `last run ${lastRun}`;
  throw new Error(`The last run was ${lastRun}. See the clean-up schedule and the worker's log.`);
}
