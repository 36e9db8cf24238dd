import { join } from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { ProxyConnectMode } from './webhooks/proxy-connect-mode.ts';

const origin = z
  .url({ protocol: /^https?$/, abort: true, error: 'must be an http or https URL' })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, 'must be an origin: no path, query or user name');

const addressRange = z
  .string()
  .transform((text) => (text.includes('/') ? text : `${text}/${text.includes(':') ? 128 : 32}`))
  .refine((text) => ipaddr.isValidCIDR(text), 'must list IP addresses or CIDR ranges')
  .transform((text) => ipaddr.parseCIDR(text));

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const listOf = <Item extends z.ZodType<unknown, string>>(item: Item) =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item))
    .prefault('');

/** Named as in Temporal's own tools. */
const ManagedTemporal = z.object({
  TEMPORAL_NAMESPACE: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII with no spaces')
    .default('default'),
  TEMPORAL_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII with no spaces')
    .optional(),
  TEMPORAL_TLS: z.stringbool({ error: 'must be true or false' }).optional(),
  TEMPORAL_TLS_SERVER_NAME: z.string().optional(),
  TEMPORAL_TLS_SERVER_CA_CERT_PATH: z.string().optional(),
  TEMPORAL_TLS_CLIENT_CERT_PATH: z.string().optional(),
  TEMPORAL_TLS_CLIENT_KEY_PATH: z.string().optional(),
});

