import { copyFile, stat, truncate } from 'node:fs/promises';

const MAX_BYTES = 5 * 2 ** 20;

/** Copies and empties a log that has grown too long. Its writer appends, so need not be told. */
export async function trimLog(path: string) {
  const size = await stat(path).then(
    (file) => file.size,
    () => 0,
  );
  if (size <= MAX_BYTES) return;
  // On a full disk the copy fails, and emptying the log matters all the more.
  await copyFile(path, `${path}.1`).finally(() => truncate(path));
}
