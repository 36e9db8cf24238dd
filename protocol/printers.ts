import * as z from 'zod';
import { line } from './encoding.ts';

export const PrinterKind = z.enum(['document', 'label', 'fax']);
export type PrinterKind = z.output<typeof PrinterKind>;

/** A named set of print settings. What is absent is left to the printer. */
export const Profile = z.object({
  name: line(1, 64),
  paper: line(1, 64).optional(),
  duplex: z.enum(['off', 'long-edge', 'short-edge']).optional(),
  color: z.enum(['color', 'monochrome']).optional(),
  tray: line(1, 64).optional(),
});
export type Profile = z.output<typeof Profile>;

export const PrinterStatus = z.object({
  state: z.enum(['idle', 'printing', 'stopped', 'offline', 'unknown']),
  /** IPP's `printer-state-reasons` keywords, such as `media-empty`. */
  reasons: z.array(line(1, 128)).max(16),
});
export type PrinterStatus = z.output<typeof PrinterStatus>;

export const Printer = z.object({
  ref: line(1, 64),
  name: line(1, 128),
  kind: PrinterKind,
  profiles: z.array(Profile).min(1).max(32),
  ...PrinterStatus.shape,
});
export type Printer = z.output<typeof Printer>;

export const MAX_PRINTERS = 100;

/** The body of `PUT /printers`. It replaces all that the PC reported before. */
export const PrinterList = z.object({
  printers: z
    .array(Printer)
    .max(MAX_PRINTERS)
    .refine((all) => new Set(all.map(({ ref }) => ref)).size === all.length, 'a ref is repeated'),
});