const Environment = z.object({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// URL' }),
  TEMPORAL_ADDRESS: z
    .string()
    .regex(/^[^\s/]+:\d+$/, 'must be host:port')
    .default('127.0.0.1:7233'),
  ...ManagedTemporal.shape,
  CLOUDPAPER_SEALING_KEY: z
    .string({ error: 'must be set: make one with `openssl rand -hex 32`, and keep it' })
    .regex(/^[0-9a-f]{64}$/i, 'must be 64 hexadecimal digits'),
  CLOUDPAPER_HOST: z.string().default('127.0.0.1'),
  CLOUDPAPER_PORT: wholeNumber(0, 65_535).default(8080),
  CLOUDPAPER_PUBLIC_URL: origin.optional(),
  CLOUDPAPER_TLS_CERT: z.string().optional(),
  CLOUDPAPER_TLS_KEY: z.string().optional(),
  CLOUDPAPER_TRUSTED_PROXIES: listOf(addressRange),
  CLOUDPAPER_WEBHOOK_ALLOW: listOf(origin),
  CLOUDPAPER_WEBHOOK_PROXY_CONNECT: ProxyConnectMode,
  CLOUDPAPER_MAX_UPLOADS: wholeNumber(1, 10_000).default(100),
  CLOUDPAPER_S3_BUCKET: z.string().optional(),
  CLOUDPAPER_S3_REGION: z.string().default('us-east-1'),
  CLOUDPAPER_S3_ENDPOINT: origin.optional(),
  CLOUDPAPER_SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// URL' })
    .optional(),
  CLOUDPAPER_MAIL_FROM: z.email({ pattern: z.regexes.html5Email }).optional(),
  CLOUDPAPER_METRICS_HOST: z.string().default('127.0.0.1'),
  CLOUDPAPER_METRICS_PORT: wholeNumber(0, 65_535).optional(),
  CLOUDPAPER_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export const SETTING_NAMES = Object.keys(Environment.shape);

const Consistent = Environment.refine(
  (env) => !env.CLOUDPAPER_SMTP_URL || env.CLOUDPAPER_MAIL_FROM,
  {
    path: ['CLOUDPAPER_MAIL_FROM'],
    error: "must be set to the sender's address, since CLOUDPAPER_SMTP_URL is set",
  },
)
  .refine((env) => !env.CLOUDPAPER_TLS_CERT === !env.CLOUDPAPER_TLS_KEY, {
    path: ['CLOUDPAPER_TLS_KEY'],
    error: 'goes together with CLOUDPAPER_TLS_CERT: set both or neither',
  })
  .refine((env) => !env.CLOUDPAPER_TLS_CERT || env.CLOUDPAPER_PUBLIC_URL?.protocol !== 'http:', {
    path: ['CLOUDPAPER_PUBLIC_URL'],
    error: 'must begin with https://, since CLOUDPAPER_TLS_CERT is set',
  })
  .refine((env) => !env.TEMPORAL_TLS_CLIENT_CERT_PATH === !env.TEMPORAL_TLS_CLIENT_KEY_PATH, {
    path: ['TEMPORAL_TLS_CLIENT_KEY_PATH'],
    error: 'goes together with TEMPORAL_TLS_CLIENT_CERT_PATH: set both or neither',
  });

/** An API key or any TLS setting turns TLS on, unless TEMPORAL_TLS is false. */
function getTemporalTls(env: z.output<typeof ManagedTemporal>) {
  const tls = {
    serverName: env.TEMPORAL_TLS_SERVER_NAME,
    caCertPath: env.TEMPORAL_TLS_SERVER_CA_CERT_PATH,
    clientCertPath: env.TEMPORAL_TLS_CLIENT_CERT_PATH,
    clientKeyPath: env.TEMPORAL_TLS_CLIENT_KEY_PATH,
  };
  const isImplied = [env.TEMPORAL_API_KEY, ...Object.values(tls)].some(Boolean);
  return (env.TEMPORAL_TLS ?? isImplied) ? tls : undefined;
}

/** `up` records its own server's address. A shell's settings for another Temporal do not apply to it. */
function listApplicableVariables(variables: NodeJS.ProcessEnv) {
  const { EMBEDDED_TEMPORAL_ADDRESS: embedded, TEMPORAL_ADDRESS: address } = variables;
  const isEmbedded = embedded !== undefined && embedded === address;
  return Object.entries(variables).filter(
    ([name]) => !(isEmbedded && name in ManagedTemporal.shape),
  );
}

export type Settings = ReturnType<typeof readSettings>;

/** Checks the environment, and throws one error that names every bad setting. */
export function readSettings(variables: NodeJS.ProcessEnv, dataFolder: string) {
  const given = listApplicableVariables(variables).map(([name, text]) => [
    name,
    text?.trim() || undefined,
  ]);
  const { data: env, error } = Consistent.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map((issue) => `  ${String(issue.path[0])}: ${issue.message}`);
    throw new Error(['Some settings are wrong:', ...faults].join('\n'));
  }
  const scheme = env.CLOUDPAPER_TLS_CERT ? 'https' : 'http';
  return {
    databaseUrl: env.DATABASE_URL,
    temporalAddress: env.TEMPORAL_ADDRESS,
    temporalNamespace: env.TEMPORAL_NAMESPACE,
    temporalApiKey: env.TEMPORAL_API_KEY,
    temporalTls: getTemporalTls(env),
    sealingKey: Buffer.from(env.CLOUDPAPER_SEALING_KEY, 'hex'),
    host: env.CLOUDPAPER_HOST,
    port: env.CLOUDPAPER_PORT,
    publicUrl: env.CLOUDPAPER_PUBLIC_URL ?? new URL(`${scheme}://localhost:${env.CLOUDPAPER_PORT}`),
    tls: env.CLOUDPAPER_TLS_CERT
      ? { cert: env.CLOUDPAPER_TLS_CERT, key: env.CLOUDPAPER_TLS_KEY! }
      : undefined,
    metrics: env.CLOUDPAPER_METRICS_PORT
      ? { host: env.CLOUDPAPER_METRICS_HOST, port: env.CLOUDPAPER_METRICS_PORT }
      : undefined,
    trustedProxies: env.CLOUDPAPER_TRUSTED_PROXIES,
    webhookAllow: env.CLOUDPAPER_WEBHOOK_ALLOW.map((url) => url.origin),
    webhookProxyConnect: env.CLOUDPAPER_WEBHOOK_PROXY_CONNECT,
    maxUploads: env.CLOUDPAPER_MAX_UPLOADS,
    s3: env.CLOUDPAPER_S3_BUCKET
      ? {
          bucket: env.CLOUDPAPER_S3_BUCKET,
          region: env.CLOUDPAPER_S3_REGION,
          endpoint: env.CLOUDPAPER_S3_ENDPOINT?.origin,
        }
      : undefined,
    mail: env.CLOUDPAPER_SMTP_URL
      ? { url: env.CLOUDPAPER_SMTP_URL, from: env.CLOUDPAPER_MAIL_FROM! }
      : undefined,
    logLevel: env.CLOUDPAPER_LOG_LEVEL,
    documentsFolder: join(dataFolder, 'documents'),
    scratchFolder: join(dataFolder, 'scratch'),
  };
}
