// The commands that use only what any integrator has: the API with a key, or a webhook's secret.
import { Option, type Command } from 'commander';
import { lazy, number } from './options.ts';

const withApi = (command: Command) =>
  command
    .addOption(
      new Option('--url <origin>', "the tenant's address")
        .env('CLOUDPAPER_URL')
        .default('http://localhost:8080'),
    )
    .addOption(new Option('--key <key>', 'an API key').env('CLOUDPAPER_KEY'));

export function addClientCommands(program: Command) {
  withApi(program.command('upload <file...>'))
    .description('put PDF, JPEG and PNG files into an inbox')
    .option('--inbox <name>', 'the inbox', 'inbox')
    .option('--wait', 'wait for the text and fields, and print them; needs a full key')
    .action(lazy(() => import('./commands/upload.ts'), 'upload'));

  withApi(program.command('print <file...>'))
    .description('print or fax PDFs, and wait for the outcome')
    .requiredOption('--destination <name>', 'where to print')
    .option('--user <name>', 'who asks for it (default: your login name)')
    .option('--copies <n>', 'of each file', number)
    .option('--fax-to <number>', 'for a fax')
    .option('--label <text>', 'shown in lists and events')
    .option('--allow-repeat', 'even if the same file went there within 5 minutes')
    .option('--batch <id>', 'skip the files that this batch has already sent')
    .action(lazy(() => import('./commands/print.ts'), 'print'));

  program
    .command('listen')
    .description('receive webhooks, verify them and print them')
    .addOption(
      new Option('--secret <whs_…>', "the connection's secret").env('CLOUDPAPER_WEBHOOK_SECRET'),
    )
    .option('--port <n>', 'the port; 0 picks a free one', number, 9000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--save <dir>', 'download each new document into this folder, and ack it')
    .action(lazy(() => import('./commands/listen.ts'), 'listen'));
}
