import type { Command } from 'commander';
import * as z from 'zod';
import { Activity } from '../activity.ts';
import type { Home } from '../home.ts';
import { lockHome } from '../lock.ts';
import { deleteSavedProxy, saveProxy } from '../proxy.ts';
import { runAgent } from '../run.ts';
import { install, ownService, uninstall } from '../service.ts';
import { serveSettings, settingsUrl } from '../settings/server.ts';
import { shellOf } from './shell.ts';

const STOP_MS = 10_000;
const RunOptions = z.object({ port: z.coerce.number().int().min(0).max(65535).default(0) });

async function run(home: Home, options: unknown): Promise<void> {
  const { port } = RunOptions.parse(options);
  const lock = await lockHome(home.path);
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.once(name, () => {
      stop.abort();
      // The journal makes it safe to leave a printer that is slow to answer.
      setTimeout(() => process.exit(), STOP_MS).unref();
    });
  }

  try {
    const activity = new Activity();
    const settings = await serveSettings(home, activity, port);
    // The address is a secret, and others may be able to read a service's log.
    const where = process.stderr.isTTY ? settings.url : 'the "settings" command prints the address';
    console.error(`Settings page: ${where}`);
    await runAgent(home, activity, stop.signal).finally(settings.close);
  } finally {
    await lock.close();
  }
}

export function addRunningCommands(program: Command): void {
  const { home, print } = shellOf(program);

  program
    .command('run')
    .description('print, send and listen until stopped')
    .option('--port <number>', 'the loopback port of the settings page (default: any free one)')
    .action((options: unknown) => run(home(), options));

  program
    .command('settings')
    .description("print the address of the running agent's settings page")
    .action(async () => {
      const url = await settingsUrl(home());
      if (!url) throw new Error('The agent is not running. Start it with: run');
      print({ url }, url);
    });

  const service = program.command('service').description('keep the agent running by itself');
  service
    .command('install')
    .description('start now, and whenever the PC starts or this user logs in')
    .action(async () => {
      const definition = ownService(home().path);
      const proxy = await saveProxy(home());
      await install(definition);
      const { path, advice = '' } = definition;
      const route = proxy ? `with the proxy ${proxy}` : 'with no proxy';
      print({ path, proxy }, `Installed ${path}, ${route}. ${advice}`);
    });
  service.command('uninstall').action(async () => {
    await uninstall(ownService(home().path));
    await deleteSavedProxy(home());
  });
  service
    .command('show')
    .description('print the service definition, and change nothing')
    .action(() => {
      const { path, text } = ownService(home().path);
      print({ path, text }, text);
    });
}
