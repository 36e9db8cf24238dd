import { ulid } from 'ulid';

type Prefix = 'itm' | 'job' | 'dev' | 'cal' | 'con' | 'dlv' | 'ocr' | 'evt' | 'ten' | 'key' | 'usr';

/** A prefix and a ULID whose 80 random bits are fresh each time, so no id tells of the next. */
export function newId(prefix: Prefix) {
  return `${prefix}_${ulid()}`;
}
