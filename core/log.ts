import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

export type Log = Logger;

/** JSON lines on standard error. Log ids, counts and codes: never a name, number, URL or text. */
export function createLog(part: string, level: string): Log {
  return pino(
    {
      level,
      base: { part },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination(2),
  );
}

/** A word for an error that is safe anywhere, workflow history included. */
export function errorCode(error: unknown) {
  const { code, name } = Object(error) as { code?: unknown; name?: unknown };
  const words = [code, name].filter((word) => typeof word === 'string');
  return words.find((word) => /^\w{1,40}$/.test(word)) ?? 'Error';
}

function describeError(error: unknown): object {
  const code = errorCode(error);
  if (!(error instanceof Error)) return { code };
  // Parsers, and PostgreSQL's data exceptions (class 22), quote their input in the message.
  const quotesInput = /^(22...|SyntaxError|ZodError|ERR_INVALID_.*)$/.test(code);
  return {
    code,
    message: quotesInput ? undefined : error.message,
    stack: error.stack?.split('\n').filter((line) => line.startsWith('    at ')),
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}
