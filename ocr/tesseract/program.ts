import { execFile, type ExecFileException } from 'node:child_process';
import { promisify } from 'node:util';
import { throwIfHostFailed } from '../../documents/internal-errors.ts';
import type { TesseractSetup } from '../engine.ts';
import type { Grey } from '../pixels/grey.ts';

/** Runs Tesseract on one thread, with `picture` as a PGM on its standard input. */
export async function runTesseract(setup: TesseractSetup, picture: Grey, options: string[]) {
  const running = promisify(execFile)(setup.program, ['stdin', 'stdout', ...options], {
    env: { OMP_THREAD_LIMIT: '1', TESSDATA_PREFIX: setup.data },
    maxBuffer: 64 * 1024 * 1024,
  });
  const header = Buffer.from(`P5 ${picture.width} ${picture.height} 255\n`);
  // If it ends before it has read the picture, its exit status says why.
  running.child.stdin?.on('error', () => {}).end(Buffer.concat([header, picture.data]));
  const { stdout } = await running.catch((error: ExecFileException) => {
    if (typeof error.code !== 'string') throwIfHostFailed('tesseract', error);
    throw error;
  });
  return stdout;
}
