// One reading of the proxy variables for Node's http agents, undici, npm and conda, which each
// interpret them differently. It is JavaScript because the launcher loads it.
import http from 'node:http';
import { BlockList, isIP, isIPv4 } from 'node:net';

/** Link-local addresses are here because cloud instances get their S3 credentials from one. */
const ALWAYS_DIRECT = ['localhost', '127.0.0.1', '127.0.0.0/8', '::1', '169.254.0.0/16'];

/** @typedef {{http_proxy: string, https_proxy: string, no_proxy: string}} ProxyEnvironment */
/** @typedef {Record<string, string | undefined>} Variables */

/**
 * The normalized proxy variables, for an http agent's `proxyEnv`, or undefined if no proxy is set.
 * @param {Variables[]} sources For each variable, the first source that sets it wins.
 * @param {string[]} urls Those that undici or `fetch` will request. Neither matches address
 *   ranges, so each host that is in a `no_proxy` range gets an entry of its own.
 * @returns {ProxyEnvironment | undefined}
 */
export function getProxyEnvironment(sources = [process.env], urls = []) {
  const getVariable = (/** @type {string} */ name) =>
    sources
      .flatMap((source) => [source[name]?.trim(), source[name.toUpperCase()]?.trim()])
      .find(Boolean) ?? '';
  const httpProxy = parseProxyUrl('HTTP_PROXY', getVariable('http_proxy'));
  const httpsProxy = parseProxyUrl('HTTPS_PROXY', getVariable('https_proxy')) || httpProxy;
  if (!httpsProxy) return undefined;

  const configuredEntries = getVariable('no_proxy')
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const hosts = urls.map((url) => URL.parse(url)?.hostname ?? '').filter((host) => isIPv4(host));
  const entries = [...configuredEntries, ...ALWAYS_DIRECT].flatMap((entry) =>
    expandNoProxyEntry(entry, hosts),
  );
  // npm and conda honor `*` only when it stands alone.
  const noProxy = entries.includes('*') ? '*' : [...new Set(entries)].join(',');
  return { http_proxy: httpProxy, https_proxy: httpsProxy, no_proxy: noProxy };
}

/**
 * Routes `fetch` and the default http agents through the proxy.
 * @param {ProxyEnvironment | undefined} proxyEnvironment
 */
export function setGlobalProxy(proxyEnvironment) {
  // Not a named import: that would fail in an old Node before the agent's version check.
  if (proxyEnvironment) http.setGlobalProxyFromEnv(proxyEnvironment);
}

/** @param {string} name @param {string} value Never quoted in an error: it may hold a password. */
function parseProxyUrl(name, value) {
  if (!value) return '';
  const url = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/' && !url.search && !url.hash) {
    if (isPercentEncoded(url.username) && isPercentEncoded(url.password)) return url.href;
  }
  throw new Error(
    `${name} must be http://HOST:PORT or https://HOST:PORT, optionally with a percent-encoded USER:PASSWORD@ before HOST.`,
  );
}

/** @param {string} text */
function isPercentEncoded(text) {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Node's http agents match subdomains only after a leading dot, and ranges only as `FIRST-LAST`.
 * @param {string} entry
 * @param {string[]} hosts IPv4 addresses
 */
function expandNoProxyEntry(entry, hosts) {
  const [, address = '', prefix = ''] = /^(.+)\/(\d|[12]\d|3[0-2])$/.exec(entry) ?? [];
  if (isIPv4(address)) {
    const subnet = new BlockList();
    subnet.addSubnet(address, Number(prefix));
    const range = formatAddressRange(address, Number(prefix));
    return [entry, range, ...hosts.filter((host) => subnet.check(host))];
  }
  const unbracketed = entry.replace(/^\[(.+)\]$/, '$1');
  if (isIP(unbracketed)) return [unbracketed];
  const domain = /^(?:\*?\.)?((?:[\w-]+\.)*[a-z][\w-]*)$/.exec(entry)?.[1];
  return domain ? [domain, `.${domain}`] : [entry];
}

/** @param {string} address @param {number} prefixLength */
function formatAddressRange(address, prefixLength) {
  const octets = address.split('.').map((octet, index) => {
    const hostMask = 0xff >> Math.min(8, Math.max(0, prefixLength - 8 * index));
    return { first: Number(octet) & ~hostMask, last: Number(octet) | hostMask };
  });
  return `${octets.map(({ first }) => first).join('.')}-${octets.map(({ last }) => last).join('.')}`;
}
