import type { PrinterKind, PrinterStatus, Profile } from '../../protocol/printers.ts';

export interface PrintOrder {
  /** The job's id, which is also its name in the spooler. */
  name: string;
  document: Buffer;
  kind: PrinterKind;
  profile: Profile;
  copies: number;
  faxTo: string;
}

/** Enough to find a job in its spooler again, even after a crash. */
export interface Receipt {
  name: string;
  handle: string;
  /** The spooler said that it has the whole document. */
  confirmed: boolean;
}

export interface Progress {
  /** `unsent` is a promise that nothing printed and nothing will, so it is safe to send again. */
  state: 'printing' | 'done' | 'failed' | 'unsent';
  detail: string;
}

/** The spooler said no, and printed nothing. */
export class Rejection extends Error {}

/** The spooler said "not now", and printed nothing. */
export class Busy extends Error {}

export const LOST: Progress = {
  state: 'failed',
  detail: 'The printer has no record of the job. It may have printed.',
};

/** Whatever takes documents to paper. Handing over has two steps, with the journal in between. */
export interface Spooler {
  status(): Promise<PrinterStatus>;
  /** Does all that can be done without printing, and returns the job's handle. */
  prepare(order: PrintOrder): Promise<string>;
  /**
   * Lets the job print, and returns its handle from then on. After any error other than `Rejection`
   * or `Busy`, only `progress` can tell whether it went.
   */
  send(order: PrintOrder, handle: string): Promise<string>;
  progress(receipt: Receipt): Promise<Progress>;
  cancel(receipt: Receipt): Promise<void>;
}
