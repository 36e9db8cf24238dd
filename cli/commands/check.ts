import { stat } from 'node:fs/promises';
import { devNull } from 'node:os';
import { Inspector } from '../../documents/inspector.ts';
import { MAX_UPLOAD_BYTES } from '../../documents/limits.ts';
import type { Acceptance } from '../../documents/verdict.ts';

type Outcome = Acceptance | { accepted: false; code: string; reason: string };

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'You do not have permission to read the file.',
};

/** `cloudpaper check`: the upload checks, with no server. */
export async function check(files: string[], options: { json?: boolean }): Promise<void> {
  const inspector = new Inspector();
  const print = options.json ? asJson : asText;
  const outcomes: Promise<Outcome>[] = [];
  // Working well ahead keeps every core busy behind a slow file, yet opens few files at once.
  const ahead = 32 * inspector.size;

  try {
    for (const [index, file] of files.entries()) {
      for (const next of files.slice(outcomes.length, index + ahead)) {
        const outcome = checkFile(inspector, next);
        // A failure is thrown below, in its turn.
        outcome.catch(() => {});
        outcomes.push(outcome);
      }
      const outcome = await outcomes[index]!;
      console.log(print(file, outcome));
      if (!outcome.accepted) process.exitCode = 1;
    }
  } finally {
    await inspector.close();
  }
}

async function checkFile(inspector: Inspector, file: string): Promise<Outcome> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) return refused('file', 'This is a folder or a device. Name a file.');
    if (stats.size > MAX_UPLOAD_BYTES) {
      const limit = `${MAX_UPLOAD_BYTES / 1024 / 1024} MiB`;
      return refused('too_large', `The file is larger than ${limit}. Split it or make it smaller.`);
    }
    const verdict = await inspector.checkUpload(file, devNull);
    return verdict.accepted ? verdict : refused(verdict.code, verdict.reason.en);
  } catch (error) {
    const { code = '', path } = error as NodeJS.ErrnoException;
    if (path !== file) throw error;
    return refused('file', FILE_ERRORS[code] ?? `The file cannot be read (${code}).`);
  }
}

function refused(code: string, reason: string): Outcome {
  return { accepted: false, code, reason };
}

function asJson(file: string, outcome: Outcome): string {
  const absent = { code: null, reason: null, mime: null, pages: null, width: null, height: null };
  const { accepted, ...details } = outcome;
  return JSON.stringify({ file, accepted, ...absent, ...details });
}

function asText(file: string, outcome: Outcome): string {
  if (!outcome.accepted) return `${file}: refused (${outcome.code}). ${outcome.reason}`;
  const { mime, pages, width, height } = outcome;
  const extent = width
    ? `${width} × ${height} pixels`
    : `${pages} ${pages === 1 ? 'page' : 'pages'}`;
  return `${file}: accepted, ${mime}, ${extent}`;
}
