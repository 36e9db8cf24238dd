import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Inspector } from '../../documents/inspector.ts';

/** An inspector and a scratch folder that last as long as the calling test file. */
export function openDesk() {
  const folder = mkdtempSync(join(tmpdir(), 'cloudpaper-documents-'));
  const inspector = new Inspector({ size: 2 });
  process.on('exit', () => rmSync(folder, { recursive: true }));

  function save(bytes, name = randomUUID()) {
    const path = join(folder, name);
    writeFileSync(path, bytes);
    return path;
  }

  async function upload(bytes) {
    const rewritten = join(folder, randomUUID());
    return { verdict: await inspector.checkUpload(save(bytes), rewritten), rewritten };
  }

  return { folder, inspector, save, upload };
}
