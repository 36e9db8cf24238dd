import * as z from 'zod';
import { line } from '../protocol/encoding.ts';
import { ItemKind } from '../protocol/intake.ts';
import { MAX_PRINTERS, PrinterKind, Profile } from '../protocol/printers.ts';
import { Paper } from './printers/paper.ts';

const Name = z.string().trim().normalize('NFC').pipe(line(1, 64));

/** A number as it is saved, or as it was typed, full-width digits included. */
const Typed = z.union([z.number(), z.string().normalize('NFKC').transform(Number)]);

/** How a printer is reached. */
export const Connection = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('ipp'),
    uri: z.url({
      protocol: /^(ipp|http)s?$/,
      hostname: /./,
      error: 'must be like ipp://printer.local/ipp/print',
    }),
    /** The SHA-256 fingerprint of a certificate that no authority vouches for. */
    certificate: z.string().optional(),
  }),
  z.object({ type: z.literal('cups'), queue: line(1, 127), server: z.string().optional() }),
  z.object({ type: z.literal('windows'), queue: line(1, 255) }),
  z.object({ type: z.literal('folder'), path: z.string().min(1) }),
]);
export type Connection = z.output<typeof Connection>;

export const ProfileConfig = Profile.extend({ name: Name, paper: Paper.optional() });

export const PrinterConfig = z.object({
  name: Name,
  kind: PrinterKind.default('document'),
  connection: Connection,
  /** Dialled before each fax number, to get an outside line. */
  dialPrefix: z
    .string()
    .normalize('NFKC')
    .regex(/^\d{0,8}$/, 'must be up to 8 digits')
    .default(''),
  profiles: z.array(ProfileConfig).min(1).max(32),
});
export type PrinterConfig = z.output<typeof PrinterConfig>;

export const FolderConfig = z.object({
  name: Name,
  path: z.string().min(1),
  inbox: Name,
  kind: ItemKind.default('scan'),
  /** Seconds that a file must stay unchanged. */
  settle: Typed.pipe(z.number().min(0).max(3600)).optional(),
  after: z.enum(['move', 'keep']).default('move'),
  callerPattern: line(1, 255)
    .refine((pattern) => pattern.split('{caller}').length === 2, 'must hold {caller} once')
    .optional(),
});
export type FolderConfig = z.output<typeof FolderConfig>;

export const ScannerConfig = z.object({
  name: Name,
  device: line(1, 255),
  inbox: Name,
  resolution: Typed.pipe(z.int().min(50).max(1200)).default(300),
  /** SANE's names for these two differ from scanner to scanner. */
  mode: line(1, 64).optional(),
  source: line(1, 64).optional(),
});
export type ScannerConfig = z.output<typeof ScannerConfig>;

export const ModemConfig = z.object({
  name: Name,
  device: line(1, 255),
  init: line(2, 128).default('AT+VCID=1'),
});
export type ModemConfig = z.output<typeof ModemConfig>;

export const Config = z.object({
  printers: z.array(PrinterConfig).max(MAX_PRINTERS).default([]),
  folders: z.array(FolderConfig).default([]),
  scanners: z.array(ScannerConfig).default([]),
  modems: z.array(ModemConfig).default([]),
});
export type Config = z.output<typeof Config>;
export type Section = keyof Config;

export function named<Entry extends { name: string }>(entries: Entry[], name: string): Entry {
  const entry = entries.find((other) => other.name === name.normalize('NFC'));
  if (entry) return entry;
  const names = entries.map((other) => other.name).join(', ') || 'none';
  throw new Error(`Nothing is named "${name}" here. There are: ${names}.`);
}

/** The list with `entry` in place of its namesake, or at the end. */
export function withEntry<Entry extends { name: string }>(entries: Entry[], entry: Entry): Entry[] {
  const index = entries.findIndex(({ name }) => name === entry.name);
  return index < 0 ? [...entries, entry] : entries.with(index, entry);
}
