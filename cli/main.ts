import { Command } from 'commander';
import { configureProxy } from '../bin/setup/proxy.js';
import manifest from '../package.json' with { type: 'json' };
import { addClientCommands } from './client-commands.ts';
import { addOperatorCommands } from './operator-commands.ts';
import { captureOption, choice, langOption, lazy, OCR_MODES } from './options.ts';

const program = new Command('cloudpaper')
  .description(manifest.description)
  .version(manifest.version)
  .option('--data <dir>', 'the data folder (default: $CLOUDPAPER_DATA, else ./cloudpaper-data)')
  .option('--json', 'print JSON lines, and nothing else, on standard output')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help for usage.');

program
  .command('up')
  .description('run everything until stopped')
  .option('--port <n>', "the API's port; 0 picks a free one (default: 8080)")
  .action(lazy(() => import('./commands/up.ts'), 'up'));

program
  .command('demo')
  .description('send a sample invoice through a throwaway instance')
  .action(lazy(() => import('./commands/demo.ts'), 'demo'));

program
  .command('check <file...>')
  .description('run the upload checks on files, with no server')
  .action(lazy(() => import('./commands/check.ts'), 'check'));

program
  .command('read <file...>')
  .description('read PDF, JPEG, PNG and TIFF files, with no server')
  .addOption(choice('--mode <mode>', 'what to read', OCR_MODES).default('text+tables+recognize'))
  .addOption(langOption().default('ja+en'))
  .addOption(captureOption().default('auto'))
  .option('--types <file>', 'a JSON file with your own document type, or an array of them')
  .action(lazy(() => import('./commands/read.ts'), 'read'));

addClientCommands(program);
addOperatorCommands(program);

program.command('agent').description('the program for office PCs; see `cloudpaper agent --help`');

program
  .command('backup <file>')
  .description('write the database, the documents and the sealing key to one file')
  .action(lazy(() => import('./commands/backup.ts'), 'backup'));

program
  .command('restore <file>')
  .description('restore a backup into an empty data folder')
  .action(lazy(() => import('./commands/restore.ts'), 'restore'));

program
  .command('recover')
  .description('regain access to the database after secrets.json was lost or replaced')
  .option('--backup <file>', 'take the sealing key from this backup')
  .option('--new-key', 'replace a lost sealing key, and the secrets that depend on it')
  .action(lazy(() => import('./commands/recover.ts'), 'recover'));

program
  .command('compact')
  .description("remove deleted values from PostgreSQL's files; blocks each table meanwhile")
  .action(lazy(() => import('./commands/compact.ts'), 'compact'));

program
  .command('doctor')
  .description('check an instance, and say what to do about each fault')
  .action(lazy(() => import('./commands/doctor.ts'), 'doctor'));

program
  .command('service')
  .description('print a systemd unit that starts `up` at boot')
  .action(lazy(() => import('./commands/service.ts'), 'service'));

program
  .command('setup')
  .description('download all that a first start would, and exit')
  .action(lazy(() => import('./commands/setup.ts'), 'setup'));

program
  .command('api')
  .description('run the API alone, against outside services')
  .action(lazy(() => import('./commands/api.ts'), 'api'));

program
  .command('worker')
  .description('run a worker alone, against outside services')
  .action(lazy(() => import('./commands/worker.ts'), 'worker'));

program
  .command('migrate')
  .description('bring an outside database up to date')
  .action(lazy(() => import('./commands/migrate.ts'), 'migrate'));

// A reader that has gone, as in `cloudpaper read … | head`, is no fault.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const args = process.argv.slice(2);
  configureProxy(args);
  // The agent has a parser of its own, since it also ships without the server.
  const at = args.findIndex((arg) => arg !== '--json');
  if (args[at] === 'agent')
    await (await import('./commands/agent.ts')).agent(args.toSpliced(at, 1));
  else await program.parseAsync();
} catch (error) {
  console.error(`cloudpaper: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
// Exit even if a library still holds a socket, but not before a pipe has taken all the output.
process.stdout.write('', () => process.exit());
