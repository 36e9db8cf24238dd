import { mkdir } from 'node:fs/promises';
import { step } from '../../bin/setup/step.js';
import type { Settings } from '../../core/settings.ts';
import { withConnection } from '../../db/connect.ts';
import { appliedMigrations, migrate, pendingMigrations } from '../../db/migrate.ts';
import type { DataFolder } from './data-folder.ts';

export const UPGRADE_BACKUP_FILE = 'backups/before-upgrade.tar';

/** Applies the pending migrations, after a backup unless the database is new. Returns their names. */
export function migrateDatabase(settings: Settings, data: DataFolder) {
  return withConnection(settings.databaseUrl, async (sql) => {
    if ((await pendingMigrations(sql)).length === 0) return [];
    if ((await appliedMigrations(sql)).length > 0) await backUp(settings, data);
    return migrate(sql);
  });
}

async function backUp(settings: Settings, data: DataFolder) {
  const { writeBackup } = await import('../backup/write-backup.ts');
  const file = data.file(UPGRADE_BACKUP_FILE);
  await mkdir(data.file('backups'), { recursive: true, mode: 0o700 });
  // Migrations never touch the documents, which could take hours to copy.
  await step(`Backing up the database to ${file}, then upgrading it`, () =>
    writeBackup(settings, file, { documents: false }),
  );
}
