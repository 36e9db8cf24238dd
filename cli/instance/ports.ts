import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

export interface Address {
  host: string;
  port: number;
}

/**
 * Chrome, Firefox and Safari connect to none of these: they are "bad ports" in the Fetch standard.
 * Those of NFS, X11 and SANE are left out, and those that an office is likelier to need come last.
 */
const BROWSER_BLOCKED_PORTS = [
  10_080, 6665, 6666, 6667, 6668, 6669, 6697, 3659, 4045, 1719, 1720, 1723, 5061, 5060,
];

/** Why nothing can listen there, or undefined if it can. */
export async function portFault(port: number, host = '127.0.0.1') {
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
    await server[Symbol.asyncDispose]();
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

/** Below the range that the system gives to outgoing sockets, so that it stays free across a restart. */
export async function freePort(preferred = randomInt(20_000, 32_000)): Promise<number> {
  return (await claimPort(preferred)) ? preferred : freePort();
}

/** A free port that no web page can reach, on the first of `hosts` that has one. */
export async function findBrowserBlockedAddress(hosts: string[]): Promise<Address | undefined> {
  for (const host of hosts) {
    for (const port of BROWSER_BLOCKED_PORTS) {
      if (await claimPort(port, host)) return { host, port };
    }
  }
  return undefined;
}

async function claimPort(port: number, host = '127.0.0.1') {
  return (await reserve(port, host)) && !(await portFault(port, host));
}

/**
 * A server takes its port only seconds after it is chosen. Holding the UDP port of that number,
 * until this process ends, keeps this and other instances from choosing it again meanwhile.
 */
async function reserve(port: number, host: string) {
  const marker = createSocket('udp4').bind(port, host).unref();
  try {
    await once(marker, 'listening');
    return true;
  } catch (error) {
    marker.close();
    const { code } = error as NodeJS.ErrnoException;
    // On macOS, 127.0.0.1 is the only loopback address.
    if (code === 'EADDRINUSE' || (code === 'EADDRNOTAVAIL' && host !== '127.0.0.1')) return false;
    throw error;
  }
}
