import * as z from 'zod';
import { getProxyEnvironment, setGlobalProxy } from '../network/proxy.js';
import { setHubProxy } from './authority.ts';
import type { Home } from './home.ts';

const RECORD_KEY = 'proxy';

/** A private file: a service definition is readable by others, and on Windows holds no variables. */
const getProxyStore = (home: Home) => home.records('.', z.record(z.string(), z.string()));

/** Routes requests to the hub. Printers open their own sockets, and are never proxied. */
export async function configureAgentProxy(home: Home): Promise<void> {
  const savedVariables = await getProxyStore(home).get(RECORD_KEY);
  const proxyEnvironment = getProxyEnvironment([savedVariables ?? process.env]);
  setGlobalProxy(proxyEnvironment);
  setHubProxy(proxyEnvironment);
}

/** Saves this process's proxy for the service, and returns its host, if there is one. */
export async function saveProxy(home: Home): Promise<string | undefined> {
  const proxyEnvironment = getProxyEnvironment();
  if (!proxyEnvironment) return void (await deleteSavedProxy(home));
  await getProxyStore(home).set(RECORD_KEY, proxyEnvironment);
  return new URL(proxyEnvironment.https_proxy).host;
}

export function deleteSavedProxy(home: Home): Promise<void> {
  return getProxyStore(home).delete(RECORD_KEY);
}
