import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readSettingsFile } from '../settings-file.ts';

export type Variables = Record<string, string | undefined>;

export const SETTINGS_FILE = 'cloudpaper.env';

/** The settings that `up` last ran with, for the other commands. */
export const RUNTIME_SETTINGS_FILE = 'settings.json';

/** A mark that keeps `up` off a folder which is half restored. */
export const UNFINISHED_RESTORE = 'restoring.json';

/** The folder that holds all of an instance's state. */
export class DataFolder {
  readonly path: string;

  constructor(given?: string) {
    this.path = resolve(given || process.env.CLOUDPAPER_DATA || 'cloudpaper-data');
  }

  file(name: string) {
    return join(this.path, name);
  }

  read<Content>(name: string) {
    try {
      return JSON.parse(readFileSync(this.file(name), 'utf8')) as Content;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw new Error(`Cannot read ${this.file(name)}`, { cause: error });
    }
  }

  write(name: string, content: object) {
    const draft = this.file(`${name}.new`);
    writeFileSync(draft, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(draft, this.file(name));
  }

  /** Differs for a copy of the directory, and not for another path to it. */
  getIdentity() {
    const { dev, ino } = statSync(this.path, { bigint: true });
    return `${dev}:${ino}`;
  }

  /** Adds the operator's settings file to the environment, where libraries find their part too. */
  loadSettingsFile() {
    const path = this.file(SETTINGS_FILE);
    if (!existsSync(path)) return;
    for (const [name, value] of Object.entries(readSettingsFile(path))) process.env[name] ||= value;
  }

  /** The settings for a command: those that `up` runs with here, unless the environment differs. */
  variables(): Variables {
    const given = Object.entries(process.env).filter(([, value]) => value);
    this.loadSettingsFile();
    const running = this.read<Variables>(RUNTIME_SETTINGS_FILE);
    return { ...process.env, ...running, ...Object.fromEntries(given) };
  }
}
