import { readFile, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { openStorage } from '../../core/hub.ts';
import { endJobsAfterRestore } from '../../core/printing/restoring.ts';
import type { Settings } from '../../core/settings.ts';
import { ORIGINAL } from '../../core/stored-files.ts';
import { analyze, streamStoredItemIds } from '../../db/backup.ts';
import { withConnection } from '../../db/connect.ts';
import { migrate } from '../../db/migrate.ts';
import { usingHub } from '../open-hub.ts';
import { DATABASE, DOCUMENT, Manifest, MANIFEST, readArchive } from './archive.ts';
import { loadDatabase } from './database-dump.ts';
import { workFolder } from './work-folder.ts';

export async function readManifest(file: string) {
  using work = workFolder(tmpdir());
  const path = work.file(MANIFEST);
  for await (const name of readArchive(file, path)) {
    if (name !== MANIFEST) break;
    const manifest = Manifest.safeParse(JSON.parse(await readFile(path, 'utf8'))).data;
    if (manifest) return manifest;
  }
  throw new Error(`${file} is not a backup that this version of Cloud Paper can read.`);
}

/** Fills the storage, and only once the whole file has proved sound, the empty database. */
export async function restoreBackup(settings: Settings, file: string, dataFolder: string) {
  using work = workFolder(dataFolder);
  const [path, dump] = [work.file('entry'), work.file(DATABASE)];
  const storage = await openStorage(settings);
  const restoredIds = new Set<string>();
  for await (const entry of readArchive(file, path)) {
    const { tenantId, id, name } = DOCUMENT.exec(entry)?.groups ?? {};
    if (tenantId && id && name) await storage.put({ tenantId, id }, name, path);
    else if (entry === DATABASE) await rename(path, dump);
    if (id && name === ORIGINAL) restoredIds.add(id);
  }

  await loadDatabase(settings.databaseUrl, dump);
  await withConnection(settings.databaseUrl, migrate);
  return await usingHub(settings, 'restore', async (hub) => {
    const ended = await endJobsAfterRestore(hub);
    await analyze(hub.sql);
    const missingIds = [];
    for await (const id of streamStoredItemIds(hub.sql))
      if (!restoredIds.has(id)) missingIds.push(id);
    return { documents: restoredIds.size, jobs_ended: ended, missingIds };
  });
}
