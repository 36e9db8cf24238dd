import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Server } from 'node:https';
import { isIP } from 'node:net';
import { createSecureContext } from 'node:tls';
import type { Log } from '../core/log.ts';
import type { Settings } from '../core/settings.ts';

const RELOAD_MS = 10_000;

type Files = NonNullable<Settings['tls']>;

/** The operator's certificate and key, once they prove to fit each other and the public host. */
export async function loadCertificate(files: Files, { hostname }: URL) {
  const [cert, key] = await Promise.all([
    explaining('CLOUDPAPER_TLS_CERT cannot be read', () => readFile(files.cert)),
    explaining('CLOUDPAPER_TLS_KEY cannot be read', () => readFile(files.key)),
  ]);
  const leaf = await explaining(
    "CLOUDPAPER_TLS_CERT and CLOUDPAPER_TLS_KEY must be PEM files: the server's certificate followed by its chain, and its own key with no passphrase",
    () => {
      createSecureContext({ cert, key });
      return new X509Certificate(cert);
    },
  );
  const host = hostname.replace(/^\[|\]$/g, '');
  if (!(isIP(host) ? leaf.checkIP(host) : leaf.checkHost(host))) {
    throw new Error(
      `The certificate is for ${leaf.subjectAltName ?? leaf.subject}, but the host in CLOUDPAPER_PUBLIC_URL is ${host}. Change one of them.`,
    );
  }
  return { cert, key, expires: leaf.validToDate };
}

/** Takes up a renewed certificate without a restart. While the files are unfit, the old one serves. */
export function followRenewals(
  server: Server,
  load: () => ReturnType<typeof loadCertificate>,
  log: Log,
) {
  let served: Buffer | undefined;
  async function renew() {
    const { cert, key } = await load();
    if (!served?.equals(cert)) server.setSecureContext({ cert, key });
    served = cert;
  }
  const warn = (err: unknown) => log.warn({ err }, 'the old certificate stays in use');
  const timer = setInterval(() => void renew().catch(warn), RELOAD_MS);
  server.once('close', () => clearInterval(timer));
}

async function explaining<T>(sentence: string, work: () => T) {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${sentence} (${(cause as Error).message}).`, { cause });
  }
}
