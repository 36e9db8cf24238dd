import { readFileSync } from 'node:fs';
import type { Settings } from '../core/settings.ts';

/** The options that the worker's native connection and the client's gRPC connection share. */
export function readConnectionOptions(settings: Settings) {
  const { temporalAddress, temporalNamespace, temporalApiKey, temporalTls: tls } = settings;
  const crt = readPemFile('TEMPORAL_TLS_CLIENT_CERT_PATH', tls?.clientCertPath);
  const key = readPemFile('TEMPORAL_TLS_CLIENT_KEY_PATH', tls?.clientKeyPath);
  return {
    address: temporalAddress,
    apiKey: temporalApiKey,
    // Temporal Cloud routes by this header, which the SDK omits where a request names no namespace.
    metadata: { 'temporal-namespace': temporalNamespace },
    tls: tls !== undefined && {
      serverNameOverride: tls.serverName,
      serverRootCACertificate: readPemFile('TEMPORAL_TLS_SERVER_CA_CERT_PATH', tls.caCertPath),
      clientCertPair: crt && key && { crt, key },
    },
  };
}

export type ConnectionOptions = ReturnType<typeof readConnectionOptions>;

function readPemFile(settingName: string, path: string | undefined) {
  if (path === undefined) return undefined;
  let content;
  try {
    content = readFileSync(path);
  } catch (cause) {
    throw new Error(`${settingName} cannot be read: ${(cause as Error).message}`, { cause });
  }
  if (!content.includes('-----BEGIN ')) throw new Error(`${settingName} is not a PEM file.`);
  return content;
}
