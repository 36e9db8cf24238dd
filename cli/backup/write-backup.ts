import { statSync } from 'node:fs';
import { open, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { checkSealingKey, openStorage } from '../../core/hub.ts';
import { THUMBNAIL } from '../../core/items/preparation.ts';
import { Keyring } from '../../core/secrets.ts';
import type { Settings } from '../../core/settings.ts';
import { ORIGINAL } from '../../core/stored-files.ts';
import { snapshotItems, type StoredItem } from '../../db/backup.ts';
import { withConnection, type Pool } from '../../db/connect.ts';
import product from '../../package.json' with { type: 'json' };
import type { Storage } from '../../storage/storage.ts';
import { DATABASE, MANIFEST, writeArchive, type AddFile, type Manifest } from './archive.ts';
import { dumpDatabase } from './database-dump.ts';
import { workFolder } from './work-folder.ts';

/** Enough to hide S3's latency. */
const FETCHES_AT_ONCE = 8;

/**
 * Writes the database as of one moment, with the documents that it had then. Those of print jobs
 * are left out, since a restore prints nothing. It does not need the schema to be up to date.
 */
export async function writeBackup(settings: Settings, file: string, { documents = true } = {}) {
  // Beside the target, so that the finished file gets there by a rename.
  using work = workFolder(dirname(file));
  const manifest: Manifest = {
    format: 1,
    version: product.version,
    created_at: new Date().toISOString(),
    sealing_key: settings.sealingKey.toString('hex'),
    has_documents: documents,
  };
  await writeFile(work.file(MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);

  const report = { documents: 0, damaged: [] as string[] };
  const dump = (snapshot?: string) =>
    dumpDatabase(settings.databaseUrl, work.file(DATABASE), snapshot);
  async function dumpAndAddDocuments(sql: Pool, add: AddFile) {
    const storage = await openStorage({ ...settings, scratchFolder: work.path });
    const copy = async (item: StoredItem) => {
      if (await addItem(add, storage, item)) report.documents++;
      else report.damaged.push(item.id);
    };
    const connection = await sql.reserve();
    await Readable.from(snapshotItems(connection, dump))
      .forEach(copy, { concurrency: FETCHES_AT_ONCE })
      .finally(() => connection.release());
  }

  await withConnection(settings.databaseUrl, async (sql) => {
    await checkSealingKey(sql, new Keyring(settings.sealingKey));
    await writeArchive(work.file('draft'), async (add) => {
      await add(MANIFEST, work.file(MANIFEST));
      await (documents ? dumpAndAddDocuments(sql, add) : dump());
      await add(DATABASE, work.file(DATABASE));
    });
  });

  // The earlier backup may hold the only intact copy of a document.
  const keepsEarlier = report.damaged.length > 0 && hasContent(file);
  const target = keepsEarlier ? `${file}.incomplete` : file;
  await rename(work.file('draft'), target);
  await using folder = await open(dirname(file));
  await folder.sync();
  return { file: target, bytes: (await stat(target)).size, ...report };
}

export const hasContent = (file: string) =>
  Boolean(statSync(file, { throwIfNoEntry: false })?.size);

/** Returns whether the document was there and whole. */
async function addItem(add: AddFile, storage: Storage, item: StoredItem) {
  const copy = (name: string) =>
    storage.withFile(item, name, async (path) =>
      path ? add(`documents/${item.tenantId}/${item.id}/${name}`, path) : null,
    );
  await copy(THUMBNAIL);
  return (await copy(ORIGINAL)) === item.sha256;
}
