import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const isRoot = process.getuid?.() === 0;

/**
 * In an installed package this is under dist/, which mirrors the checkout.
 * @param {string} path
 */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const isCheckout = existsSync(inProject('cli/main.ts'));

/** A checkout's locks and staging files for installs and builds. */
export const SETUP_STATE_DIRECTORY = inProject('.setup');

/** Downloads that every instance shares. Root's are outside its home, where PostgreSQL can run them. */
export function cacheFolder() {
  const { CLOUDPAPER_CACHE, XDG_CACHE_HOME } = process.env;
  if (CLOUDPAPER_CACHE) return resolve(CLOUDPAPER_CACHE);
  if (isRoot) return '/var/cache/cloudpaper';
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'cloudpaper');
}
