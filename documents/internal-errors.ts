// Tells the server's own errors from those that a file causes.

/** A failure of the host, such as missing storage. Its message must not quote a document. */
export class HostError extends Error {
  override name = 'HostError';
  readonly code: string;

  constructor(code: `E${Uppercase<string>}`, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const HOST_ERROR_CODE = /^(E[A-Z\d]+|ERR_MODULE_NOT_FOUND|ERR_DLOPEN_FAILED)$/;

/** Signals that come from an operator, a service manager or the kernel's OOM killer. */
const EXTERNAL_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'];

/** How qpdf and Tesseract report a failed system call. */
const STRERROR_CODES = {
  'No such file or directory': 'ENOENT',
  'Permission denied': 'EACCES',
  'Input/output error': 'EIO',
  'Too many open files': 'EMFILE',
  'Too many open files in system': 'ENFILE',
  'No space left on device': 'ENOSPC',
  'Disk quota exceeded': 'EDQUOT',
  'Read-only file system': 'EROFS',
  'Stale file handle': 'ESTALE',
  'Cannot allocate memory': 'ENOMEM',
  'Resource temporarily unavailable': 'EAGAIN',
} as const;

/** A failed system call or import, or a HostError. It may go away with no change to our code. */
export function isHostError(error: unknown): boolean {
  const { code } = Object(error) as { code?: unknown };
  return typeof code === 'string' && HOST_ERROR_CODE.test(code);
}

/** A host error or a bug of ours. Neither says anything about the file. */
export function isInternalError(error: unknown): boolean {
  const { name } = Object(error) as { name?: unknown };
  return isHostError(error) || name === 'TypeError' || name === 'ReferenceError';
}

export function isExternalSignal(signal: string | null | undefined): boolean {
  return EXTERNAL_SIGNALS.includes(signal ?? '');
}

/** Throws a HostError if `signal` or `stderr` shows that the host made `program` fail. */
export function throwIfHostFailed(
  program: string,
  { signal, stderr = '' }: { signal?: string | null; stderr?: string | Buffer },
): void {
  if (isExternalSignal(signal)) {
    throw new HostError('EKILLED', `${program} was killed by ${signal}`);
  }
  const lastLine = stderr.toString().trimEnd().split('\n').at(-1) ?? '';
  for (const [strerror, code] of Object.entries(STRERROR_CODES)) {
    if (lastLine.endsWith(`: ${strerror}`)) throw new HostError(code, `${program}: ${strerror}`);
  }
}
