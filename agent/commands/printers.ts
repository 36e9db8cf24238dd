import type { Command } from 'commander';
import { named } from '../config.ts';
import { addressOf, statusOf } from '../printers/connect.ts';
import { PAPER_NAMES } from '../printers/paper.ts';
import { selfTest } from '../printers/test-page.ts';
import { addPrinter, addProfile, remove, removeProfile, type Fields } from '../setup.ts';
import { phoneDigits } from '../text.ts';
import { shellOf } from './shell.ts';

function withProfileOptions(command: Command): Command {
  return command
    .option('--paper <size>', `${PAPER_NAMES.join(', ')}, or a size like 62x29mm`)
    .option('--duplex <edge>', 'off, long-edge or short-edge')
    .option('--color <mode>', 'color or monochrome')
    .option('--tray <name>', "the printer's name for a paper source");
}

export function addPrinterCommands(program: Command): void {
  const { home, print } = shellOf(program);
  const printer = program.command('printer').description('add, list and remove printers');

  const add = printer
    .command('add <name>')
    .description('add or change a printer and its profile "default"')
    .option('--ipp <uri>', 'a network printer that takes PDF, by ipp:// or ipps://')
    .option('--cups <queue>', 'a CUPS queue')
    .option('--windows <printer>', 'a printer installed in Windows')
    .option('--folder <dir>', 'a folder that gets each job as a .pdf file')
    .option('--kind <kind>', 'document, label or fax', 'document')
    .option('--dial-prefix <digits>', 'dialled before each fax number');
  withProfileOptions(add).action(async (name: string, fields: Fields) => {
    const { connection } = await addPrinter(home(), { ...fields, name });
    const { problem } = await statusOf(connection);
    if (problem) console.error(`Saved, but the printer does not answer: ${problem}`);
    if (connection.type === 'ipp' && connection.certificate) {
      console.error(`From now on its certificate must be ${connection.certificate}`);
    }
  });

  printer
    .command('list')
    .description('show each printer with its state and profiles')
    .action(async () => {
      for (const entry of (await home().config()).printers) {
        const status = await statusOf(entry.connection);
        const state = [status.state, ...status.reasons, status.problem].filter(Boolean).join(', ');
        const profiles = entry.profiles.map(({ name }) => name).join(', ');
        const columns = [entry.name, entry.kind, addressOf(entry.connection), profiles, state];
        print({ ...entry, ...status }, columns.join('\t'));
      }
    });

  printer.command('remove <name>').action((name: string) => remove(home(), 'printers', name));

  const profile = program.command('profile').description("add and remove a printer's profiles");
  withProfileOptions(profile.command('add <printer> <name>')).action(
    (printerName: string, name: string, fields: Fields) =>
      addProfile(home(), printerName, { ...fields, name }),
  );
  profile
    .command('remove <printer> <name>')
    .action((printerName: string, name: string) => removeProfile(home(), printerName, name));

  program
    .command('self-test <printer>')
    .description('print a test page, with no hub')
    .option('--profile <name>', 'the profile to print with', 'default')
    .option('--fax-to <number>', 'where a fax sends the page')
    .action(async (name: string, { profile, faxTo = '' }: Fields) => {
      const target = named((await home().config()).printers, name);
      const options = { profile, faxTo: phoneDigits(faxTo) };
      await selfTest(target, options, (step) => print({ step }, step));
    });
}
