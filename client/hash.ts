import { createHash } from 'node:crypto';
import { CloudPaperError } from './errors.ts';

export const sha256 = (data: Uint8Array | string) =>
  createHash('sha256').update(data).digest('hex');

export function checkHash(bytes: Uint8Array, expected: string) {
  if (sha256(bytes) === expected) return;
  throw new CloudPaperError('The downloaded bytes have another SHA-256 than the item.', {
    code: 'hash_mismatch',
  });
}
