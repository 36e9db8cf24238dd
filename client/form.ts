import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Content } from './http.ts';

/** The most that any route takes. A larger file is refused before it fills the memory. */
const MAX_FILE_BYTES = 50 * 1024 * 1024;

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A path, or the bytes with a name. */
export type FileSource = string | NamedBytes;

export async function loadFile(file: FileSource): Promise<NamedBytes> {
  if (typeof file !== 'string') return file;
  if ((await stat(file)).size > MAX_FILE_BYTES) {
    throw Object.assign(new RangeError('The file is over 50 MiB.'), { code: 'too_large' });
  }
  return { name: basename(file), bytes: await readFile(file) };
}

/** Encoded once, so that every try sends the same bytes even if a file changes meanwhile. */
export async function encodeForm(
  files: FileSource[],
  fields: Record<string, string | number | boolean | undefined> = {},
): Promise<Content> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.append(name, String(value));
  }
  for (const file of files) {
    const { name, bytes } = await loadFile(file);
    form.append('file', new Blob([bytes as Uint8Array<ArrayBuffer>]), name);
  }
  const encoded = new Response(form);
  const type = encoded.headers.get('Content-Type')!;
  return { type, bytes: Buffer.from(await encoded.arrayBuffer()) };
}
