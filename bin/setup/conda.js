import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { cached, download } from './cache.js';
import { cacheFolder } from './folders.js';
import { withLock } from './lock.js';
import { runInstaller, step } from './step.js';

const RELEASE = 'https://github.com/mamba-org/micromamba-releases/releases/download/2.4.0-1';

/** @type {Record<string, [asset: string, sha256: string]>} */
const MICROMAMBA = {
  'linux-x64': ['linux-64', '6b64c543743b3fc680a8138fb0ed962d9c9066af5859c29b86f1ce04bed40b76'],
  'linux-arm64': [
    'linux-aarch64',
    'cbc9b04dbe48a096c6dc68d2c7cf0888021933c3f7c2c00b78e62bef4954d474',
  ],
  'darwin-x64': ['osx-64', 'c3e2f53629eba9b2f3508f91249c743cc297bb74ec8c59eadc8ce5da4d3f8db8'],
  'darwin-arm64': ['osx-arm64', '847de1cbad6916a1765b77f93bca6e6523fa4c9489c9494f33a3ad10898bcb10'],
};

const INSTALL_ONE = 'Install micromamba, mamba or conda on PATH, then run the command again.';

/**
 * The cache folder that holds the conda-forge packages of an environment file. Programs are in
 * its `bin`.
 * @param {string} name
 * @param {string} file
 * @param {string} contents What to tell the user is being installed.
 */
export async function provideEnvironment(name, file, contents) {
  return cached(name, await readFile(file, 'utf8'), async (prefix) => {
    const installer = ['micromamba', 'mamba', 'conda'].find(isOnPath) ?? (await micromamba());
    const packageCache = join(cacheFolder(), 'conda-packages');
    const install = () =>
      runInstaller(installer, ['env', 'create', '--yes', '--prefix', prefix, '--file', file], {
        env: { ...process.env, CONDA_PKGS_DIRS: packageCache },
        cure: `Check that conda-forge can be reached and that ${cacheFolder()} has 2 GB free, then run the command again.`,
      });
    // All environments extract into one package cache, which conda does not guard.
    await step(`Installing ${contents} from conda-forge (first time only)`, () =>
      withLock(`${packageCache}.lock`, install),
    );
  });
}

/** @param {string} program */
function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((dir) => existsSync(join(dir, program)));
}

async function micromamba() {
  const platform = `${process.platform}-${process.arch}`;
  const build = MICROMAMBA[platform];
  if (!build) throw new Error(`There is no micromamba for ${platform}. ${INSTALL_ONE}`);
  const [asset, checksum] = build;
  const folder = await cached('micromamba', checksum, async (folder) => {
    const bytes = await step('Downloading micromamba', () =>
      download(`${RELEASE}/micromamba-${asset}`, checksum),
    ).catch((error) => {
      throw new Error(`${error.message}. ${INSTALL_ONE}`);
    });
    await mkdir(folder);
    await writeFile(join(folder, 'micromamba'), bytes, { mode: 0o755 });
  });
  return join(folder, 'micromamba');
}
