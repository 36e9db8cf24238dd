import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** A private folder in `parent`, which goes when its block ends or the process exits. */
export function workFolder(parent: string) {
  let path: string;
  try {
    path = mkdtempSync(join(parent, '.cloudpaper-'));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot write in ${parent} (${code}).`, { cause });
  }
  const remove = () => {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', remove);
  return { path, file: (name: string) => join(path, name), [Symbol.dispose]: remove };
}
