import type { Command } from 'commander';
import { named } from '../config.ts';
import { listScanners, scan } from '../intake/scanner.ts';
import { addFolder, addModem, addScanner, remove, type Fields } from '../setup.ts';
import { shellOf } from './shell.ts';

/** The commands for what the PC reads: folders, scanners and modems. */
export function addSourceCommands(program: Command): void {
  const { home, print } = shellOf(program);

  function group(noun: 'folder' | 'scanner' | 'modem', description: string): Command {
    const section = `${noun}s` as const;
    const command = program.command(noun).description(description);
    command.command('list').action(async () => {
      for (const entry of (await home().config())[section]) {
        const settings = Object.entries(entry).map(([name, value]) => `${name}=${value}`);
        print(entry, settings.join('\t'));
      }
    });
    command.command('remove <name>').action((name: string) => remove(home(), section, name));
    return command;
  }

  group('folder', 'add, list and remove watched folders')
    .command('add <dir>')
    .description("send the folder's files to an inbox")
    .requiredOption('--inbox <name>', 'the inbox on the hub')
    .option('--name <source>', "the items' source (default: the folder's own name)")
    .option('--kind <kind>', 'scan, fax or file', 'scan')
    .option('--settle <seconds>', 'how long a file must rest (default: 10, or 60 for fax)')
    .option('--after <action>', 'move (to the subfolder "sent") or keep', 'move')
    .option('--caller-pattern <pattern>', "send the fax sender's number, as in '*_{caller}_*'")
    .action((path: string, fields: Fields) => addFolder(home(), { ...fields, path }));

  const scanner = group('scanner', 'find, add, list and remove SANE scanners');
  scanner
    .command('add <name>')
    .requiredOption('--device <device>', 'as "scanner find" shows it')
    .requiredOption('--inbox <name>', 'the inbox on the hub')
    .option('--resolution <dpi>', 'dots per inch', '300')
    .option('--mode <mode>', "the scanner's word, such as Gray, Color or Lineart")
    .option('--source <source>', "the scanner's word, such as Flatbed or ADF")
    .action((name: string, fields: Fields) => addScanner(home(), { ...fields, name }));
  scanner
    .command('find')
    .description('ask SANE which scanners there are')
    .action(async () => {
      for (const line of (await listScanners()).split('\n').filter(Boolean)) {
        const [device, model] = line.split('\t');
        print({ device, model }, line);
      }
    });

  program
    .command('scan <scanner>')
    .description("scan into one PDF, which the running agent sends to the scanner's inbox")
    .action(async (name: string) => {
      const pages = await scan(home(), named((await home().config()).scanners, name));
      print({ pages }, `Pages scanned: ${pages}. The agent sends them when it is running.`);
    });

  group('modem', 'add, list and remove modems that read caller ID')
    .command('add <name>')
    .description("send callers' numbers to the hub, with NAME as the line")
    .requiredOption('--device <port>', 'such as /dev/ttyACM0 or COM3')
    .option('--init <command>', 'the command that turns caller ID on', 'AT+VCID=1')
    .action((name: string, fields: Fields) => addModem(home(), { ...fields, name }));
}
