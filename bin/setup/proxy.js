import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, parseEnv } from 'node:util';
import { getProxyEnvironment, setGlobalProxy } from '../../network/proxy.js';

/**
 * Applies the proxy from the environment and cloudpaper.env to this process and its children.
 * @param {string[]} args The command line, which may name the data directory.
 */
export function configureProxy(args) {
  const fileVariables = readDataDirectoryVariables(args);
  const getSetting = (/** @type {string} */ name) => process.env[name] || fileVariables[name] || '';
  const proxyEnvironment = getProxyEnvironment(
    [process.env, fileVariables],
    [getSetting('CLOUDPAPER_PUBLIC_URL')],
  );
  if (!proxyEnvironment) return;

  setGlobalProxy(proxyEnvironment);
  for (const [name, value] of Object.entries(proxyEnvironment)) {
    process.env[name] = process.env[name.toUpperCase()] = value;
  }
  // Workers connect to Temporal directly, so the gRPC client in `doctor` must too.
  const temporalHost = getSetting('TEMPORAL_ADDRESS').replace(/^\[|\]?:\d+$/g, '');
  process.env.no_grpc_proxy = ['127.0.0.1', temporalHost].filter(Boolean).join(',');
}

/** @param {string[]} args @returns {Record<string, string | undefined>} */
function readDataDirectoryVariables(args) {
  const { data } = parseArgs({ args, options: { data: { type: 'string' } }, strict: false }).values;
  const directory =
    (typeof data === 'string' && data) || process.env.CLOUDPAPER_DATA || 'cloudpaper-data';
  try {
    const text = new TextDecoder().decode(readFileSync(join(directory, 'cloudpaper.env')));
    return parseEnv(text.replace(/\r\n?/g, '\n'));
  } catch {
    // The file is optional. A command that depends on it reports why it cannot be read.
    return {};
  }
}
