// Copies every document from the S3 bucket in the settings to the data directory.
// deploy/upgrade-storage.yml runs it. It never changes the bucket, and is safe to repeat.
import { randomUUID } from 'node:crypto';
import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { GetObjectCommand, paginateListObjectsV2, S3Client } from '@aws-sdk/client-s3';
import { countOtherClients } from '../db/clients.ts';
import { withConnection } from '../db/connect.ts';
import { FolderStorage } from '../storage/folder.ts';
import { DataFolder } from './instance/data-folder.ts';
import { settingsFor } from './open-hub.ts';

/** deploy/check-storage.sh looks for this file. */
const COMPLETION_MARKER = 'bucket-copied.json';
const OBJECT_KEY = /^([\w-]+)\/([\w-]+)\/(\w[\w.-]*)$/;

async function copyBucket(skipUnreadable: boolean) {
  const { s3, databaseUrl, documentsFolder, scratchFolder } = settingsFor({});
  if (!s3) throw new Error('CLOUDPAPER_S3_BUCKET is not set.');
  const data = new DataFolder();
  if (data.read(COMPLETION_MARKER)) {
    // A second copy would bring back documents that were deleted since the first.
    return console.log(`The bucket is already copied: see ${data.file(COMPLETION_MARKER)}.`);
  }
  if ((await withConnection(databaseUrl, countOtherClients)) > 0) {
    throw new Error('An API or worker is running, and could add documents. Stop them first.');
  }
  await mkdir(scratchFolder, { recursive: true, mode: 0o700 });
  const client = new S3Client({ region: s3.region, endpoint: s3.endpoint, forcePathStyle: true });
  const storage = new FolderStorage(documentsFolder);

  async function download(Key: string, path: string, expectedSize: number | undefined) {
    const { Body } = await client.send(new GetObjectCommand({ Bucket: s3?.bucket, Key }));
    await writeFile(path, Body as Readable, { mode: 0o600 });
    const { size } = await stat(path);
    if (size !== expectedSize) throw new Error(`received ${size} of ${expectedSize} bytes`);
  }

  const counts = { copied: 0, unreadable: 0 };
  for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket: s3.bucket })) {
    for (const { Key = '', Size } of Contents) {
      const [, tenantId, id, name] = OBJECT_KEY.exec(Key) ?? [];
      if (!tenantId || !id || !name) continue;
      const path = join(scratchFolder, randomUUID());
      try {
        await download(Key, path, Size);
      } catch (error) {
        await rm(path, { force: true });
        // A local failure, such as a full disk, must never count as an unreadable object.
        if ((error as NodeJS.ErrnoException).syscall?.match(/^(open|write|stat)$/)) throw error;
        console.error(`${Key} cannot be read: ${(error as Error).message}`);
        counts.unreadable++;
        continue;
      }
      await storage.put({ tenantId, id }, name, path);
      counts.copied++;
    }
  }
  if (counts.unreadable > 0 && !skipUnreadable) {
    throw new Error(
      `${counts.unreadable} objects cannot be read. Try again, or add --skip-unreadable to go on without them.`,
    );
  }
  data.write(COMPLETION_MARKER, counts);
  console.log(`Copied ${counts.copied} files to ${documentsFolder}.`);
}

await copyBucket(process.argv.includes('--skip-unreadable')).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
