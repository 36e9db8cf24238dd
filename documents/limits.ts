/** The largest file that may be uploaded. */
export const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;

/** The most pixels that an uploaded image may have. */
export const MAX_IMAGE_PIXELS = 60_000_000;

/** The most pages that a file from a PC may have. */
export const MAX_PAGES = 1000;

/** The resident memory of one checking process, qpdf included. */
export const CHECK_MEMORY_MB = 1536;

/** How long the work on a file may take. A small file that takes long is a bomb. */
export function checkTimeoutMs(bytes: number): number {
  const mebibytes = Math.ceil(bytes / (1024 * 1024));
  return Math.min(20_000 + 2000 * mebibytes, 120_000);
}
