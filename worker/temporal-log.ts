import type { Logger, LogMetadata } from '@temporalio/worker';
import type { Log } from '../core/log.ts';

// The OCR queue has no workflows on purpose, and a failed activity is logged where it fails.
const EXPECTED = /^(No workflows registered|Activity failed)/;

/** The SDK's warnings and errors in our log, without the metadata that might hold an error's input. */
export function temporalLogger(log: Log): Logger {
  const to = (level: 'debug' | 'warn' | 'error') => (message: string, meta?: LogMetadata) => {
    log[level]({ workflow: meta?.workflowId as unknown, err: meta?.error as unknown }, message);
  };
  const [debug, error] = [to('debug'), to('error')];
  const warn: typeof debug = (message, meta) =>
    to(EXPECTED.test(message) ? 'debug' : 'warn')(message, meta);
  const byLevel = { TRACE: debug, DEBUG: debug, INFO: debug, WARN: warn, ERROR: error };
  return {
    log: (level, message, meta) => byLevel[level](message, meta),
    trace: debug,
    debug,
    info: debug,
    warn,
    error,
  };
}
