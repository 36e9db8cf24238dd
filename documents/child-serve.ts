import { Worker } from 'node:worker_threads';
import type { ChildMessage, Handlers, TaskMessage } from './child-protocol.ts';
import { isHostError } from './internal-errors.ts';

// Runs on a thread of its own, because a parser stuck in a loop never sees the channel close.
const ORPHAN_WATCH = `
  const { workerData: parent } = process.getBuiltinModule('node:worker_threads');
  setInterval(() => process.ppid !== parent && process.kill(-process.pid, 'SIGKILL'), 250);
`;

/** The child's side of a ChildPool. Call it once the child is ready for work. */
export function serve(handlers: Handlers): void {
  new Worker(ORPHAN_WATCH, { eval: true, execArgv: [], workerData: process.ppid }).unref();
  process.on('disconnect', () => process.kill(-process.pid, 'SIGKILL'));
  process.on('message', (task: TaskMessage) => void answer(handlers, task));
  process.on('uncaughtException', (error) => sendError(error, true));
  send({ type: 'ready' });
}

async function answer(handlers: Handlers, { method, input }: TaskMessage): Promise<void> {
  try {
    const handler = handlers[method];
    if (!handler) throw new Error(`This child has no method named ${method}.`);
    send({ type: 'result', output: await handler(input as never) });
  } catch (thrown) {
    sendError(thrown, false);
  }
}

function sendError(thrown: unknown, isUncaught: boolean): void {
  const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { name, code } = error;
  // Any other message may quote the document.
  const message = isHostError(error) ? error.message : name;
  const frames = (error.stack ?? '').replace(`: ${error.message}`, '').match(/^ {4}at .*/gm) ?? [];
  const stack = [`${name}: ${message}`, ...frames].join('\n');
  // After a trap, or a read error thrown through it, a WebAssembly module's memory cannot be
  // trusted with another file. A failed import stays failed for the life of the process.
  const fatal = isUncaught || name === 'RuntimeError' || isHostError(error);
  send({ type: 'error', name, message, stack, code, fatal });
}

function send(message: ChildMessage): void {
  process.send?.(message);
}
