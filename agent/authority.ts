import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import https from 'node:https';
import { join } from 'node:path';
import type { ProxyEnvironment } from '../network/proxy.js';
import type { Home } from './home.ts';

/** Connections to the hub, apart from those to printers, which trust other certificates. */
export let hubConnections = new https.Agent({ keepAlive: true, timeout: 5000 });

/** An https.Agent reads `proxyEnv` only in its constructor. */
export function setHubProxy(proxyEnv: ProxyEnvironment | undefined): void {
  hubConnections = new https.Agent({ ...hubConnections.options, proxyEnv });
}

/** A file rather than a variable, so that it also holds when the system starts the agent. */
export function trustAuthorityIn(home: Home): void {
  const path = join(home.path, 'ca.pem');
  if (!existsSync(path)) return;
  const bytes = readFileSync(path);
  try {
    // Windows exports DER by default, which holds one certificate. PEM may hold several.
    const first = new X509Certificate(bytes).toString();
    hubConnections.options.ca = [first, bytes];
  } catch (cause) {
    throw new Error(`${path} is not a certificate.`, { cause });
  }
}
