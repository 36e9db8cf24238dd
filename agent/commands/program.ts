import { Command } from 'commander';
import { trustAuthorityIn } from '../authority.ts';
import { messageOf } from '../errors.ts';
import { defaultHome } from '../home.ts';
import { configureAgentProxy } from '../proxy.ts';
import { addPairingCommands } from './pairing.ts';
import { addPrinterCommands } from './printers.ts';
import { addRunningCommands } from './running.ts';
import { shellOf } from './shell.ts';
import { addSourceCommands } from './sources.ts';

/** Runs `cloudpaper agent`, given the words that follow it. */
export async function agent(args: string[]): Promise<void> {
  const program = new Command('cloudpaper agent')
    .description("Connects this PC's printers, folders, scanners and modems to a Cloud Paper hub")
    .option('--home <dir>', "the folder for the agent's key, settings and journal", defaultHome())
    .option('--json', 'print results as JSON lines');
  program.hook('preAction', async () => {
    const home = shellOf(program).home();
    trustAuthorityIn(home);
    await configureAgentProxy(home);
  });
  addPairingCommands(program);
  addRunningCommands(program);
  addPrinterCommands(program);
  addSourceCommands(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
