import { existsSync } from 'node:fs';
import { openHub, type Hub } from '../core/hub.ts';
import { readSettings, type Settings } from '../core/settings.ts';
import type { Caller } from '../core/tenants/caller.ts';
import { asOperator } from '../core/tenants/tenants.ts';
import { isUnavailable } from '../db/connect.ts';
import { DataFolder, RUNTIME_SETTINGS_FILE } from './instance/data-folder.ts';
import { ProcessRecord } from './instance/processes.ts';
import type { OutputOptions } from './output.ts';

export interface HubOptions extends OutputOptions {
  data?: string;
}

export interface TenantOptions extends HubOptions {
  tenant: string;
}

/** The settings of the instance that runs on the data directory, or of `DATABASE_URL`. */
export function settingsFor(options: HubOptions) {
  const { settings, isStopped } = loadInstanceSettings(options);
  if (isStopped) throw createStoppedError(options);
  return settings;
}

/**
 * With `isStopped`, never connect to the addresses in `settings`: in a copy of a data directory,
 * they are those of the original.
 */
export function loadInstanceSettings({ data }: HubOptions) {
  const directory = new DataFolder(data);
  const environmentUrl = process.env.DATABASE_URL;
  const variables = directory.variables();
  if (!variables.DATABASE_URL) {
    throw new Error(
      `There is no instance in ${directory.path}. Start one with \`cloudpaper up\`, name its folder with --data, or set DATABASE_URL.`,
    );
  }
  const isEmbedded = !environmentUrl && existsSync(directory.file(RUNTIME_SETTINGS_FILE));
  return {
    settings: readSettings(variables, directory.path),
    isStopped: isEmbedded && !ProcessRecord.isServing(directory),
  };
}

export function createStoppedError({ data }: HubOptions) {
  return new Error(
    `No instance is running on ${new DataFolder(data).path}. Start it with \`cloudpaper up\`.`,
  );
}

export function withHub<T>(options: HubOptions, part: string, work: (hub: Hub) => Promise<T>) {
  return usingHub(settingsFor(options), part, work);
}

export async function usingHub<T>(
  settings: Settings,
  part: string,
  work: (hub: Hub) => Promise<T>,
) {
  const hub = await openHub(settings, part).catch(explainOutage);
  try {
    return await work(hub);
  } finally {
    await hub.close();
  }
}

export function explainOutage(cause: unknown): never {
  if (!isUnavailable(cause)) throw cause;
  const cure = process.env.DATABASE_URL ? 'Check DATABASE_URL.' : 'Is `cloudpaper up` running?';
  throw new Error(`The database does not answer. ${cure}`, { cause });
}

/** Runs an operator's command in the tenant that `--tenant` names. */
export function withTenant<T>(
  options: TenantOptions,
  work: (hub: Hub, caller: Caller) => Promise<T>,
) {
  return withHub(options, 'cli', async (hub) => work(hub, await asOperator(hub, options.tenant)));
}
