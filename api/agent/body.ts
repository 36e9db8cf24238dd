// Request bodies from PCs, read as raw bytes because a signature covers their hash.
import { createHash } from 'node:crypto';
import { stat, writeFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';
import type { z } from 'zod';
import { refusePc } from '../../core/devices/pc.ts';
import { parseInput } from '../../core/input.ts';
import { invalid, Problem, storageFailed } from '../../core/problem.ts';
import { MAX_FILE_BYTES } from '../../protocol/intake.ts';
import type { Context } from '../http/context.ts';
import { tooLarge } from '../http/multipart.ts';

const MAX_JSON_BYTES = 1024 * 1024;

/** The body's chunks. After the last, it throws unless they have the hash that was signed. */
async function* chunksOf({ req, request }: Context, maxBytes: number, signedSha256?: string) {
  if (request.length > maxBytes) throw tooLarge('body', maxBytes);
  const hash = createHash('sha256');
  let size = 0;
  try {
    for await (const chunk of req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) throw tooLarge('body', maxBytes);
      hash.update(chunk);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw invalid('body', { en: 'was cut short', ja: '途中で切れています' });
  } finally {
    // The rest is read and dropped: a client that is still sending would not see the answer.
    req.resume();
  }
  if (signedSha256 && hash.digest('hex') !== signedSha256) throw refusePc('unauthorized');
}

export async function readMessage<Schema extends z.ZodType>(
  ctx: Context,
  schema: Schema,
  signedSha256?: string,
) {
  const message = await json(chunksOf(ctx, MAX_JSON_BYTES, signedSha256)).catch((error) => {
    if (error instanceof Problem) throw error;
    throw invalid('body', { en: 'is not JSON', ja: 'JSON として読めません' });
  });
  return parseInput(schema, message, 'body');
}

export async function saveFile(ctx: Context, path: string, signedSha256: string) {
  const chunks = chunksOf(ctx, MAX_FILE_BYTES, signedSha256);
  await writeFile(path, chunks, { mode: 0o600 }).catch((error: unknown) => {
    throw error instanceof Problem ? error : storageFailed(error);
  });
  return { path, size: (await stat(path)).size, sentSha256: signedSha256 };
}
