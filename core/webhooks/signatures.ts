import { hmac } from '../secrets.ts';
import { HOUR, MINUTE } from '../time.ts';

interface Message {
  id: string;
  event: string;
  body: string;
  timestamp: number;
}

/** Our headers, and those of Standard Webhooks. Both take the whole `whs_…` text as the key. */
export function signedHeaders(secret: string, { id, event, body, timestamp }: Message) {
  return {
    'Content-Type': 'application/json',
    'User-Agent': 'CloudPaper',
    'X-CloudPaper-Event': event,
    'X-CloudPaper-Timestamp': String(timestamp),
    'X-CloudPaper-Signature': `sha256=${hmac(secret, `${timestamp}.${body}`).toString('hex')}`,
    'webhook-id': id,
    'webhook-timestamp': String(timestamp),
    'webhook-signature': `v1,${hmac(secret, `${id}.${timestamp}.${body}`).toString('base64')}`,
  };
}

/** The same secret, as Standard Webhooks libraries want it written. */
export const standardSecret = (secret: string) => `whsec_${Buffer.from(secret).toString('base64')}`;

export interface LinkClaim {
  purpose: 'dl' | 'ack';
  itemId: string;
  connectionId: string;
  expires: number;
}

export function linkSignature(
  secret: string,
  { purpose, itemId, connectionId, expires }: LinkClaim,
) {
  return hmac(secret, `${purpose}|${itemId}|${connectionId}|${expires}`).toString('hex');
}

export function itemLinks(
  secret: string,
  origin: string,
  { itemId, connectionId, now }: { itemId: string; connectionId: string; now: number },
) {
  const link = (purpose: LinkClaim['purpose'], expires: number) => {
    const signature = linkSignature(secret, { purpose, itemId, connectionId, expires });
    return `${origin}/dl/${itemId}?c=${connectionId}&exp=${expires}&sig=${signature}`;
  };
  return {
    download_url: link('dl', now + 15 * MINUTE),
    ack_url: `${link('ack', now + HOUR)}&ack=1`,
  };
}
