import { mkdir, readdir, rm } from 'node:fs/promises';
import { step } from '../../bin/setup/step.js';
import { readSettings } from '../../core/settings.ts';
import { hasTables } from '../../db/backup.ts';
import { withConnection } from '../../db/connect.ts';
import { readManifest, restoreBackup } from '../backup/restore-backup.ts';
import { DataFolder, SETTINGS_FILE, UNFINISHED_RESTORE } from '../instance/data-folder.ts';
import { withDatabaseAlone } from '../instance/instance.ts';
import { generateSecret, saveSecrets } from '../instance/secrets.ts';
import { explainOutage, type HubOptions } from '../open-hub.ts';
import { formatIds, print } from '../output.ts';
import { unlessInterrupted } from '../stop-signal.ts';

/** What a folder may hold and still count as empty. */
const HARMLESS = [SETTINGS_FILE, 'lost+found'];

export async function restore(file: string, options: HubOptions) {
  const data = new DataFolder(options.data);
  data.loadSettingsFile();
  await mkdir(data.path, { recursive: true, mode: 0o700 });
  const { sealing_key: key, ...manifest } = await readManifest(file);

  const { DATABASE_URL: outside, CLOUDPAPER_SEALING_KEY: given } = process.env;
  if ((outside || given) && given?.trim().toLowerCase() !== key) {
    throw new Error(
      "Set CLOUDPAPER_SEALING_KEY to the backup's own key, which `tar -xOf FILE manifest.json` shows.",
    );
  }
  async function fill(url: string) {
    const variables = { ...process.env, DATABASE_URL: url, CLOUDPAPER_SEALING_KEY: key };
    const settings = readSettings(variables, data.path);
    if (await withConnection(url, hasTables)) {
      throw new Error('The database in DATABASE_URL is not empty. Restore into a new one.');
    }
    return unlessInterrupted(step('Restoring', () => restoreBackup(settings, file, data.path)));
  }

  const { missingIds, ...report } = await (outside
    ? fill(outside).catch(explainOutage)
    : inNewInstance(data, key, fill));
  print(options, { backup_of: manifest.created_at, ...report });
  if (!manifest.has_documents) {
    console.error(
      `This backup holds no documents. Unless they are on S3, move the old documents folder into ${data.path} before you start.`,
    );
  } else if (missingIds.length > 0) {
    throw new Error(
      `The restore is done, but the backup lacks the files of ${missingIds.length} items: ${formatIds(missingIds)}`,
    );
  }
}

async function inNewInstance<T>(data: DataFolder, key: string, fill: (url: string) => Promise<T>) {
  const contents = async () =>
    (await readdir(data.path)).filter((name) => !HARMLESS.includes(name));
  if ((await contents()).length > 0) {
    throw new Error(`${data.path} is not empty. Name a new folder with --data.`);
  }
  try {
    data.write(UNFINISHED_RESTORE, {});
    saveSecrets(data, { sealingKey: key, postgresPassword: generateSecret() });
    const report = await withDatabaseAlone(data, fill);
    await rm(data.file(UNFINISHED_RESTORE));
    return report;
  } catch (error) {
    // All of it is ours, and the next try needs the folder empty.
    const thoroughly = { recursive: true, force: true, maxRetries: 3 };
    for (const name of await contents()) await rm(data.file(name), thoroughly);
    throw error;
  }
}
