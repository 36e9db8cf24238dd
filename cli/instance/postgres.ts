import { execFile, spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cacheFolder, isRoot } from '../../bin/setup/folders.js';
import { getProgramsDirectory } from '../../bin/setup/programs.js';
import { step } from '../../bin/setup/step.js';
import type { DataFolder } from './data-folder.ts';
import { loadSecrets } from './secrets.ts';
import type { Recipe } from './service.ts';

const run = promisify(execFile);

const NOBODY = 65_534;
const USER = 'cloudpaper';

const SERVER_SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'shared_buffers=256MB',
  'random_page_cost=1.1',
  'jit=off',
  // A recycled WAL segment would keep deleted values.
  'wal_recycle=off',
  // Statements and error details quote users' data, so they stay out of the log.
  'log_min_error_statement=panic',
  'log_error_verbosity=terse',
  'log_checkpoints=off',
];

/** How PostgreSQL's programs are run. They refuse to run as root. */
interface Account {
  prefix: string[];
  ids?: { uid: number; gid: number };
}

async function chooseAccount(): Promise<Account & { major: string }> {
  const accounts: Account[] = isRoot
    ? [
        { prefix: [], ids: { uid: NOBODY, gid: NOBODY } },
        // For a cache folder that only root can enter.
        { prefix: ['unshare', '--user', `--map-user=${NOBODY}`] },
      ]
    : [{ prefix: [] }];
  for (const account of accounts) {
    try {
      const { stdout } = await run(...invocation(account, '/', 'postgres', ['--version']));
      return { ...account, major: /\d+/.exec(stdout)![0] };
    } catch (error) {
      if (!isRoot) throw error;
    }
  }
  throw new Error(
    `PostgreSQL cannot run as root, and other users cannot enter ${cacheFolder()}. Set CLOUDPAPER_CACHE to a folder that they can.`,
  );
}

function invocation({ prefix, ids }: Account, cwd: string, name: string, args: string[]) {
  // By full path: a search of PATH as another user could find a PostgreSQL that is not ours.
  const [program = '', ...rest] = [...prefix, join(getProgramsDirectory(), name), ...args];
  return [program, rest, { cwd, ...ids, env: { PATH: process.env.PATH, LC_ALL: 'C' } }] as const;
}

/** The folder as `nobody` can name it, even where that user cannot enter the folders above it. */
function reachable(folder: string, { ids }: Account) {
  return ids && process.platform === 'linux' ? '/proc/self/cwd' : folder;
}

async function handOver(folder: string, { ids }: Account) {
  const { uid, gid } = ids ?? { uid: 0, gid: 0 };
  if (isRoot && (await stat(folder)).uid !== uid)
    await run('chown', ['-R', `${uid}:${gid}`, folder]);
}

async function createCluster(folder: string, account: Account, password: string) {
  // Made aside and then renamed, so that an interrupted first start leaves no half of a database.
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await handOver(draft, account);
  const at = ['-D', reachable(draft, account)];
  const locale = [
    '--encoding=UTF8',
    '--locale=C',
    '--locale-provider=builtin',
    '--builtin-locale=C.UTF-8',
  ];
  await run(
    ...invocation(account, draft, 'initdb', [...at, ...locale, '-U', USER, '--auth=reject']),
  );

  await setPassword(draft, account, password, `create database ${USER}`);
  await using rules = await open(join(draft, 'pg_hba.conf'), 'w');
  await rules.writeFile('host all all 127.0.0.1/32 scram-sha-256\n');
  await rules.sync();
  await rename(draft, folder);
}

/** Single-user mode needs no password, and takes the new one where no other user can read it. */
async function setPassword(
  directory: string,
  account: Account,
  password: string,
  ...more: string[]
) {
  const args = ['--single', '-D', reachable(directory, account), 'postgres'];
  const single = run(...invocation(account, directory, 'postgres', args));
  single.child.stdin?.end([`alter role ${USER} password '${password}'`, ...more, ''].join('\n'));
  await single;
}

/** A new, empty database would hide the loss, and then replace good backups. */
export function assertDatabaseNotLost(data: DataFolder) {
  if (existsSync(data.file('postgres/PG_VERSION'))) return;
  const documents = data.file('documents');
  const hasDocuments =
    existsSync(documents) && readdirSync(documents).some((name) => name.startsWith('ten_'));
  if (!hasDocuments && !existsSync(data.file('postgres.log'))) return;
  throw new Error(
    `${data.path} has been used, but ${data.file('postgres')} holds no database. Put it back, restore a backup into a new directory, or name a new one with --data.`,
  );
}

async function requireSameVersion(folder: string, major: string) {
  const madeBy = (await readFile(join(folder, 'PG_VERSION'), 'utf8')).trim();
  if (madeBy === major) return;
  throw new Error(
    `The database in ${folder} was made by PostgreSQL ${madeBy}, and this Cloud Paper has ${major}. ` +
      'Run `cloudpaper backup FILE` with the version that made it, then `cloudpaper restore FILE` into a new folder with this one.',
  );
}

export function postgresUrl(password: string, port: number) {
  return `postgres://${USER}:${password}@127.0.0.1:${port}/${USER}`;
}

/** A private PostgreSQL in the data folder, created on the first start. `newPassword` replaces its password. */
export async function postgresRecipe(
  data: DataFolder,
  port: number,
  newPassword?: string,
): Promise<Recipe> {
  const folder = data.file('postgres');
  const pidFile = join(folder, 'postmaster.pid');
  const logFile = data.file('postgres.log');
  const account = await chooseAccount();
  if (existsSync(folder)) {
    await requireSameVersion(folder, account.major);
    await handOver(folder, account);
    if (newPassword) {
      await rm(pidFile, { force: true });
      await setPassword(folder, account, newPassword);
    }
  } else {
    const { postgresPassword } = loadSecrets(data);
    await step('Creating the database', () => createCluster(folder, account, postgresPassword));
  }

  const settings = SERVER_SETTINGS.flatMap((setting) => ['-c', setting]);
  const args = ['-D', reachable(folder, account), '-p', `${port}`, ...settings];
  const [program, allArgs, options] = invocation(account, folder, 'postgres', args);
  return {
    name: 'postgres',
    logFile,
    tries: 20,
    stopMs: 60_000,
    async spawn() {
      // Its server is known to be gone, but the pid in it may be another process's by now.
      await rm(pidFile, { force: true });
      await using log = await open(logFile, 'a', 0o600);
      return spawn(program, allArgs, {
        ...options,
        detached: true,
        stdio: ['ignore', log.fd, log.fd],
      });
    },
    // Only our child can have written this file, whereas anything could answer on the port.
    isReady: async () => /^ready/m.test(await readFile(pidFile, 'utf8').catch(() => '')),
  };
}
