import type { PrinterStatus } from '../../protocol/printers.ts';
import type { Connection } from '../config.ts';
import { messageOf } from '../errors.ts';
import { outputOf } from '../programs.ts';
import { oneLine } from '../text.ts';
import { folderSpooler } from './folder.ts';
import type { Endpoint } from './ipp/client.ts';
import { IppSpooler } from './ipp/spooler.ts';
import type { Spooler } from './spooler.ts';
import { WindowsSpooler } from './windows/spooler.ts';

/** CUPS speaks IPP, which unlike `lp` can create a job before it has the document. */
async function cupsEndpoint(queue: string, server = process.env.CUPS_SERVER): Promise<Endpoint> {
  const address = (server || (await outputOf('lpstat', ['-H']))).trim();
  const path = `/printers/${encodeURIComponent(queue)}`;
  if (address.startsWith('/')) return { uri: `ipp://localhost${path}`, socketPath: address };
  return { uri: `ipp://${address.replace(/\/version=.*/, '')}${path}` };
}

async function open(connection: Connection): Promise<Spooler> {
  switch (connection.type) {
    case 'ipp':
      return new IppSpooler(connection);
    case 'cups':
      return new IppSpooler(await cupsEndpoint(connection.queue, connection.server));
    case 'windows':
      return new WindowsSpooler(connection.queue);
    case 'folder':
      return folderSpooler(connection.path);
  }
}

const spoolers = new Map<string, Spooler>();

export async function spoolerFor(connection: Connection): Promise<Spooler> {
  const key = JSON.stringify(connection);
  const spooler = spoolers.get(key) ?? (await open(connection));
  spoolers.set(key, spooler);
  return spooler;
}

/** A printer's state in the protocol's terms. `problem` says why it is offline. */
export async function statusOf(
  connection: Connection,
): Promise<PrinterStatus & { problem?: string }> {
  try {
    const { state, reasons } = await (await spoolerFor(connection)).status();
    const tidy = reasons.map((reason) => oneLine(reason, 128)).filter(Boolean);
    return { state, reasons: tidy.slice(0, 16) };
  } catch (error) {
    return { state: 'offline', reasons: [], problem: messageOf(error) };
  }
}

export function addressOf(connection: Connection): string {
  if (connection.type === 'ipp') return connection.uri;
  return connection.type === 'folder' ? connection.path : connection.queue;
}
