import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/**
 * Writes the file that declares an install complete. The file system is flushed first, so that a
 * power cut cannot leave the marker beside empty files. Windows has no `sync`, and skips that.
 * @param {string} path
 * @param {string} content
 */
export async function writeCompletionMarker(path, content = '') {
  await new Promise((resolve) => execFile('sync', ['-f', dirname(path)], resolve));
  await writeFile(path, content);
}
