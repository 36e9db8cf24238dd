import { execFile, type ExecFileException } from 'node:child_process';
import { promisify } from 'node:util';
import { throwIfHostFailed } from '../../documents/internal-errors.ts';

/** Runs qpdf. Warnings are let pass, since real scanners' files draw many. Paths must be absolute. */
export async function qpdf(...options: string[]): Promise<void> {
  await promisify(execFile)('qpdf', ['--no-warn', '--warning-exit-0', ...options]).catch(
    (error: ExecFileException) => {
      if (typeof error.code !== 'string') throwIfHostFailed('qpdf', error);
      throw error;
    },
  );
}

/** Pictures are copied as they are stored, not decoded and compressed again. */
export const KEEP_STREAMS = '--stream-data=preserve';
