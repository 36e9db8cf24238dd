const decoder = new TextDecoder('utf-8', { fatal: true });

/** Throws unless the bytes are UTF-8. A string holds one byte a character, as Node gives headers. */
export function decodeUtf8(bytes: Buffer | string) {
  return decoder.decode(typeof bytes === 'string' ? Buffer.from(bytes, 'latin1') : bytes);
}
