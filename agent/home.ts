import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { Bundle } from '../protocol/pairing.ts';
import { Config } from './config.ts';
import { Records } from './disk.ts';
import { Lanes } from './waiting.ts';

export const Identity = Bundle.extend({ private_key: z.string() });
export type Identity = z.output<typeof Identity>;

export function defaultHome(): string {
  const { CLOUDPAPER_AGENT_HOME, LOCALAPPDATA } = process.env;
  if (CLOUDPAPER_AGENT_HOME) return CLOUDPAPER_AGENT_HOME;
  return LOCALAPPDATA
    ? join(LOCALAPPDATA, 'CloudPaperAgent')
    : join(homedir(), '.cloudpaper-agent');
}

/** The folder that holds all of one agent's state. */
export class Home {
  readonly path: string;
  #edits = new Lanes();

  constructor(path: string) {
    this.path = resolve(path);
  }

  records<Schema extends z.ZodType>(folder: string, schema: Schema): Records<Schema> {
    return new Records(join(this.path, folder), schema);
  }

  async config(): Promise<Config> {
    return (await this.records('.', Config).get('config')) ?? Config.parse({});
  }

  edit(change: (config: Config) => Partial<Config>): Promise<void> {
    return this.#edits.run('config', async () => {
      const config = await this.config();
      await this.records('.', Config).set('config', Config.parse({ ...config, ...change(config) }));
    });
  }

  identity(): Promise<Identity | undefined> {
    return this.records('.', Identity).get('identity');
  }

  saveIdentity(identity: Identity): Promise<void> {
    return this.records('.', Identity).set('identity', identity);
  }
}
