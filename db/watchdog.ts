import { once } from 'node:events';
import { createConnection, type Socket } from 'node:net';

const TICK_MS = 1000;

/** Ticks, not elapsed time, so that a pause of this process is not blamed on the server. */
const MAX_SILENT_TICKS = 5;

/**
 * Detects a server that keeps its connections open but does not respond: a suspended process, a
 * frozen machine or a dropped route. A query timeout cannot tell that from a long query, so a
 * heartbeat runs on a connection of its own. While it gets no response, the pool's sockets are
 * destroyed and new ones are rejected, which fails every query at once.
 */
export class Watchdog {
  readonly #sockets = new Set<Socket>();
  #timer?: NodeJS.Timeout;
  #isHeartbeatPending = false;
  #silentTicks = 0;
  #isUnresponsive = false;

  start(sendHeartbeat: () => Promise<unknown>) {
    this.#timer = setInterval(() => this.#tick(sendHeartbeat), TICK_MS).unref();
  }

  assertResponsive() {
    if (this.#isUnresponsive) throw createTimeoutError();
  }

  /** Has the signature of postgres.js's `socket` option. */
  readonly openSocket = async ({ path }: { path: string | false }, host: string, port: number) => {
    const socket = createConnection(path ? { path } : { host, port, noDelay: true });
    this.#sockets.add(socket);
    // postgres.js moves its own error listener to the TLS socket.
    socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
    await once(socket, 'connect');
    return socket;
  };

  stop() {
    clearInterval(this.#timer);
    for (const socket of this.#sockets) socket.destroy(createTimeoutError());
  }

  #tick(sendHeartbeat: () => Promise<unknown>) {
    if (!this.#isHeartbeatPending) {
      void this.#runHeartbeat(sendHeartbeat);
    } else if (++this.#silentTicks % MAX_SILENT_TICKS === 0) {
      this.#isUnresponsive = true;
      for (const socket of this.#sockets) {
        // A slow name lookup or TCP handshake is left to `connect_timeout`.
        if (!socket.connecting) socket.destroy(createTimeoutError());
      }
    }
  }

  async #runHeartbeat(sendHeartbeat: () => Promise<unknown>) {
    this.#isHeartbeatPending = true;
    this.#silentTicks = 0;
    const succeeded = await sendHeartbeat().then(
      () => true,
      () => false,
    );
    // A prompt error, such as "too many clients", is a response too, and queries get their own.
    if (succeeded || this.#silentTicks < MAX_SILENT_TICKS) this.#isUnresponsive = false;
    this.#isHeartbeatPending = false;
  }
}

function createTimeoutError() {
  const message = `PostgreSQL did not respond to a heartbeat within ${MAX_SILENT_TICKS * TICK_MS} ms`;
  return Object.assign(new Error(message), { code: 'ETIMEDOUT' });
}
