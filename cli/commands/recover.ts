import { existsSync } from 'node:fs';
import { replaceSealingKey } from '../../core/key-replacement.ts';
import { Keyring } from '../../core/secrets.ts';
import { countOtherClients } from '../../db/clients.ts';
import { withConnection, type Pool } from '../../db/connect.ts';
import { selectKeyFingerprint } from '../../db/migrate.ts';
import { readManifest } from '../backup/restore-backup.ts';
import { DataFolder } from '../instance/data-folder.ts';
import { withDatabaseAlone } from '../instance/instance.ts';
import { UPGRADE_BACKUP_FILE } from '../instance/migrate-database.ts';
import { findSealingKeys, generateSecret, saveSecrets } from '../instance/secrets.ts';
import { explainOutage, settingsFor, type HubOptions } from '../open-hub.ts';
import { print, printAll } from '../output.ts';

type RecoverOptions = HubOptions & { backup?: string; newKey?: boolean };

const createKeyring = (sealingKey: string) => new Keyring(Buffer.from(sealingKey, 'hex'));

export async function recover(options: RecoverOptions) {
  const data = new DataFolder(options.data);
  data.loadSettingsFile();
  await (process.env.DATABASE_URL
    ? recoverOutsideDatabase(options).catch(explainOutage)
    : recoverEmbeddedDatabase(data, options));
}

async function recoverEmbeddedDatabase(data: DataFolder, options: RecoverOptions) {
  if (!existsSync(data.file('postgres'))) throw new Error(`There is no database in ${data.path}.`);
  const configuredKey = process.env.CLOUDPAPER_SEALING_KEY?.trim().toLowerCase();
  const candidates = [configuredKey ?? '', ...(await findStoredKeys(data, options.backup))];
  const postgresPassword = generateSecret();

  async function restoreSecrets(sql: Pool) {
    const foundKey = await findMatchingKey(sql, candidates, options);
    const sealingKey = foundKey ?? generateSecret();
    saveSecrets(data, { sealingKey, postgresPassword });
    if (configuredKey && configuredKey !== sealingKey) {
      console.error('Unset CLOUDPAPER_SEALING_KEY before the next start: it is another key.');
    }
    if (foundKey) print(options, { sealing_key: 'recovered' });
    else await adoptKey(sql, sealingKey, options);
  }
  await withDatabaseAlone(data, (url) => withConnection(url, restoreSecrets), postgresPassword);
}

async function recoverOutsideDatabase(options: RecoverOptions) {
  const { databaseUrl, sealingKey } = settingsFor(options);
  const configuredKey = sealingKey.toString('hex');
  if (options.backup) {
    throw new Error(
      'With DATABASE_URL, set CLOUDPAPER_SEALING_KEY to the key that `tar -xOf FILE manifest.json` shows.',
    );
  }
  await withConnection(databaseUrl, async (sql) => {
    if (await findMatchingKey(sql, [configuredKey], options)) {
      return print(options, { sealing_key: 'unchanged' });
    }
    if ((await countOtherClients(sql)) > 0) throw new Error('Stop every API and worker first.');
    await adoptKey(sql, configuredKey, options);
  });
}

async function findStoredKeys(data: DataFolder, backupFile: string | undefined) {
  const readKey = async (file: string) => (await readManifest(file)).sealing_key;
  return [
    ...findSealingKeys(data),
    // Usually there is none.
    await readKey(data.file(UPGRADE_BACKUP_FILE)).catch(() => ''),
    backupFile ? await readKey(backupFile) : '',
  ];
}

/** Undefined only if no candidate is the database's key and `newKey` allows a replacement. */
async function findMatchingKey(sql: Pool, candidates: string[], { newKey }: RecoverOptions) {
  const fingerprint = await selectKeyFingerprint(sql);
  const matchingKey = candidates.find(
    (key) => key !== '' && createKeyring(key).getFingerprint() === fingerprint,
  );
  if (matchingKey || newKey) return matchingKey;
  throw new Error(
    "The database's sealing key was not found. Name a backup of this instance with --backup, or set CLOUDPAPER_SEALING_KEY. " +
      'If the key is lost, --new-key keeps every document, but replaces the webhook secrets, turns off two-step sign-in, and requires each PC to be paired again.',
  );
}

async function adoptKey(sql: Pool, sealingKey: string, options: RecoverOptions) {
  const newSecrets = await replaceSealingKey(sql, createKeyring(sealingKey));
  printAll(options, [{ sealing_key: 'replaced' }, ...newSecrets]);
  console.error(
    'Give each receiver its new secret, pair each PC again, and have users turn two-step sign-in back on.',
  );
}
