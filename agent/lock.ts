import { once } from 'node:events';
import { constants, mkdir, open, realpath } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { sha256 } from '../protocol/keys.ts';
import { codeOf } from './errors.ts';

const MACOS_O_EXLOCK = 0x20;

/**
 * Two agents on one journal would print a job twice. The system holds these locks for the process,
 * so a crash leaves nothing stale.
 */
export async function lockHome(path: string): Promise<{ close(): unknown }> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  try {
    if (process.platform === 'darwin') {
      const flags = constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | MACOS_O_EXLOCK;
      return await open(join(path, 'lock'), flags, 0o600);
    }
    const namespace = process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0';
    const name = `${namespace}cloudpaper-agent-${sha256(await realpath(path))}`;
    const server = createServer((socket) => socket.destroy()).listen(name);
    await once(server, 'listening');
    return server;
  } catch (cause) {
    if (!['EADDRINUSE', 'EAGAIN'].includes(codeOf(cause) ?? '')) throw cause;
    throw new Error(`An agent is already running in ${path}.`, { cause });
  }
}
