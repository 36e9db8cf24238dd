import type { Ticket } from '../../protocol/jobs.ts';
import { sha256 } from '../../protocol/keys.ts';
import type { Config } from '../config.ts';
import { Rejection, type PrintOrder } from '../printers/spooler.ts';

/** Matches a verified ticket with its document and this PC's printers, or throws a `Rejection`. */
export function orderFor(ticket: Ticket, document: Buffer, { printers }: Config) {
  if (document.length !== ticket.size || sha256(document) !== ticket.sha256) {
    throw new Rejection('The document is not the one that the hub signed for.');
  }
  const printer = printers.find(({ name }) => name === ticket.printer_ref);
  if (!printer) throw new Rejection(`This PC has no printer named "${ticket.printer_ref}".`);
  const profile = printer.profiles.find(({ name }) => name === ticket.profile);
  if (!profile) throw new Rejection(`The printer has no profile named "${ticket.profile}".`);
  if ((printer.kind === 'fax') !== Boolean(ticket.fax_to)) {
    throw new Rejection(ticket.fax_to ? 'The printer is not a fax.' : 'The fax has no number.');
  }

  const order: PrintOrder = {
    name: ticket.job_id,
    document,
    kind: printer.kind,
    profile,
    copies: ticket.copies,
    faxTo: ticket.fax_to && printer.dialPrefix + ticket.fax_to,
  };
  return { order, connection: printer.connection };
}
