import type { Command } from 'commander';
import { Status } from '../../protocol/intake.ts';
import type { Identity } from '../home.ts';
import { Hub } from '../hub.ts';
import { acceptBundle, pairByCode, pasteRequest } from '../pairing.ts';
import type { Fields } from '../setup.ts';
import { shellOf } from './shell.ts';

export function addPairingCommands(program: Command): void {
  const { home, print } = shellOf(program);

  function paired({ device_id, hub }: Identity): void {
    print({ device_id }, `Paired with ${hub} as ${device_id}.`);
    if (/^http:(?!\/\/(([^/]*\.)?localhost|127\.0\.0\.1)(:|\/|$))/.test(hub)) {
      console.error('That address is not HTTPS, so others on the network can read the documents.');
    }
  }

  program
    .command('pair <url>')
    .description('show a code, and wait for an administrator to approve it')
    .option('--name <name>', "this PC's name on the hub (default: its host name)")
    .action(async (url: string, { name }: Fields) => {
      const { code, approval } = await pairByCode(home(), url, name);
      print({ code }, `Ask an administrator to approve the code ${code}`);
      paired(await approval());
    });

  program
    .command('pair-request')
    .description('pair by paste: print the request for an administrator')
    .option('--name <name>', "this PC's name on the hub (default: its host name)")
    .action(async ({ name }: Fields) => {
      const request = await pasteRequest(home(), name);
      print({ request }, request);
    });

  program
    .command('pair-accept <bundle>')
    .description('pair by paste: take the bundle that came back')
    .action(async (bundle: string) => paired(await acceptBundle(home(), bundle)));

  program
    .command('status')
    .description('ask the hub what this PC may do')
    .action(async () => {
      const identity = await home().identity();
      if (!identity) throw new Error('This PC is not paired yet. Run: pair URL');
      const { hub, device_id } = identity;
      const status = await new Hub(identity).call('GET', '/status', undefined, Status);
      const mark = (name: string, paused: boolean) => (paused ? `${name} (paused)` : name);
      const inboxes = status.inboxes.map(({ name, paused }) => mark(name, paused));
      const lines = [
        `Paired with ${hub} as ${mark(device_id, status.paused)}.`,
        `Inboxes: ${inboxes.join(', ') || 'none'}`,
        `Files that may be sent now: ${status.allowance.files}`,
      ];
      print({ hub, device_id, ...status }, lines.join('\n'));
    });
}
