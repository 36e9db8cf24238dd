import { runInstaller } from '../../bin/setup/step.js';

function run(program: string, databaseUrl: string, args: string[], cure: string) {
  // Other users can read a command line, but not the environment.
  const url = new URL(databaseUrl);
  const env = { ...process.env };
  if (url.password) env.PGPASSWORD = decodeURIComponent(url.password);
  url.password = '';
  return runInstaller(program, ['--no-password', '--dbname', url.href, ...args], { env, cure });
}

export function dumpDatabase(url: string, file: string, snapshot?: string) {
  const args = ['--format=custom', '--file', file, ...(snapshot ? ['--snapshot', snapshot] : [])];
  return run('pg_dump', url, args, 'No backup was written.');
}

export function loadDatabase(url: string, file: string) {
  const args = ['--single-transaction', '--no-owner', '--no-privileges', '--no-comments', file];
  return run('pg_restore', url, args, 'The database is unchanged.');
}
