import { once } from 'node:events';
import { request } from 'node:http';
import net from 'node:net';
import tls from 'node:tls';
import { exchange } from '../../http.ts';
import { Busy, Rejection } from '../spooler.ts';
import { decodeMessage, encodeMessage, GROUP, type Attributes, type Received } from './codec.ts';

export const OPERATION = {
  printJob: 0x02,
  createJob: 0x05,
  sendDocument: 0x06,
  cancelJob: 0x08,
  getJobAttributes: 0x09,
  getJobs: 0x0a,
  getPrinterAttributes: 0x0b,
};

const NOT_FOUND = [0x0406, 0x0407];
const FORMAT_NOT_SUPPORTED = 0x040a;
const BUSY = [0x0507, 0x050b];
const NOT_ACCEPTING = 0x0506;
const CONNECT_MS = 10_000;
const MAX_ANSWER_BYTES = 8 * 1024 * 1024;

/** The spooler shows a job's name only to its owner, so this must not vary between runs. */
const USER = 'cloudpaper';

export class NotFound extends Rejection {}

export const NO_PDF = 'The printer does not take PDF. Add it as a CUPS or Windows queue.';

export interface Endpoint {
  uri: string;
  socketPath?: string;
  certificate?: string;
}

function address(uri: string) {
  const url = new URL(uri);
  const defaultPort = { 'http:': 80, 'https:': 443 }[url.protocol] ?? 631;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol.endsWith('s:');
  return { url, host, port: Number(url.port || defaultPort), secure };
}

async function connect({ uri, socketPath }: Endpoint): Promise<net.Socket> {
  const { host, port, secure } = address(uri);
  // Nearly every printer signs its own certificate, so `call` does the checking.
  const socket = secure
    ? tls.connect({ host, port, rejectUnauthorized: false })
    : net.connect(socketPath ? { path: socketPath } : { host, port });
  const giveUp = () => socket.destroy(new Error(`${host} did not answer`));
  const timer = setTimeout(giveUp, CONNECT_MS);
  await once(socket, secure ? 'secureConnect' : 'connect').finally(() => clearTimeout(timer));
  return socket.setNoDelay();
}

function unvouchedCertificate(socket: net.Socket): string | undefined {
  if (!(socket instanceof tls.TLSSocket) || socket.authorized) return undefined;
  return socket.getPeerCertificate().fingerprint256;
}

/** The fingerprint to remember for a printer, if its certificate needs remembering. */
export async function certificateOf(uri: string): Promise<string | undefined> {
  if (!address(uri).secure) return undefined;
  const socket = await connect({ uri });
  const certificate = unvouchedCertificate(socket);
  socket.destroy();
  return certificate;
}

function failure(status: number, operation: Received | undefined): Error {
  const said = operation?.get('status-message')?.[0] ?? 'The printer refused.';
  const message = `${said} (IPP 0x${status.toString(16).padStart(4, '0')})`;
  if (NOT_FOUND.includes(status)) return new NotFound(message);
  if (status === FORMAT_NOT_SUPPORTED) return new Rejection(NO_PDF);
  if (BUSY.includes(status)) return new Busy(message);
  // Any other server error leaves it open whether the job was taken.
  return status < 0x0500 || status === NOT_ACCEPTING ? new Rejection(message) : new Error(message);
}

/** Makes one request, and returns the job or printer groups of its answer. */
export async function call(
  endpoint: Endpoint,
  operation: number,
  attributes: Attributes,
  { job, document }: { job?: Attributes; document?: Buffer } = {},
): Promise<Received[]> {
  const common: Attributes = {
    'attributes-charset': ['charset', 'utf-8'],
    'attributes-natural-language': ['language', 'en'],
    'printer-uri': ['uri', endpoint.uri],
    'job-id': attributes['job-id'],
    'requesting-user-name': ['name', USER],
  };
  const groups: [number, Attributes][] = [[GROUP.operation, { ...common, ...attributes }]];
  if (job) groups.push([GROUP.job, job]);
  const head = encodeMessage(operation, groups);

  const socket = await connect(endpoint);
  try {
    const certificate = unvouchedCertificate(socket);
    if (certificate && certificate !== endpoint.certificate) {
      throw new Rejection("The printer's certificate changed. If it should have, add it again.");
    }
    const { url } = address(endpoint.uri);
    const post = request({
      createConnection: () => socket,
      method: 'POST',
      path: url.pathname + url.search,
      headers: { host: url.host, 'content-type': 'application/ipp' },
    });
    // A printer that is out of paper may stop reading the document for as long as that lasts.
    const limits = { bytes: MAX_ANSWER_BYTES, silenceMs: document ? 24 * 3_600_000 : 30_000 };
    const { status, body } = await exchange(post, document ? [head, document] : [head], limits);
    if (status === 426)
      throw new Rejection('The printer wants encryption. Use an ipps:// address.');
    if (status !== 200) {
      throw new (status < 500 ? Rejection : Error)(`The printer answered HTTP ${status}.`);
    }

    const answer = decodeMessage(body);
    if (answer.code >= 0x0400) throw failure(answer.code, answer.groups[0]?.attributes);
    return answer.groups
      .filter(({ tag }) => tag === GROUP.job || tag === GROUP.printer)
      .map((group) => group.attributes);
  } finally {
    socket.destroy();
  }
}
