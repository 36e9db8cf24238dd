import * as z from 'zod';
import { Id, line, packed, Token } from './encoding.ts';
import { PublicKey } from './keys.ts';

/** The body of `POST /pairings`. */
export const Applicant = z.object({ pub: PublicKey, name: line(1, 128), os: line(0, 128) });
export type Applicant = z.output<typeof Applicant>;

export const PairingStarted = z.object({ code: line(9, 9), token: Token, expires_at: z.number() });
export type PairingStarted = z.output<typeof PairingStarted>;

/** What a paired PC knows of its hub. It holds no secret. */
export const Bundle = z.object({
  hub: z.url({ protocol: /^https?$/ }),
  tenant: line(1, 128),
  device_id: Id,
  signing_keys: z.array(PublicKey).min(1),
});
export type Bundle = z.output<typeof Bundle>;

/** The body of `POST /pairings/result`. */
export const PairingQuery = z.object({ token: Token });

export const PairingResult = z.union([
  z.object({ status: z.literal('approved'), bundle: Bundle }),
  z.object({ status: z.enum(['pending', 'denied', 'expired']) }),
]);
export type PairingResult = z.output<typeof PairingResult>;

/** A pasted request's `exp` lies in the future, by this much at most. */
export const MAX_REQUEST_LIFE_SECONDS = 3600;

/** The two texts of pairing by paste. `pack` makes them. */
export const PastedRequest = packed(Applicant.extend({ exp: z.number() }));
export const PastedBundle = packed(Bundle);
