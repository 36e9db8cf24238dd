// A backup is a tar file: the manifest, the documents, the database, and an end mark.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';
import { z } from 'zod';
import { hashFile } from '../../core/stored-files.ts';

export const MANIFEST = 'manifest.json';
export const DATABASE = 'database.dump';
export const DOCUMENT = /^documents\/(?<tenantId>\w+)\/(?<id>\w+)\/(?<name>\w[\w.]*)$/;

/** Without it, a file that was cut between two entries would look whole. */
const END = 'end';

export const Manifest = z.object({
  format: z.literal(1),
  version: z.string(),
  created_at: z.iso.datetime(),
  sealing_key: z.hex().length(64),
  has_documents: z.boolean(),
});
export type Manifest = z.output<typeof Manifest>;

/** Adds a local file, and returns its hash. Calls may overlap. */
export type AddFile = (name: string, path: string) => Promise<string>;

export async function writeArchive(file: string, fill: (add: AddFile) => Promise<void>) {
  const tar = pack();
  const written = pipeline(tar, createWriteStream(file, { mode: 0o600, flush: true }));
  const add: AddFile = async (name, path) => {
    const [{ size }, sha256] = await Promise.all([stat(path), hashFile(path)]);
    // Every tar program passes over a comment in silence.
    const entry = tar.entry({ name, size, mode: 0o600, pax: { comment: sha256 } });
    await pipeline(createReadStream(path), entry);
    return sha256;
  };
  const filled = fill(add).then(() => {
    tar.entry({ name: END, mode: 0o600 }, '');
    tar.finalize();
  });
  await Promise.all([written, filled]);
}

/** Puts each entry at `path` in turn, checked against its hash, and yields its name. */
export async function* readArchive(file: string, path: string) {
  await using input = await open(file);
  const tar = extract();
  // A failure here also ends the loop below, which reports it.
  pipeline(input.createReadStream({ autoClose: false }), tar).catch(() => {});
  try {
    for await (const entry of tar) {
      const { name, pax } = entry.header as { name: string; pax?: { comment?: string } };
      if (name === END) return;
      const sha256 = await save(entry as unknown as Readable, path);
      if (sha256 !== pax?.comment) throw new Error(`${name} does not match its hash`);
      yield name;
    }
    throw new Error('it ends early');
  } catch (cause) {
    // Such as a full disk, which is no fault of the backup's.
    if ((cause as NodeJS.ErrnoException).syscall) throw cause;
    const reason = (cause as Error).message;
    throw new Error(`${file} is not a whole Cloud Paper backup: ${reason}`, { cause });
  }
}

async function save(bytes: Readable, path: string) {
  const hash = createHash('sha256');
  await using file = await open(path, 'w', 0o600);
  for await (const chunk of bytes as AsyncIterable<Buffer>) {
    hash.update(chunk);
    await file.appendFile(chunk);
  }
  return hash.digest('hex');
}
