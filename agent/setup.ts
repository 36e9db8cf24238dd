// Changes to the settings. The commands and the settings page both come through here.
import { mkdir, opendir } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import {
  FolderConfig,
  ModemConfig,
  named,
  PrinterConfig,
  ProfileConfig,
  ScannerConfig,
  withEntry,
  type Section,
} from './config.ts';
import { messageOf } from './errors.ts';
import type { Home } from './home.ts';
import { certificateOf } from './printers/ipp/client.ts';
import { oneLine } from './text.ts';

/** Values as a person gave them. */
export type Fields = Record<string, string | undefined>;

function connectionIn({ ipp, cups, windows, folder }: Fields) {
  if ([ipp, cups, windows, folder].filter(Boolean).length !== 1) {
    throw new Error('Give exactly one of --ipp, --cups, --windows and --folder.');
  }
  if (ipp) return { type: 'ipp', uri: ipp.normalize('NFKC') };
  // A service does not inherit the environment, so keep the server that was meant.
  if (cups) return { type: 'cups', queue: cups, server: process.env.CUPS_SERVER };
  return folder ? { type: 'folder', path: resolve(folder) } : { type: 'windows', queue: windows };
}

/** Adds a printer, or changes the one of that name and keeps its other profiles. */
export async function addPrinter(home: Home, fields: Fields): Promise<PrinterConfig> {
  const profiles = [ProfileConfig.parse({ ...fields, name: 'default' })];
  const printer = PrinterConfig.parse({ ...fields, connection: connectionIn(fields), profiles });
  const { connection } = printer;
  if (connection.type === 'folder') await mkdir(connection.path, { recursive: true });
  if (connection.type === 'ipp') {
    connection.certificate = await certificateOf(connection.uri).catch((cause) => {
      const reason = messageOf(cause);
      throw new Error(`The printer must be on, to show its certificate: ${reason}`, { cause });
    });
  }
  await home.edit(({ printers }) => {
    const others = printers.find(({ name }) => name === printer.name)?.profiles.slice(1) ?? [];
    return { printers: withEntry(printers, { ...printer, profiles: [...profiles, ...others] }) };
  });
  return printer;
}

function editProfiles(
  home: Home,
  printerName: string,
  change: (profiles: PrinterConfig['profiles']) => PrinterConfig['profiles'],
): Promise<void> {
  return home.edit(({ printers }) => {
    const printer = named(printers, printerName);
    return { printers: withEntry(printers, { ...printer, profiles: change(printer.profiles) }) };
  });
}

export function addProfile(home: Home, printer: string, fields: Fields): Promise<void> {
  return editProfiles(home, printer, (all) => withEntry(all, ProfileConfig.parse(fields)));
}

export function removeProfile(home: Home, printer: string, name: string): Promise<void> {
  return editProfiles(home, printer, (all) => {
    if (name === 'default') throw new Error('The default profile can be changed, but not removed.');
    return all.toSpliced(all.indexOf(named(all, name)), 1);
  });
}

/** Watches a folder, or changes how it is watched. */
export async function addFolder(home: Home, fields: Fields): Promise<void> {
  if (!fields.path) throw new Error('Name the folder to watch.');
  const path = resolve(fields.path);
  const name = fields.name ?? (oneLine(basename(path), 64) || oneLine(path, 64));
  const folder = FolderConfig.parse({ ...fields, name, path });
  try {
    await (await opendir(path)).close();
  } catch (cause) {
    throw new Error(`Cannot read the folder ${path}: ${messageOf(cause)}`, { cause });
  }
  await home.edit(({ folders }) => {
    const others = folders.filter((other) => other.path !== path);
    if (!others.some((other) => other.name === folder.name))
      return { folders: [...others, folder] };
    throw new Error(`Another folder is named "${folder.name}". Give this one a name of its own.`);
  });
}

export function addScanner(home: Home, fields: Fields): Promise<void> {
  return home.edit(({ scanners }) => ({
    scanners: withEntry(scanners, ScannerConfig.parse(fields)),
  }));
}

export function addModem(home: Home, fields: Fields): Promise<void> {
  return home.edit(({ modems }) => ({ modems: withEntry(modems, ModemConfig.parse(fields)) }));
}

export function remove(home: Home, section: Section, name: string): Promise<void> {
  return home.edit((config) => {
    const entries: { name: string }[] = config[section];
    return { [section]: entries.toSpliced(entries.indexOf(named(entries, name)), 1) };
  });
}
