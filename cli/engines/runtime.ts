import { execFile, type ExecFileException } from 'node:child_process';
import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cached } from '../../bin/setup/cache.js';
import { inProject } from '../../bin/setup/folders.js';
import { runInstaller, step } from '../../bin/setup/step.js';
import { isExternalSignal } from '../../documents/internal-errors.ts';

const manifest = (file: string) => inProject(`cli/engines/runtime/${file}`);

/** The platforms for which the pinned onnxruntime-node has a build. */
export const RUNTIME_PLATFORMS = [
  'darwin-arm64',
  'linux-arm64',
  'linux-x64',
  'win32-arm64',
  'win32-x64',
];

/**
 * Why the runtime in `directory` does not load, or undefined if it does. A child process tries it,
 * since a library for another CPU or C library can crash the process that loads it.
 */
export async function findRuntimeLoadError(directory: string): Promise<string | undefined> {
  const script = `try { require('onnxruntime-node'); }
    catch (error) { console.log(error.message); process.exitCode = 1; }`;
  try {
    await promisify(execFile)(process.execPath, ['--eval', script], {
      cwd: directory,
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    });
    return undefined;
  } catch (error) {
    const { code, signal, stdout } = error as ExecFileException;
    if (typeof code === 'string' || isExternalSignal(signal)) throw error;
    return stdout?.toString().split('\n')[0] || signal || `exit code ${code}`;
  }
}

/**
 * The folder where onnxruntime-node is installed. It is not one of our own dependencies, because
 * its install script downloads CUDA and nothing in our manifest could stop that.
 */
export async function provideRuntime(): Promise<string> {
  const lock = await readFile(manifest('lock.json'), 'utf8');
  return cached('onnxruntime', lock, async (folder) => {
    await mkdir(folder);
    await copyFile(manifest('manifest.json'), join(folder, 'package.json'));
    await copyFile(manifest('lock.json'), join(folder, 'package-lock.json'));
    await step('Installing ONNX Runtime from npm (first time only)', () =>
      runInstaller('npm', ['ci', '--ignore-scripts', '--no-audit', '--prefix', folder], {
        cure: 'Check that the npm registry can be reached, then run the command again.',
      }),
    );
  });
}
