import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { step } from '../../bin/setup/step.js';
import type { Settings } from '../../core/settings.ts';
import { readManifest } from '../backup/restore-backup.ts';
import { hasContent, writeBackup } from '../backup/write-backup.ts';
import { DataFolder } from '../instance/data-folder.ts';
import { withDatabaseAlone } from '../instance/instance.ts';
import { explainOutage, loadInstanceSettings, type HubOptions } from '../open-hub.ts';
import { formatIds, print } from '../output.ts';
import { unlessInterrupted } from '../stop-signal.ts';

export async function backup(given: string, options: HubOptions) {
  const file = resolve(given);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error(`${file} is not a file. Name the file to write, such as cloudpaper.tar.`);
  }
  const { settings, isStopped } = loadInstanceSettings(options);
  if (hasContent(file)) await assertReplaceable(file, settings);
  const write = (databaseUrl: string) =>
    unlessInterrupted(
      step('Writing the backup', () => writeBackup({ ...settings, databaseUrl }, file)),
    );

  const { damaged, ...report } = await (isStopped
    ? withDatabaseAlone(new DataFolder(options.data), write)
    : write(settings.databaseUrl).catch(explainOutage));
  print(options, report);
  if (damaged.length > 0) {
    const earlier = report.file === file ? '' : ` ${file} is unchanged.`;
    throw new Error(
      `${report.file} is incomplete.${earlier} The files of ${damaged.length} items are missing or damaged in storage: ${formatIds(damaged)}`,
    );
  }
}

/** An instance that was started on the wrong or an unmounted directory is new and empty. */
async function assertReplaceable(file: string, { sealingKey }: Settings) {
  const manifest = await readManifest(file).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall) throw error;
  });
  if (manifest?.sealing_key === sealingKey.toString('hex')) return;
  const content = manifest ? 'a backup of an instance with another sealing key' : 'not a backup';
  throw new Error(`${file} is ${content}, so it was not replaced. Move it, or name another file.`);
}
