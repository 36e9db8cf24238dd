import { randomBytes, type KeyObject } from 'node:crypto';
import * as z from 'zod';
import { Id, Token } from './encoding.ts';
import { Sha256, signText, verifyText } from './keys.ts';

export const BASE_PATH = '/agent/v1';

/** Every answer carries the hub's time in this header, so a PC's own clock need not be right. */
export const TIME_HEADER = 'x-cloudpaper-time';

/** How far a request's time may lie from the hub's, either way. */
export const MAX_SKEW_SECONDS = 300;

export const ErrorAnswer = z.object({
  error: z.string(),
  code: z.string(),
  retry_after: z.number().optional(),
});

/** What the two sides know of a request apart from its headers. */
export interface RequestLine {
  method: string;
  /** The path and query exactly as sent. */
  target: string;
  /** The tenant's ref. The hub takes it from the host that was called. */
  tenant: string;
}

/** Parses the (lower-cased) headers of a signed request. */
export const Credentials = z
  .object({
    'x-cloudpaper-device': Id,
    'x-cloudpaper-time': z
      .string()
      .regex(/^[1-9]\d{0,11}$|^0$/)
      .max(12),
    'x-cloudpaper-nonce': Token,
    'x-content-sha256': Sha256,
    'x-cloudpaper-signature': z
      .string()
      .regex(/^[\w-]{86}$/)
      .max(86),
  })
  .transform((headers) => ({
    deviceId: headers['x-cloudpaper-device'],
    time: Number(headers['x-cloudpaper-time']),
    nonce: headers['x-cloudpaper-nonce'],
    bodySha256: headers['x-content-sha256'],
    signature: headers['x-cloudpaper-signature'],
  }));
export type Credentials = z.output<typeof Credentials>;

type Signed = RequestLine & Omit<Credentials, 'signature'>;

function textToSign({ method, target, tenant, deviceId, time, nonce, bodySha256 }: Signed) {
  const lines = [method, target, tenant, deviceId, time, nonce, bodySha256];
  return ['cloudpaper-request-v1', ...lines].join('\n');
}

/** The headers that sign one attempt at a request. */
export function signRequest(request: Omit<Signed, 'nonce'>, privateKey: KeyObject) {
  const nonce = randomBytes(16).toString('base64url');
  return {
    'x-cloudpaper-device': request.deviceId,
    'x-cloudpaper-time': String(request.time),
    'x-cloudpaper-nonce': nonce,
    'x-content-sha256': request.bodySha256,
    'x-cloudpaper-signature': signText(textToSign({ ...request, nonce }), privateKey),
  };
}

/**
 * Checks the signature and the time, given `now` in unix seconds. The hub must also see that the
 * nonce is new and that the body has the signed hash.
 */
export function verifyRequest(
  request: RequestLine & Credentials,
  publicKey: string,
  now: number,
): 'ok' | 'unauthorized' | 'clock_skew' {
  if (!verifyText(textToSign(request), request.signature, publicKey)) return 'unauthorized';
  return Math.abs(request.time - now) > MAX_SKEW_SECONDS ? 'clock_skew' : 'ok';
}
