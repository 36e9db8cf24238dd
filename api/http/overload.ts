import type { IncomingMessage } from 'node:http';
import { busy } from '../../core/problem.ts';
import type { Context } from './context.ts';

/** An upload that sends less than this in such a time gives way when another needs its place. */
const STALL = { bytes: 4096, ms: 4000 };

// This guards the process's own memory and disk, so it is rightly counted per process.
const running = new Set<IncomingMessage>();
const stalled = new Set<IncomingMessage>();

/** Takes a place for a request that carries files, or throws a 503. Hold it with `using`. */
export function takeUploadPlace({ req, state }: Context): Disposable {
  if (running.size >= state.hub.settings.maxUploads) {
    const idle = stalled.values().find(isAwaited);
    if (!idle) throw busy();
    free(idle);
    idle.destroy();
  }
  running.add(req);
  const { socket } = req;
  let seen = socket.bytesRead;
  const watch = setInterval(() => {
    if (isAwaited(req) && socket.bytesRead - seen < STALL.bytes) stalled.add(req);
    else stalled.delete(req);
    seen = socket.bytesRead;
  }, STALL.ms);
  return {
    [Symbol.dispose]() {
      clearInterval(watch);
      free(req);
    },
  };
}

/** Whether we wait for the client, as opposed to keeping it waiting. */
function isAwaited(request: IncomingMessage) {
  return !request.complete && !request.destroyed && request.readableLength === 0;
}

function free(request: IncomingMessage) {
  running.delete(request);
  stalled.delete(request);
}
