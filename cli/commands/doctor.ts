import { openHub } from '../../core/hub.ts';
import * as checks from '../doctor/checks.ts';
import { checkCleanup, checkDocuments, checkSchedules } from '../doctor/data-checks.ts';
import { DataFolder } from '../instance/data-folder.ts';
import {
  createStoppedError,
  explainOutage,
  loadInstanceSettings,
  type HubOptions,
} from '../open-hub.ts';

export async function doctor(options: HubOptions) {
  async function run(check: string, look: () => string | Promise<string>) {
    const { ok, detail } = await Promise.try(look).then(
      (found) => ({ ok: true, detail: found }),
      (error: Error) => ({ ok: false, detail: error.message }),
    );
    if (!ok) process.exitCode = 1;
    const line = `${ok ? 'ok   ' : 'FAULT'}  ${check.padEnd(11)}  ${detail}`;
    console.log(options.json ? JSON.stringify({ check, ok, detail }) : line);
    return ok;
  }

  const { settings, isStopped } = loadInstanceSettings(options);
  await run('settings', () => checks.checkExposure(settings));
  await run('folder', () => checks.checkFolder(new DataFolder(options.data).path));
  await run('certificate', () => checks.checkCertificate(settings));
  if (isStopped) {
    await run('database', () => Promise.reject(createStoppedError(options)));
    return;
  }

  const opening = openHub(settings, 'doctor').catch(explainOutage);
  const hub = await opening.catch(() => undefined);
  await run('database', () => opening.then(() => 'up to date, and the sealing key fits'));
  await run('api', () => checks.checkPublicUrl(settings));
  await run('workers', () => checks.checkWorkers(settings));
  if (!hub) return;
  const hasDocuments = await run('documents', () => checkDocuments(hub));
  // The probe would create an empty directory where the missing one belongs.
  if (hasDocuments) await run('storage', () => checks.checkStorage(hub));
  await run('schedules', () => checkSchedules(settings));
  await run('clean-up', () => checkCleanup(hub));
  await run('backlog', () => checks.checkBacklog(hub));
  await run('stops', () => checks.checkStops(hub));
  await hub.close();
}
