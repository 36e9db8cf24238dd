import { mkdir } from 'node:fs/promises';
import { connect, type Pool } from '../db/connect.ts';
import { claimSealingKey, pendingMigrations } from '../db/migrate.ts';
import { Notices } from '../db/notices.ts';
import { Inspector } from '../documents/inspector.ts';
import { SearchablePdfs } from '../ocr/export/searchable-pdfs.ts';
import { Recognizer } from '../ocr/recognizer.ts';
import { FolderStorage } from '../storage/folder.ts';
import type { Storage } from '../storage/storage.ts';
import { createLog, type Log } from './log.ts';
import { Keyring } from './secrets.ts';
import type { Settings } from './settings.ts';
import { Turnstile } from './turnstile.ts';

/** What every use case works with. A process has one. */
export interface Hub {
  settings: Settings;
  sql: Pool;
  notices: Notices;
  storage: Storage;
  inspector: Inspector;
  searchablePdfs: SearchablePdfs;
  recognizer: Recognizer;
  turnstile: Turnstile;
  keyring: Keyring;
  log: Log;
  close(): Promise<void>;
}

export class NotMigrated extends Error {
  override message = 'The database is not up to date. Run `cloudpaper migrate` first.';
}

/** Opens the hub for one part of the system, once the database proves to match these settings. */
export async function openHub(settings: Settings, part: string): Promise<Hub> {
  const sql = connect(settings.databaseUrl);
  const keyring = new Keyring(settings.sealingKey);
  try {
    if ((await pendingMigrations(sql)).length > 0) throw new NotMigrated();
    await checkSealingKey(sql, keyring);
  } catch (error) {
    await sql.end();
    throw error;
  }
  await mkdir(settings.scratchFolder, { recursive: true, mode: 0o700 });
  const log = createLog(part, settings.logLevel);
  const onChildLost = (err: Error) => log.error({ err }, 'a child process was lost; retrying');
  const inspector = new Inspector({ onChildLost });
  const searchablePdfs = new SearchablePdfs({ onChildLost });
  const recognizer = new Recognizer((err, item) =>
    log.error({ err, item }, 'field extraction failed'),
  );
  return {
    settings,
    sql,
    notices: new Notices(sql),
    storage: await openStorage(settings),
    inspector,
    searchablePdfs,
    recognizer,
    turnstile: new Turnstile(),
    keyring,
    log,
    async close() {
      await Promise.all([
        inspector.close(),
        searchablePdfs.close(),
        recognizer.close(),
        sql.end({ timeout: 5 }),
      ]);
    },
  };
}

export async function checkSealingKey(sql: Pool, keyring: Keyring) {
  const fingerprint = keyring.getFingerprint();
  if ((await claimSealingKey(sql, fingerprint)) !== fingerprint) {
    throw new Error(
      'CLOUDPAPER_SEALING_KEY is not the key that this database was made with. Set that key, or run `cloudpaper recover`.',
    );
  }
}

export async function openStorage({ s3, documentsFolder, scratchFolder }: Settings) {
  if (!s3) return new FolderStorage(documentsFolder);
  // The AWS SDK is slow to load, and most instances never need it.
  const { S3Storage } = await import('../storage/s3.ts');
  return new S3Storage(s3, scratchFolder);
}
